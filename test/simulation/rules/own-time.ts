import type { Action } from '../../../src/game/action.ts';
import { advance, type Decision, decide, forget } from '../../../src/game/decide.ts';
import { areSecret } from '../../../src/game/events.ts';
import { newGame } from '../../../src/game/new-game.ts';
import {
  findMember,
  guestSheets,
  liveRound,
  playingMembers,
  sheetOf,
  typistOf,
} from '../../../src/game/roster.ts';
import { defaultSettings, settingsFrom } from '../../../src/game/settings.ts';
import type { Actor, Game } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import { houseRuleOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { ACTION_TYPES, makeAction } from './moves.ts';
import { checkSecret } from './views.ts';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const PATIENCE = 48 * HOUR;

const USUAL = [
  'confirm',
  'confirm',
  'confirm',
  'mark',
  'mark',
  'admit',
  'rule',
  'pass',
  'correct',
  'finishTyping',
] as const;
/** Sheets come from the forms below. A game that is ended or turned into a live one would show nothing. */
const ANYTHING = ACTION_TYPES.filter(
  (type) => !['open', 'formShown', 'submit', 'end', 'configure'].includes(type),
);

/** A game in own time. Its model knows only who has had a form, when, and what they sent or pressed. */
export function playOwnTime(random: Random, { coverage, trace }: Observer) {
  const people = Array.from({ length: random.int(1, 4) }, (_, index) => ({
    userId: String(100 + index),
    name: `P${index}`,
    moderator: random.chance(0.1),
  }));
  const party = { people, habit: 0 };
  const [seconds, grace] = [random.pick([10, 120]), random.pick([0, 10])];
  const options = {
    ...houseRuleOptions(random, 3),
    pace: 'own-time' as const,
    categories: 'One, Two',
    fresh: 0,
    rounds: 3,
    timeout: seconds === 120 ? null : seconds,
    grace,
    teams: random.pick([0, 0, 2]),
    computers: random.pick([0, 0, 1]),
    scoring: random.pick(['silent', 'table'] as const),
  };
  const settings = settingsFrom(options, defaultSettings('en', rulesOf), rulesOf);
  let game = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people, 0);
  let [now, phaseSince, sent] = [0, 0, 0];

  /** Of the round under way: the members who have had a form, each side's last moment, and who has finished. */
  const fresh = () => ({
    seen: new Set<number>(),
    lastMoments: new Map<number, number>(),
    finished: new Set<number>(),
    /** The sides whose clock may have been put back after an outage. */
    cutOff: new Set<number>(),
    confirmed: new Set<number>(),
    authors: new Map<string, number>(),
  });
  let model = fresh();
  const forms = new Map<Actor, Action & { type: 'submit' }>();

  function become({ game: after, events }: Decision) {
    const before = game;
    if (areSecret(events)) checkSecret(before, after);
    ensure(events.filter(({ type }) => type === 'scored').length < 2, 'kept', () => 'two rounds in one step');
    game = after;
    if (before.stage.phase === after.stage.phase && before.scoredRounds === after.scoredRounds) return;
    if (now < phaseSince + PATIENCE) checkNobodyLeftOut(before);
    else if (liveRound(before)) coverage.count('ownTime:lapsed');
    phaseSince = now;
    if (after.scoredRounds > before.scoredRounds) model = fresh();
  }

  function checkNobodyLeftOut(before: Game) {
    const { stage } = before;
    const isWeekOver = now >= game.activeAt + 7 * 24 * HOUR;
    if ((stage.phase !== 'writing' && stage.phase !== 'rating') || isWeekOver) return;
    for (const { side, name } of playingMembers(game).filter((each) => sheetOf(stage.round, each.side))) {
      const hasWritten = model.finished.has(side) || now >= (model.lastMoments.get(side) ?? Infinity);
      const isDone = stage.phase === 'writing' ? hasWritten : model.confirmed.has(side) || !hasWritten;
      ensure(isDone, 'patience', () => `the ${stage.phase} has ended without ${name}`);
    }
  }

  function act(actor: Actor, action: Action) {
    const decision = decide(game, action, { actor, now, rulesOf });
    trace?.(`${now} ${actor.userId} ${JSON.stringify(action)}: ${decision.refusal?.code ?? 'ok'}`);
    const side = findMember(game, actor.userId)?.side;
    coverage.count(decision.refusal ? `refusal:${decision.refusal.code}` : `action:${action.type}`);
    if (!decision.refusal) {
      ensure(!['stop', 'skip', 'hurry'].includes(action.type), 'patience', () => `${action.type} was taken`);
      if (action.type === 'pass') model.finished.add(side);
      if (action.type === 'confirm' || action.type === 'finishRating') model.confirmed.add(side);
      if (action.type === 'admit' && action.seat === side) {
        const round = liveRound(game);
        const hasRival = playingMembers(game).some((each) => each.side !== side && sheetOf(round, each.side));
        ensure(!hasRival, 'late', () => `${actor.name} has decided on their own late sheet`);
      }
    }
    become(decision);
    return !decision.refusal;
  }

  function noteForm(actor: Actor) {
    const { seat, side } = findMember(game, actor.userId);
    model.seen.add(seat);
    if (!model.lastMoments.has(side)) model.lastMoments.set(side, now + (seconds + grace) * SECOND);
  }

  function openForm(actor: Actor) {
    const round = liveRound(game);
    const member = findMember(game, actor.userId);
    if (!round || !member) return;
    const typed = guestSheets(game, round).filter(({ seat }) => typistOf(game, seat) === member.seat);
    const guest = random.chance(0.5) ? random.pick(typed)?.seat : undefined;
    const at = { round: round.number, lettersDrawn: game.usedLetters.length };
    const couldWrite = !viewFor(game, actor).refusals.write;
    if (!act(actor, { type: 'open', round: round.number, guest })) return;
    if (guest !== undefined) {
      ensure(model.seen.has(member.seat) || !couldWrite, 'secret letter', () => 'a guest’s form came first');
      model.seen.add(member.seat);
    } else if (random.chance(0.15)) return coverage.count('ownTime:formFailed');
    else if (act(actor, { type: 'formShown', ...at })) noteForm(actor);
    const fields = [0, 1].map(() => (random.chance(0.15) ? '' : `${round.letter}word${++sent}x`));
    forms.set(actor, { type: 'submit', ...at, guest, form: { size: 5, fields, box: '' } });
  }

  function sendForm(actor: Actor, form: Action & { type: 'submit' }) {
    forms.delete(actor);
    const side = findMember(game, actor.userId)?.side;
    const isOwn =
      form.guest === undefined && game.stage.phase === 'writing' && form.round > game.scoredRounds;
    const isInTime = now < model.lastMoments.get(side);
    const isSure = isOwn && !model.cutOff.has(side);
    const { events, refusal } = decide(game, form, { actor, now, rulesOf });
    if (isSure && !refusal) {
      const isLate = events.some(({ type }) => type === 'cameLate');
      ensure(isLate !== isInTime, 'late', () => `${actor.name}’s form is ${isLate ? 'late' : 'in time'}`);
      if (isLate) coverage.count('ownTime:late');
    }
    if (isOwn && (form.form.fields.every(Boolean) || settings.teams > 0)) model.finished.add(side);
    for (const text of form.form.fields.filter(Boolean)) model.authors.set(text, form.guest ?? side);
    act(actor, form);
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
    if (game.stage.phase !== 'writing') return;
    const view = viewFor(game, viewer);
    const { seat, side } = view.viewer ?? {};
    const guests = view.guestSheets.map((sheet) => sheet.seat);
    const knows = model.seen.has(seat) || (guests.length > 0 && view.refusals.write !== undefined);
    const shown = JSON.stringify({ ...view, lastScored: undefined, lastMarks: undefined });
    ensure(
      knows || !shown.includes('"letter"'),
      'secret letter',
      () => `${viewer?.name ?? 'a board'} has it`,
    );
    for (const [text, owner] of model.authors) {
      const mayRead = knows && (owner === side || guests.includes(owner));
      ensure(
        mayRead || !shown.includes(text),
        'secret entry',
        () => `${viewer?.name ?? 'a board'} has ${text}`,
      );
    }
  }

  for (const person of random.some(people, 0.2)) act(person, { type: 'addGuest', name: 'Oma' });
  act(people[0], { type: 'start', round: 1, draw: random.next() });
  for (let turns = random.int(10, 120); turns > 0 && game.stage.phase !== 'finished'; turns--) {
    const actor = random.pick(people);
    const dice = random.next();
    if (dice < 0.02) {
      now += random.pick([60 * SECOND, 60 * HOUR]);
      for (const side of model.lastMoments.keys()) model.cutOff.add(side);
      become(advance(game, { now, rulesOf }));
    } else if (dice < 0.025) become(forget(game, actor.userId, { now, rulesOf }));
    else if (dice < 0.15) wait(random.pick([5 * SECOND, 25 * SECOND, 150 * SECOND, HOUR, 30 * HOUR]));
    else if (dice < 0.25) act(actor, makeAction(random.pick(ANYTHING), random, game, party, actor));
    else if (forms.has(actor) && random.chance(0.7)) sendForm(actor, forms.get(actor));
    else if (['writing', 'typing'].includes(game.stage.phase) && random.chance(0.8)) openForm(actor);
    else act(actor, makeAction(random.pick(USUAL), random, game, party, actor));
    for (const viewer of [undefined, ...people]) checkSecrecy(viewer);
  }

  const round = liveRound(game);
  const isWritten = round?.sheets.some(({ entries }) => entries.some(Boolean));
  wait(7 * 24 * HOUR);
  ensure(
    game.stage.phase === 'finished',
    'stuck',
    () => `after a week it is in the phase ${game.stage.phase}`,
  );
  ensure(!isWritten || game.scoredRounds >= round.number, 'kept', () => 'a written round was dropped');
}
