import type { CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  playRound,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

export const NAMES = ['Ada', 'Bob', 'Cy'];
export const SETTINGS = { categories: 'City', letters: 'KM' };

/** What is kept beside a fixture's SQL. */
export interface Notes {
  startedAt?: number;
  savedAt: number;
  serverId: string;
  userIds: string[];
  games: { name: string; id: string; channelId: string; phase: string; totals: number[] }[];
  customIds: { game: string; customId: string; isButton: boolean }[];
  /** From format 4 on: by the name of each scene in `feature-scenes.ts`, its place, its ids and what it has returned. */
  features?: Record<
    string,
    { name: string; channelId: string; customIds: { customId: string; isButton: boolean }[] }
  >;
}

/** Worth 10, 5 and 5 points. */
const usual = (letter: string) => [`${letter}ville`, `${letter}burg`, `${letter}burg`];

interface Scene {
  name: string;
  phase: string;
  options?: CommandInput;
  /** In the lobby. */
  prepare?(players: Person[]): Promise<void>;
  /** From the start of the first round. Without it, the game stays in its lobby. */
  play?(players: Person[], texts: string[]): Promise<void>;
  /** By the rules, for when `playToTheEnd` has played both rounds. */
  totals: number[];
}

export const SCENES: Scene[] = [
  { name: 'lobby', phase: 'lobby', totals: [20, 10, 10] },
  {
    name: 'writing-hurried',
    phase: 'writing',
    options: { timeout: 600 },
    async play([ada, bob], [ville]) {
      await writeAndPass([ada, bob], 'City', [ville, ville]);
      await ada.press('Hurry up');
    },
    totals: [15, 10, 15],
  },
  {
    name: 'grace',
    phase: 'grace',
    async play([ada], [ville]) {
      await write(ada, { City: ville });
      await ada.press('Stop!');
    },
    totals: [20, 10, 10],
  },
  {
    name: 'rating-with-late-sheet',
    phase: 'rating',
    options: { grace: 0 },
    async play([ada, bob, cy], [ville, burg]) {
      await cy.press('Write');
      await write(bob, { City: burg });
      await write(ada, { City: ville });
      await ada.press('Stop!');
      await confirmAll([bob]);
      await cy.submit({ City: burg });
      await ada.press('Late sheets');
    },
    totals: [20, 10, 10],
  },
  {
    name: 'rating-at-the-table',
    phase: 'rating',
    options: { scoring: 'table' },
    async play(players, texts) {
      await writeAndPass(players, 'City', texts);
      await strikeAndConfirm(players[0], 'City', texts[0]);
    },
    totals: [10, 10, 10],
  },
  {
    name: 'ruling-by-dm',
    phase: 'ruling',
    async play([ada, bob, cy], texts) {
      await writeAndPass([ada, bob, cy], 'City', texts);
      await strikeAndConfirm(cy, 'City', texts[0], texts[1]);
      await confirmAll([ada, bob]);
      await ada.press('Valid', { on: ada.dms.at(-1) });
    },
    totals: [10, 10, 10],
  },
  {
    name: 'scored-corrected-and-hidden',
    phase: 'scored',
    async play(players, texts) {
      const [ada] = players;
      await playRound(players, texts);
      await ada.press('More');
      await ada.press('Correct');
      await ada.press('City');
      await ada.press('Invalid', { under: texts[1] });
      await ada.command('/slf hide');
      await ada.choose('Entries to hide', [texts[0]]);
    },
    totals: [30, 5, 5],
  },
  {
    name: 'rating-by-house-rules',
    phase: 'rating',
    options: { letters: 'CD', points: '15/10/4', rules: 'stop-penalty, alliteration, majority, favourite' },
    async play(players, texts) {
      await writeAndPass(players, 'City', texts);
      await players[1].choose('💖 Pick your favourite', [texts[0]]);
    },
    totals: [25, 8, 8],
  },
  {
    name: 'typing-with-teams',
    phase: 'typing',
    options: { letters: 'EF', teams: 2, computers: 1 },
    async prepare([ada, bob]) {
      // What it would write depends on the lists, which later versions may change.
      await ada.command('/slf status');
      await ada.choose('Remove a player', ['🤖 Computer 1']);
      await ada.press('Remove');
      await bob.command('/slf status');
      await bob.press('Add guest');
      await bob.submit({ Name: 'Oma' });
    },
    play: ([ada, bob], texts) => writeAndPass([ada, bob], 'City', texts),
    totals: [15, 10, 10],
  },
  {
    name: 'finished',
    phase: 'finished',
    // Another letter pair, so that the correction above is no precedent for it.
    options: { letters: 'AB' },
    async play(players, texts) {
      await playRound(players, texts);
      await playToTheEnd(players);
    },
    totals: [20, 10, 10],
  },
];

export async function enter({ prepare, play }: Scene, players: Person[]) {
  await prepare?.(players);
  if (!play) return;
  await players[0].press('Start');
  await play(players, usual(letterOn(await players[0].command('/slf status'))));
}

/**
 * Takes whatever step the status offers: writes the usual entries, admits late sheets, confirms and accepts
 * objections. Every fixture's totals depend on these choices, so they never change.
 */
export async function playToTheEnd(players: Person[]) {
  for (let turn = 0; turn < 60; turn += 1) {
    const seat = turn % players.length;
    const player = players[seat];
    const status = await player.command('/slf status');
    const on = status.message;
    const offers = (label: string) => labelsOn(on).includes(label);
    const steps = [
      ['Late sheets', 'Admit'],
      ['Admit'],
      ['Resolve', 'Accept objections'],
      ['Rate', 'Confirm'],
      ['Start'],
      ['Next round'],
      ['Write'],
      ['Pass'],
      ['Write for Oma'],
    ].find(([label]) => offers(label));
    let answer = status;
    // A step may have been overtaken, or may ask first.
    for (const label of [...(steps ?? []), 'Finish it'])
      if (labelsOn(answer.message).includes(label))
        answer = await player.press(label, { on: answer.message });
    if (labelsOn(answer.message).includes('Play again')) return;
    if (!player.form) continue;
    const { message } = await player.submit({ City: usual(letterOn(status))[seat] });
    if (labelsOn(message).includes('Done')) await player.press('Done', { on: message });
  }
  throw new Error(`The game does not end:\n${players[0].screen}`);
}
