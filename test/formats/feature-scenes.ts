// What a fixture holds besides plain games. `features.test.ts` plays each of these on.
import type { Person, StandIn } from '../../src/demo/stand-in/index.ts';
import { confirmAll, letterOn, openLobby, playRound, startGame, strike, write } from '../support/moves.ts';
import { OWN_TIME, openForm, writeThing } from '../support/own-time.ts';
import { linkShownTo, Phone } from '../support/phone.ts';

/** The first day of the daily round is the last of a season. */
export const STARTS_AT = Date.parse('2025-12-31T11:00Z');

const ONE_ROUND = { categories: 'City', letters: 'R', rounds: 1 };
const FLOWERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) => [`${letter}rose`, `${letter}tulip`]);

type Server = ReturnType<StandIn['createServer']>;

interface Setting {
  /** Ada may manage the server. */
  players: Person[];
  server: Server;
  channel: ReturnType<Server['createChannel']>;
  wait(seconds: number): Promise<void>;
  /** Runs the bot until just after that moment. */
  until(moment: string): Promise<void>;
}

/** Writes the day's letter and this ending into today's sheet. */
export async function writeDay(player: Person, ending: string) {
  await player.command('/slf daily');
  const { form } = await player.press('Write');
  const letter = /\b[A-Z]\b/.exec(form.title)[0];
  await player.submit(Object.fromEntries(form.fields.map(({ label }) => [label, letter + ending])));
}

/** In the order in which they are played, which lets no deadline pass. Each returns what the test needs to know. */
export const FEATURE_SCENES: Record<string, (setting: Setting) => Promise<object>> = {
  /** A frozen season with its role, a provisional day with a ruling, an open day and a reminder. */
  async daily({ players: [ada, bob, cy], server, until }) {
    await ada.command('/slf packs');
    await ada.press('New pack');
    const [name, categories, answers] = ada.form.fields.map(({ label }) => label);
    await ada.submit({ [name]: 'Garden', [categories]: 'Bloom', [answers]: `Bloom: ${FLOWERS.join(', ')}` });
    server.addBotsOwnRole(['ManageRoles']);
    server.addRole('Managers', ['ManageRoles']).giveTo(ada);
    const role = server.addRole('Champion');
    await ada.command('/slf daily', { time: '9', zone: 'Berlin', pack: 'Garden', role });
    await until('2025-12-31T11:00Z');
    await bob.press('Remind me');
    await writeDay(ada, 'rose');
    for (const player of [bob, cy]) await writeDay(player, 'tulip');
    await until('2026-01-01T08:00Z');
    await writeDay(ada, 'rose');
    await writeDay(bob, 'tulip');
    await writeDay(cy, 'zzz');
    await until('2026-01-02T08:00Z');
    await writeDay(bob, 'rose');
    await ada.press('My result', { on: ada.messages.findLast(({ text }) => text.includes('Provisional')) });
    await ada.press('Rate');
    await ada.press('Invalid');
    await ada.command('/slf leaderboard');
    await ada.press('Season');
    await until('2026-01-02T08:01Z');
    return { roleId: role.id };
  },

  /** The second round has just begun. */
  async autoplay({ players: [ada, bob], wait }) {
    await startGame([ada, bob], { autoplay: true, categories: 'Thing', letters: 'ST', rounds: 2 });
    const letter = letterOn(await ada.command('/slf status'));
    await write(ada, { Thing: `${letter}apple` });
    await write(bob, { Thing: `${letter}berry` });
    await wait(90);
    await confirmAll([ada, bob]);
    await wait(15);
    return {};
  },

  /** Oma has typed on her phone, and another browser asks for her seat. */
  async browser({ players: [ada], wait }) {
    await openLobby([ada], ONE_ROUND);
    await ada.press('Phones');
    const link = linkShownTo(ada);
    const [oma, other] = [await Phone.open(link), await Phone.open(link)];
    await oma.join('Oma');
    await ada.command('/slf start');
    await oma.until(() => oma.sheet?.isOpen);
    const typed = oma.type(0, 'Rome');
    await oma.sync();
    await wait(0.5);
    await typed;
    await other.request({ do: 'reclaim', name: 'Oma' });
    await wait(0.5);
    await ada.press('Seat requests');
    await ada.command('/slf status');
    for (const label of ['Phones', 'New link']) await ada.press(label);
    return { code: new URL(link).hash, cookie: oma.cookie, otherCookie: other.cookie };
  },

  /** In the second round, Ada's clock is running. */
  async 'own-time'({ players: [ada, bob] }) {
    await openLobby([ada, bob], { ...OWN_TIME, letters: 'UV', rounds: 2 });
    await ada.press('Settings');
    await ada.press('More settings');
    await ada.command('/slf start');
    const entry = await writeThing(ada, 'apple');
    await writeThing(bob, 'berry');
    await confirmAll([bob, ada]);
    return { entry, letter: await openForm(ada) };
  },

  /** It has enough seats to be stored in parts. Ada has voted against Cy's entry. */
  async room({ players, server, channel }) {
    const [ada, bob, cy] = players;
    const crowd = Array.from({ length: 38 }, (_, index) => server.addMember(`P${index}`));
    for (const person of crowd) person.goTo(channel);
    await openLobby([...players, ...crowd], { ...ONE_ROUND, grace: 0 });
    await ada.command('/slf start');
    await write(crowd.at(-1), { City: 'Riga' });
    await write(cy, { City: 'Rxqzt' });
    for (const player of [bob, ada]) await write(player, { City: 'Rome' });
    await ada.press('Stop!');
    await ada.press('Rate');
    await strike(ada, '❓ Rxqzt');
    await ada.press('Confirm');
    await ada.command('/slf hide');
    await ada.press('Find');
    await ada.submit({ 'What are you looking for?': 'Rome' });
    return {};
  },

  /** The Owls have won a game, and Play again has opened the next lobby. */
  async evening({ players }) {
    const [ada, bob] = players;
    await openLobby(players, { ...ONE_ROUND, teams: 2 });
    await ada.press('Name team');
    await ada.submit({ 'Name of your team': 'Owls' });
    await ada.press('Start');
    await playRound([ada, bob], ['Rome', '']);
    await ada.press('My sheet');
    await ada.press('Play again');
    return {};
  },
};
