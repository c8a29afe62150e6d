import type { Action } from '../../../src/game/action.ts';
import { newGame } from '../../../src/game/new-game.ts';
import {
  findMember,
  isInitiator,
  lastResult,
  occupants,
  playing,
  playingSides,
  sideCount,
} from '../../../src/game/roster.ts';
import { defaultSettings, settingsFrom } from '../../../src/game/settings.ts';
import type { Actor, Game, Phase } from '../../../src/game/state.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import { houseRuleOptions, seatOptions } from '../house-rules.ts';
import { Memory } from '../memory.ts';
import { Random } from '../random.ts';
import { playAutoplay } from './autoplay.ts';
import { playBrowsers } from './browsers.ts';
import { playDaily } from './daily.ts';
import { ACTION_TYPES, makeAction, type Party, SENSIBLE } from './moves.ts';
import { playOwnTime } from './own-time.ts';
import { PrecedentStore } from './precedents.ts';
import { playRoom } from './room.ts';
import { Table } from './table.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** How often each kind of player acts, and how likely it is that they do something else than play on. */
const TEMPERS = [
  { pace: 4, anything: 0.04, old: 0.01, double: 0.02 }, // prompt
  { pace: 4, anything: 0.04, old: 0.01, double: 0.02 },
  { pace: 1, anything: 0.04, old: 0.3, double: 0 }, // slow
  { pace: 0.1, anything: 0, old: 0.2, double: 0 }, // absent
  { pace: 3, anything: 0.05, old: 0.2, double: 0.6 }, // double-clicking
  { pace: 3, anything: 0.6, old: 0.1, double: 0.1 }, // leaving and hostile
];

/** Draws more fresh categories than the packs have. */
const MARATHON = { categories: 'Topic', fresh: 11, rounds: 18, letters: undefined };

type Guest = Actor & (typeof TEMPERS)[number];

/**
 * Plays a game through the rules alone: at random first, then to its end with whoever stays.
 * Regulars play several, with the same few words, so that one game's precedents bear on the next.
 */
export function playRules(seed: number, observer: Observer) {
  if (seed % 25 === 0) playRoom(new Random(seed), observer);
  if (seed % 5 === 1) playOwnTime(new Random(seed), observer);
  if (seed % 10 === 2) playAutoplay(new Random(seed), observer);
  if (seed % 20 === 3) playDaily(new Random(seed), observer);
  if (seed % 10 === 4) playBrowsers(new Random(seed), observer);
  const random = new Random(seed);
  const isHuge = random.chance(0.01);
  const areRegulars = !isHuge && random.chance(0.15);
  const people = Array.from({ length: isHuge ? 27 : random.int(areRegulars ? 3 : 1, 6) }, (_, index) => ({
    userId: String(100 + index),
    name: isHuge ? '*_'.repeat(16) : random.pick(['Ada', 'Bob', 'Cy', '@everyone']),
    moderator: random.chance(0.1),
    ...random.pick(TEMPERS),
  }));
  const seated = people.slice(0, Math.min(25, people.length - random.int(0, 1)) || 1);
  const venue = { scope: '1', venueId: '2' };
  const party = { people, habit: areRegulars ? 0.9 : 0 };
  const server = { memory: new Memory(), precedents: new PrecedentStore() };
  const hasCompany = seed % 5 > 2;
  const seating = isHuge ? { teams: 25 } : seatOptions(random);
  const settings = {
    ...settingsFor(random, isHuge, areRegulars, seed % 250 === 0),
    ...(hasCompany && seating),
  };
  for (const id of ['K7M2PQ', 'K7M2PR', 'K7M2PT'].slice(0, areRegulars ? 3 : 1)) {
    const game = {
      ...newGame(id, venue, settings, seated, 0),
      secretId: settings.inviteOnly ? 'XW4Y9C' : null,
    };
    const table = new Table(game, observer, server);
    for (const person of hasCompany ? random.some(seated, 0.25) : [])
      table.act(person, makeAction('addGuest', random, game, party, person));
    storm(table, random, party, isHuge ? 200 : random.int(areRegulars ? 40 : 5, 90));
    finish(table, random, party);
    if (areRegulars) joinTwoLines(table, random, people);
    table.checkStatistics();
  }
}

/** By chance alone, a precedent that joins two entries would be met again in about one seed of 3,000. */
function joinTwoLines(table: Table, random: Random, people: Guest[]) {
  const result = lastResult(table.game);
  const initiator = people.find((person) => isInitiator(table.game, person));
  const [line, partner] = (result?.verdicts[0] ?? []).flatMap((group, id) => (group === null ? [] : id));
  if (!result || !initiator || partner === undefined || random.chance(0.3)) return;
  const change = { line, to: { partner } };
  table.act(initiator, { type: 'correct', round: result.round.number, category: 0, change });
}

function settingsFor(random: Random, isHuge: boolean, areRegulars: boolean, isMarathon: boolean) {
  const count = isHuge ? 12 : areRegulars ? 1 : random.pick([1, 1, 1, 2, 2, 3, 5, 6, 7]);
  const names = [...'ABCDEFGHIJKL'].map((letter) => `Topic ${letter.repeat(isHuge ? 34 : 3)}`);
  return settingsFrom(
    {
      categories: names.slice(0, count).join(', '),
      rounds: areRegulars ? 1 : random.int(1, 3),
      timeout: random.pick([undefined, undefined, 10, 60, 600]),
      grace: random.pick([0, 10, 30, undefined, undefined]),
      scoring: random.chance(0.25) ? 'table' : 'silent',
      language: random.pick(['en', 'de'] as const),
      letters: areRegulars ? random.pick(['D', 'T']) : random.pick([undefined, 'DMT']),
      form: random.pick(['box', 'pages'] as const),
      host: random.chance(0.15),
      private: random.chance(0.15),
      ...(random.chance(0.6) && houseRuleOptions(random, 3)),
      ...(isHuge && { fresh: 0 }),
      ...(isMarathon && MARATHON),
    },
    defaultSettings('en', rulesOf),
    rulesOf,
  );
}

function storm(table: Table, random: Random, party: Party & { people: Guest[] }, steps: number) {
  const { people } = party;
  const old: Action[] = [];
  for (let left = steps; left > 0; left -= table.game.stage.phase === 'finished' ? 15 : 1) {
    passTime(table, random);
    const { game } = table;
    const { anyone, initiator } = SENSIBLE[game.stage.phase];
    const isWanted = (each: Guest) =>
      'result' in game.stage || game.stage.phase === 'ruling' ? isInitiator(game, each) : false;
    const guest = random.weighted(people, (each) => each.pace * (isWanted(each) ? 5 : 1)) ?? people[0];
    const sensible = isInitiator(game, guest) ? [...anyone, ...initiator] : anyone;
    const type = random.pick(random.chance(guest.anything) ? ACTION_TYPES : sensible);
    const isOld = old.length > 0 && random.chance(guest.old);
    const action = isOld ? random.pick(old.slice(-20)) : makeAction(type, random, game, party, guest);
    old.push(action);
    table.act(guest, action, random.chance(0.05));
    if (random.chance(guest.double)) table.act(guest, action);
    // An initiator who has struck a line may think better of it.
    if (
      action.type === 'correct' &&
      'line' in action.change &&
      action.change.to === 'struck' &&
      random.chance(0.5)
    )
      table.act(guest, { ...action, change: { ...action.change, to: 'alone' } });
    if (random.chance(0.005)) table.reload();
    if (random.chance(0.001)) table.look(random.pick(people));
    if (occupants(game).every(({ kind }) => kind === 'person')) continue;
    if (random.chance(0.1)) table.peek(random.pick(people));
    if (random.chance(0.004)) table.forget(guest);
  }
}

function passTime(table: Table, random: Random) {
  const dice = random.next();
  if (dice < 0.01) table.outage(random.pick([5 * SECOND, 20 * SECOND, 5 * MINUTE, 20 * MINUTE]));
  else if (dice < 0.0105) table[random.pick(['outage', 'wait'] as const)](25 * 60 * MINUTE);
  else if (dice < 0.04) table.wait(random.pick([30 * SECOND, MINUTE, 4 * MINUTE]));
  else table.wait(random.int(0, 2 * SECOND));
}

/** What those who stay may do. Ending the game is not among it. */
const WAYS_ON: Record<Phase, Record<'anyone' | 'initiator' | 'lastResort', Action['type'][]>> = {
  lobby: { anyone: [], initiator: ['start'], lastResort: [] },
  writing: { anyone: ['pass', 'hurry'], initiator: [], lastResort: ['close'] },
  grace: { anyone: ['pass'], initiator: [], lastResort: [] },
  typing: { anyone: ['submit', 'finishTyping', 'hurry'], initiator: [], lastResort: ['close'] },
  rating: { anyone: ['confirm', 'hurry'], initiator: [], lastResort: ['finishRating'] },
  ruling: { anyone: [], initiator: ['admit', 'rule'], lastResort: ['ruleRest'] },
  scored: { anyone: [], initiator: ['start'], lastResort: [] },
  finished: { anyone: [], initiator: [], lastResort: [] },
};

const NEWCOMER = { userId: '999', name: 'Eve', moderator: false };

function finish(table: Table, random: Random, party: Party) {
  table.wait(0);
  if (table.game.stage.phase === 'finished') return;
  const isFull = table.game.settings.teams === 0 && sideCount(table.game) >= 25;
  const able = party.people.filter(({ userId }) => {
    const status = findMember(table.game, userId)?.status;
    return isFull ? status === 'playing' : status !== 'kicked';
  });
  const staying = [...new Set([random.pick(able), ...random.some(able, 0.3)])].map((person) => ({
    ...person,
    moderator: false,
  }));
  for (const actor of staying) table.act(actor, { type: 'join', invited: true });
  for (let turn = 0; turn < 60 + 4 * table.game.settings.rounds; turn += 1) {
    // A host needs somebody to play.
    if (playingSides(table.game).length === playing(table.game, 'computer').length)
      table.act(NEWCOMER, { type: 'join', invited: true });
    const isLed = staying.some((actor) => isInitiator(table.game, actor));
    if (!isLed) table.act(staying[0], { type: 'takeOver' });
    for (const actor of staying) {
      const { anyone, initiator, lastResort } = WAYS_ON[table.game.stage.phase];
      const own = isInitiator(table.game, actor) ? [...initiator, ...(turn % 2 ? lastResort : [])] : [];
      for (const type of [...anyone, ...own]) {
        table.act(actor, makeAction(type, random, table.game, party, actor));
        if (type === 'admit') table.wait(SECOND);
      }
    }
    table.wait(200 * SECOND);
    const { stage } = table.game as Game;
    if (stage.phase === 'finished') return ensure(stage.cause === 'played', 'stuck', () => stage.cause);
  }
  ensure(false, 'stuck', () => `those who stayed cannot get past ${table.game.stage.phase}`);
}
