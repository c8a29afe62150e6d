import { ButtonStyle } from 'discord.js';
import type { Answer, CommandInput, Person } from '../../src/demo/stand-in/index.ts';

import { wordsIn } from '../../src/locales/index.ts';

const STRIKE_MENU = 'Strike entries';

/** Where a test does not wait for the bot, that may think its last answer still on its way, and hold a press back. */
async function pressUntilTaken(player: Person, label: string, where = {}) {
  if ((await player.press(label, where)).kind === 'acknowledged') await player.press(label, where);
}

/** The usual runs of presses, by the labels of one language. */
export function movesIn(language: string) {
  const words = wordsIn(language).labels;
  const openLobby = async ([initiator, ...others]: Person[], options: CommandInput = {}) => {
    const answer = await initiator.command('/slf create', options);
    for (const player of others) await player.press(words.join);
    return /`(\w{6})`/.exec(answer.text)?.[1] ?? '';
  };
  const write = async (player: Person, entries: Record<string, string>): Promise<Answer> => {
    await player.press(words.write);
    return player.submit(entries);
  };
  return {
    /** The first player creates the game and the others join. Returns its ID. */
    openLobby,
    async startGame(players: Person[], options: CommandInput = {}) {
      const id = await openLobby(players, options);
      await players[0].press(words.start);
      return id;
    },
    write,
    /** Types the command and answers its question. */
    async endGame(person: Person) {
      const { message: on } = await person.command('/slf end');
      return person.press(on?.buttons[0]?.label ?? words.reallyEnd, { on });
    },
    /** Each player writes their text into one category and passes, which ends the writing. */
    async writeAndPass(players: Person[], category: string, texts: string[]) {
      for (const [index, player] of players.entries()) {
        await write(player, { [category]: texts[index] ?? '' });
        await pressUntilTaken(player, words.pass);
      }
    },
    async confirmAll(players: Person[]) {
      for (const player of players) {
        const { message } = await player.press(words.rate);
        // A panel that was sent unasked at the same moment is about to be removed.
        await pressUntilTaken(player, words.confirm, {
          on: player.messages.find(({ id }) => id === message?.id),
        });
      }
    },
  };
}

export const { openLobby, startGame, endGame, write, writeAndPass, confirmAll } = movesIn('en');

/** The standings on a board, such as `['1. Ada 95 (+35)', …]`. */
export function standingsOn(message: { plain: string }) {
  // Long standings have an em space between their later places.
  return message.plain.split(/[\n\u2003]/).filter((line) => /^\d+\. .* \d+ \(\+\d+\)/.test(line));
}

/** The labels of a message's buttons. */
export function labelsOn(message: { buttons: readonly { label: string }[] } | undefined) {
  return (message?.buttons ?? []).map(({ label }) => label);
}

/** Strikes entries of one category and confirms the rating. */
export async function strikeAndConfirm(player: Person, category: string, ...entries: string[]) {
  await player.press('Rate');
  await player.press(category);
  for (const entry of entries) await player.press('Invalid', { under: entry });
  await player.press('Confirm');
}

/** An undisputed round of the one category City. */
export async function playRound(players: Person[], texts: string[]) {
  await writeAndPass(players, 'City', texts);
  await confirmAll(players);
}

/** The letter on a board or a form. */
export function letterOn({ text }: { text: string }) {
  const letter = /Letter: \*\*(\w)\*\*/.exec(text)?.[1];
  if (!letter) throw new Error(`No letter in: ${text}`);
  return letter;
}

/** What only this person sees in their channel. */
export function privateMessagesOf(person: Person) {
  return person.messages.filter(({ ephemeral }) => ephemeral);
}

/** The newest overview that the person has, of a rating or of Correct. */
export function panelOf(person: Person) {
  const panel = privateMessagesOf(person).findLast(({ menus }) =>
    menus[0]?.placeholder?.startsWith(STRIKE_MENU),
  );
  if (!panel) throw new Error(`${person.name} has no overview, and sees:\n\n${person.screen}`);
  return panel;
}

/** Ticks these entries in the overview's menu, and leaves ticked what is. */
export function strike(person: Person, ...entries: string[]) {
  const on = panelOf(person);
  const struck = on.menus[0].options.filter(({ selected }) => selected).map(({ label }) => label);
  return person.choose(STRIKE_MENU, [...struck, ...entries], { on });
}

/** Each player fills the fields of the form in their order, page by page, and passes. */
export async function writeSheets(players: Person[], sheets: string[][]) {
  for (const [seat, player] of players.entries()) {
    const texts = [...sheets[seat]];
    for (let page = 1; texts.length > 0; page++) {
      const { form } = await player.press(page === 1 ? 'Write' : `Form ${page}`);
      await player.submit(Object.fromEntries(form.fields.map(({ label }) => [label, texts.shift() ?? ''])));
    }
    await player.press('Pass');
  }
}

/** The cells of the export of the game that finished last. */
export async function csvRowsIn(person: Person) {
  const { message: history } = await person.command('/slf history');
  await person.choose('Open a game', [history.menus[0].options[0].label]);
  const { message } = await person.press('Export CSV');
  return Buffer.from(message.attachments[0].data)
    .toString('utf16le')
    .replace(/["\u200b\ufeff]/g, '')
    .trimEnd()
    .split('\r\n')
    .map((row) => row.split('\t'));
}

/** The marks on a category's page, by the button that stands out under each line: `{ 'Mainz ×2': 'Duplicate' }`. */
export function marksOn({ message }: Answer) {
  const parts = message.components[0].components;
  return Object.fromEntries(
    parts.flatMap(({ content = '' }, index) => {
      const [, text, times = ''] = /^[^*\n]*\*\*(.+?)\*\*(\s×\d+)?/.exec(content) ?? [];
      const mark = parts[index + 1]?.components?.find(({ style }) => style !== ButtonStyle.Secondary);
      // The line with the page's number is bold too, and stands above Next.
      return text && mark && !/^Page \d/.test(text) ? [[text + times.replace(/\s/, ' '), mark.label]] : [];
    }),
  );
}

/** Presses a button that lies behind More between rounds. */
export async function pressInMore(person: Person, label: string) {
  const { message: on } = await person.press('More');
  return person.press(label, { on });
}

/** The file that Download my data gives. */
export async function dataOf(person: Person) {
  await person.command('/slf privacy');
  const { message } = await person.press('Download my data');
  return JSON.parse(new TextDecoder().decode(message?.attachments[0].data));
}

export async function deleteData(person: Person) {
  await person.command('/slf privacy');
  await person.press('Delete my data');
  await person.press('Delete for good');
}
