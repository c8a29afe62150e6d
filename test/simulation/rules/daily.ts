import type { Action } from '../../../src/game/action.ts';
import { newDay } from '../../../src/game/daily/course.ts';
import { summaryOf } from '../../../src/game/daily/summary.ts';
import { advance, decide, forget } from '../../../src/game/decide.ts';
import { findMember, lastResult } from '../../../src/game/roster.ts';
import { defaultSettings } from '../../../src/game/settings.ts';
import type { Actor } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import type { Random } from '../random.ts';
import { ACTION_TYPES, makeAction } from './moves.ts';

const SECOND = 1000;
const CLOSES_AT = 900 * SECOND;
/** Two minutes and the grace. */
const CLOCK = 130 * SECOND;
const MODELLED = ['open', 'formShown', 'submit', 'hide'];
const OTHERS = ACTION_TYPES.filter((type) => !MODELLED.includes(type));

/** A day of the daily round. Its model knows who has had a clock, what they sent in time, and all votes. */
export function playDaily(random: Random, { coverage, trace }: Observer) {
  const people = Array.from({ length: random.int(1, 6) }, (_, index) => ({
    userId: String(100 + index),
    name: `P${index}`,
    moderator: random.chance(0.15),
  }));
  const settings = { ...defaultSettings('en', rulesOf), categories: ['One'] };
  const plan = { date: '2027-03-01', closesAt: CLOSES_AT, previousId: null };
  let game = newDay({ id: 'K7M2PQ', scope: '1' }, plan, settings, 'M', { now: 0, rulesOf });
  let [now, sent] = [0, 0];
  const lastMoments = new Map<Actor, number>();
  const inTime = new Map<Actor, string>();
  const erased = new Set<Actor>();

  function act(actor: Actor, action: Action) {
    const { refusal, game: after } = decide(game, action, { actor, now, rulesOf });
    trace?.(`${now} ${actor.userId} ${JSON.stringify(action)}: ${refusal?.code ?? 'ok'}`);
    coverage.count(refusal ? `refusal:${refusal.code}` : `action:${action.type}`);
    game = after;
    return !refusal;
  }

  function waitUntil(until: number) {
    for (let due = dueAt(game); due !== undefined && due <= until; due = dueAt(game))
      game = advance(game, { now: due, rulesOf }).game;
    now = until;
  }

  function openForm(actor: Actor) {
    if (!act(actor, { type: 'enterDay', userHash: `hash ${actor.userId}` })) return;
    ensure(!erased.has(actor), 'one sheet', () => `${actor.name} has a second sheet`);
    act(actor, { type: 'formShown', round: 1, lettersDrawn: 1 });
    const last = lastMoments.get(actor) ?? now + CLOCK;
    ensure(last < CLOSES_AT && now < last, 'clock', () => `${actor.name} has a form beyond their time`);
    lastMoments.set(actor, last);
  }

  function sendForm(actor: Actor) {
    const text = `Mword${String.fromCharCode(97 + (sent % 26)).repeat(4)}${++sent}`;
    const counts = act(actor, { type: 'submit', round: 1, form: { size: 5, fields: [text], box: '' } });
    const isInTime = !erased.has(actor) && now < (lastMoments.get(actor) ?? 0);
    ensure(counts === isInTime, 'in time', () => `${actor.name}’s form was ${counts ? 'taken' : 'refused'}`);
    if (counts) inTime.set(actor, text);
  }

  function erase(actor: Actor) {
    if (findMember(game, actor.userId)) erased.add(actor);
    inTime.delete(actor);
    game = forget(game, actor.userId, { now, rulesOf }, `hash ${actor.userId}`).game;
  }

  function tryAnother(actor: Actor) {
    const action = makeAction(random.pick(OTHERS), random, game, { people, habit: 0 }, actor);
    ensure(!act(actor, action), 'no leader', () => `${action.type} was taken`);
  }

  function checkSecrets() {
    for (const viewer of [undefined, ...people]) {
      const seen = JSON.stringify([viewFor(game, viewer), summaryOf(game)]);
      const knows = viewer !== undefined && lastMoments.has(viewer);
      ensure(knows || !/"letter":"M"/.test(seen), 'secret letter', () => 'the letter shows');
      for (const [writer, text] of inTime)
        ensure(writer === viewer || !seen.includes(text), 'secrecy', () => `${text} shows`);
    }
  }

  while (now < CLOSES_AT) {
    const actor = random.pick(people);
    random.pick([openForm, openForm, sendForm, sendForm, sendForm, tryAnother])(actor);
    if (random.chance(0.03)) erase(actor);
    checkSecrets();
    waitUntil(now + random.int(0, 50) * SECOND);
  }
  const lines = lastResult(game)?.lines[0] ?? [];
  const scored = String(lines.map(({ text }) => text).sort());
  ensure(scored === String([...inTime.values()].sort()), 'kept', () => `the day has scored ${scored}`);

  const votes = lines.map(() => new Map<Actor, boolean | null>());
  const rulings = new Map<number, boolean | null>();
  for (let turn = 0; turn < 8 * lines.length; turn += 1) {
    const [actor, line] = [random.pick(people), random.int(0, lines.length - 1)];
    const [valid, hasPlayedNext] = [random.pick([true, false, false, null]), random.chance(0.8)];
    tryAnother(actor);
    if (!act(actor, { type: 'rateDay', category: 0, line, valid, hasPlayedNext })) continue;
    const mayRate = (hasPlayedNext || actor.moderator) && inTime.get(actor) !== lines[line].text;
    ensure(mayRate, 'rater', () => `${actor.name} has rated ${lines[line].text}`);
    if (actor.moderator) rulings.set(line, valid);
    else votes[line].set(actor, valid);
    const [yes, no] = [true, false].map((side) => [...votes[line].values()].filter((v) => v === side).length);
    const counts = rulings.get(line) ?? !(no >= 2 && no > yes);
    const isValid = lastResult(game)?.verdicts[0][line] !== null;
    ensure(isValid === counts, 'votes', () => `${lines[line].text} is ${isValid ? 'valid' : 'struck'}`);
  }
  waitUntil(CLOSES_AT + 24 * 3600 * SECOND);
  ensure(summaryOf(game).state === 'final', 'stuck', () => 'the day is not final');
  tryAnother(people[0]);
}
