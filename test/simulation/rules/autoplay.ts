import type { Action } from '../../../src/game/action.ts';
import { withStartPlanned } from '../../../src/game/autoplay.ts';
import { advance, type Decision, decide, forget } from '../../../src/game/decide.ts';
import { areSecret } from '../../../src/game/events.ts';
import { newGame } from '../../../src/game/new-game.ts';
import { findMember, liveRound } from '../../../src/game/roster.ts';
import { defaultSettings, settingsFrom } from '../../../src/game/settings.ts';
import type { Actor } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import { houseRuleOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { ACTION_TYPES, makeAction } from './moves.ts';
import { checkSecret } from './views.ts';

const SECOND = 1000;
const USUAL = ['confirm', 'mark', 'mark', 'correct', 'finishTyping'] as const;
/** Sheets come from the forms below. A game that is ended or given other times would show nothing. */
const ANYTHING = ACTION_TYPES.filter(
  (type) => !['open', 'submit', 'end', 'endIdle', 'configure'].includes(type),
);

/** A game that runs by itself, among people who come and go. Its model knows only when each form was sent. */
export function playAutoplay(random: Random, { coverage, trace }: Observer) {
  const people = Array.from({ length: random.int(1, 5) }, (_, index) => ({
    userId: String(100 + index),
    name: `P${index}`,
    moderator: random.chance(0.1),
  }));
  const party = { people, habit: 0 };
  const seconds = random.pick([30, 90]);
  const options = {
    ...houseRuleOptions(random, 3),
    autoplay: true,
    categories: 'One, Two',
    fresh: 0,
    timeout: seconds === 90 ? null : seconds,
    host: random.chance(0.2),
    teams: random.pick([0, 0, 2]),
    computers: random.pick([0, 0, 1]),
    scoring: random.pick(['silent', 'silent', 'table'] as const),
  };
  const settings = settingsFrom(options, defaultSettings('en', rulesOf), rulesOf);
  const lobby = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people.slice(0, 1), 0);
  let game = withStartPlanned(lobby, random.next(), 0);
  let [now, sent] = [0, 0];
  const forms = new Map<Actor, Action & { type: 'submit' }>();
  /** Who has typed each entry of the round under way. */
  const authors = new Map<string, Actor>();

  function become({ game: after, events }: Decision) {
    const before = game;
    if (areSecret(events)) checkSecret(before, after);
    game = after;
    const { stage } = after;
    ensure(
      stage.phase !== 'ruling' && !liveRound(after)?.late.length,
      'stuck',
      () => 'it waits for a decision',
    );
    if (stage.phase === 'finished') return;
    ensure(dueAt(after) <= now + 90 * SECOND, 'stuck', () => `the ${stage.phase} has no deadline`);
    if (before.stage.phase === 'writing' && stage.phase !== 'writing')
      ensure(
        now >= before.stage.round.startedAt + seconds * SECOND,
        'patience',
        () => 'a round was cut short',
      );
    if (after.scoredRounds > before.scoredRounds) authors.clear();
    if (after.reopened) coverage.count('autoplay:reopened');
  }

  function act(actor: Actor, action: Action) {
    const decision = decide(game, action, { actor, now, rulesOf });
    trace?.(`${now} ${actor.userId} ${JSON.stringify(action)}: ${decision.refusal?.code ?? 'ok'}`);
    coverage.count(decision.refusal ? `refusal:${decision.refusal.code}` : `action:${action.type}`);
    become(decision);
    return decision.refusal?.code;
  }

  function openForm(actor: Actor) {
    const { number, letter } = liveRound(game);
    const isNew = !findMember(game, actor.userId);
    const isOffered = !viewFor(game, actor).refusals.write;
    const refusal = act(actor, { type: 'open', round: number });
    ensure(isOffered === !refusal, 'offered', () => `the view of Write disagrees with ${refusal}`);
    if (refusal) return;
    if (isNew) coverage.count('autoplay:joined');
    const fields = [0, 1].map(() => `${letter}word${++sent}x`);
    forms.set(actor, { type: 'submit', round: number, form: { size: 5, fields, box: '' } });
  }

  function sendForm(actor: Actor, form: Action & { type: 'submit' }) {
    forms.delete(actor);
    const isInTime = game.stage.phase === 'writing' && game.stage.round.number === form.round;
    const isLate = game.stage.phase === 'rating' || form.round <= game.scoredRounds;
    const refusal = act(actor, form);
    ensure(!isLate || refusal, 'late', () => `${actor.name}’s late form was taken`);
    ensure(!isInTime || refusal !== 'lateInAutoplay', 'late', () => `${actor.name}’s form was in time`);
    if (!refusal) for (const text of form.form.fields) authors.set(text, actor);
  }

  function wait(ms: number) {
    const until = now + ms;
    for (let due = dueAt(game); due !== undefined && due <= until; due = dueAt(game)) {
      now = Math.max(now, due);
      become(advance(game, { now, rulesOf }));
    }
    now = until;
  }

  function checkSecrecy(viewer: Actor | undefined) {
    if (!['writing', 'grace', 'typing'].includes(game.stage.phase)) return;
    const view = viewFor(game, viewer);
    const shown = JSON.stringify(view);
    for (const [text, author] of authors) {
      const isOwn = author === viewer || (settings.teams > 0 && view.viewer !== undefined);
      ensure(
        isOwn || !shown.includes(text),
        'secret entry',
        () => `${viewer?.name ?? 'a board'} has ${text}`,
      );
    }
  }

  if (random.chance(0.3)) act(people[0], { type: 'addGuest', name: 'Oma' });
  for (let turns = random.int(10, 150); turns > 0 && game.stage.phase !== 'finished'; turns--) {
    const actor = random.pick(people);
    const dice = random.next();
    if (dice < 0.02) {
      now += random.pick([60, 3600]) * SECOND;
      become(advance(game, { now, rulesOf }));
    } else if (dice < 0.025) become(forget(game, actor.userId, { now, rulesOf }));
    else if (dice < 0.3) wait(random.pick([5, 15, 40]) * SECOND);
    else if (dice < 0.4) act(actor, makeAction(random.pick(ANYTHING), random, game, party, actor));
    else if (forms.has(actor)) sendForm(actor, forms.get(actor));
    else if (['writing', 'grace'].includes(game.stage.phase)) openForm(actor);
    else act(actor, makeAction(random.pick(USUAL), random, game, party, actor));
    for (const viewer of [undefined, ...people]) checkSecrecy(viewer);
  }

  wait(600 * SECOND);
  ensure(
    game.stage.phase === 'finished',
    'stuck',
    () => `it goes on without players, in the ${game.stage.phase}`,
  );
  coverage.count(`autoplay:${game.stage.cause}`);
}
