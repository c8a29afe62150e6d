import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../../src/game/action.ts';
import { advance, decide, forget } from '../../../src/game/decide.ts';
import { areSecret } from '../../../src/game/events.ts';
import { newGame } from '../../../src/game/new-game.ts';
import { scoredEntries } from '../../../src/game/record.ts';
import { findMember, lastResult, liveRound } from '../../../src/game/roster.ts';
import { defaultSettings, settingsFrom } from '../../../src/game/settings.ts';
import type { Actor } from '../../../src/game/state.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import type { Random } from '../random.ts';
import { checkSecret } from './views.ts';

const CATEGORIES = 3;

/**
 * One round of a room. Its model knows only what people typed, saw on their share and pressed, and works out from that
 * which entries count.
 */
export function playRoom(random: Random, { coverage, trace }: Observer) {
  const people = Array.from({ length: random.int(26, 40) }, (_, index) => ({
    userId: String(100 + index),
    name: `P${index}`,
    moderator: false,
  }));
  const [initiator] = people;
  const scoring = random.pick(['silent', 'table'] as const);
  const options = { categories: 'One, Two, Three', letters: 'M', rounds: 1, grace: 0, scoring };
  const settings = settingsFrom(options, defaultSettings('en', rulesOf), rulesOf);
  let game = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people, 0);
  const now = 0;
  const act = (actor: Actor, action: Action) => {
    const { game: after, events, refusal } = decide(game, action, { actor, now, rulesOf });
    trace?.(`${now} ${actor.userId} ${JSON.stringify(action)}: ${refusal?.code ?? 'ok'}`);
    if (areSecret(events)) checkSecret(game, after);
    if (!refusal) coverage.count(`action:${action.type}`);
    game = after;
    return !refusal;
  };

  /** By person: their entries that count. Each word belongs to one category. */
  const sheets = new Map<Actor, string[]>();
  const late = new Map<Actor, string[]>();
  /** By word and rater: whether they hold it valid, and whether they have confirmed that. */
  const votes = new Map<string, Map<Actor, { valid: boolean; isConfirmed: boolean }>>();
  const variety = random.pick([4, 60]);
  const write = (person: Actor, into: Map<Actor, string[]>) => {
    const fields = Array.from({ length: CATEGORIES }, (_, category) => {
      const number = random.int(1, variety);
      return `${number % 7 === 0 ? 'X' : 'M'}${'abc'[category]}${number}`;
    });
    if (act(person, { type: 'submit', round: 1, form: { size: 5, fields, box: '' } }))
      into.set(person, fields);
  };
  const look = (rater: Actor) => {
    const { lines = [], edition = 0 } = viewFor(game, rater).share ?? {};
    ensure(edition <= 25, 'share', () => `${rater.name} has ${edition} lines`);
    for (const { text, valid } of lines) {
      ensure(!sheets.get(rater)?.includes(text), 'share', () => `${rater.name} rates their own ${text}`);
      const known = votes.get(text) ?? new Map();
      const vote = known.get(rater) ?? { valid: text.startsWith('M'), isConfirmed: false };
      votes.set(text, known.set(rater, vote));
      ensure(vote.valid === valid, 'secret rating', () => `${rater.name} sees another’s mark on ${text}`);
    }
    return { lines, edition };
  };
  /** A word that nobody has on their sheet any more is a new line when it comes back. */
  const dropOrphans = () => {
    const written = new Set([...sheets.values()].flat());
    for (const text of votes.keys()) if (!written.has(text)) votes.delete(text);
  };

  act(initiator, { type: 'start', round: 1, draw: 0 });
  const slow = random.some(people, 0.1);
  for (const person of people) if (!slow.includes(person)) write(person, sheets);
  act(initiator, { type: 'close', round: 1 });
  const anger = random.pick([0.1, 0.5]);
  const admitAll = () => {
    if (!act(initiator, { type: 'admitAll', round: 1, upTo: 99 })) return;
    const { admitted } = liveRound(game) ?? lastResult(game).round;
    for (const [person, fields] of late)
      if (admitted.includes(findMember(game, person.userId)?.side)) sheets.set(person, fields);
    late.clear();
    coverage.count('room:admitted');
  };

  for (let turns = random.int(5, 150); turns > 0 && game.stage.phase === 'rating'; turns--) {
    const person = random.pick(people.slice(1));
    const dice = random.next();
    if (dice < 0.05 && slow.length > 1) write(slow.pop(), late);
    else if (dice < 0.1) admitAll();
    else if (dice < 0.13) act(person, { type: random.pick(['leave', 'join'] as const) });
    else if (dice < 0.15) {
      if (!act(initiator, { type: 'kick', target: person })) continue;
      for (const each of [sheets, late, ...votes.values()]) each.delete(person);
      dropOrphans();
    } else if (dice < 0.16 && !sheets.has(person)) {
      game = forget(game, person.userId, { now, rulesOf }).game;
      late.delete(person);
    } else if (act(person, { type: 'takeShare', round: 1 })) {
      const { lines, edition } = look(person);
      const among = random.some(lines, anger);
      const struck = among.filter(({ valid }) => valid);
      ensure(
        act(person, { type: 'strike', round: 1, fix: false, among, struck }),
        'share',
        () => 'a vote was refused',
      );
      for (const { text, valid } of among) votes.get(text).get(person).valid = !valid;
      if (random.chance(0.3) || !act(person, { type: 'confirm', round: 1, seen: edition })) continue;
      for (const { text } of lines) votes.get(text).get(person).isConfirmed = true;
    }
  }
  admitAll();
  // Those who never confirm must not hold the round up.
  game = advance(game, { now: now + 120_000, rulesOf }).game;
  const result = lastResult(game);
  ensure(result, 'stuck', () => `a room is still in the phase ${game.stage.phase}`);

  const counts = (text: string) => {
    const suggested = text.startsWith('M');
    const cast = [...(votes.get(text) ?? [])].flatMap(([rater, vote]) =>
      sheets.get(rater)?.includes(text) ? [] : vote,
    );
    const objected = cast.filter(({ valid }) => valid !== suggested).length;
    const agreed = cast.filter(({ valid, isConfirmed }) => valid === suggested && isConfirmed).length;
    if (objected > 0)
      coverage.count(
        `room:${objected === agreed ? 'tie' : objected < agreed ? 'upheld' : objected === 1 ? 'alone' : 'overturned'}`,
      );
    return objected > 1 && objected > agreed ? !suggested : suggested;
  };
  const entries = scoredEntries(result);
  for (const [person, texts] of sheets) {
    const seat = findMember(game, person.userId)?.side;
    const due = texts.map((text, category) => {
      if (!counts(text)) return 0;
      const valid = [...sheets.values()].map((each) => each[category]).filter(counts);
      return valid.length === 1 ? 20 : valid.filter((each) => each === text).length > 1 ? 5 : 10;
    });
    const got = entries.filter((entry) => entry.seat === seat).map(({ points }) => points);
    ensure(
      isDeepStrictEqual(got, due),
      'score',
      () => `${person.name} got [${got}] for [${texts}], not [${due}]`,
    );
  }
}
