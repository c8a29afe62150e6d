import { isDeepStrictEqual } from 'node:util';
import type { Action, ActionContext } from '../../../src/game/action.ts';
import type { Advice } from '../../../src/game/advice.ts';
import { advance, type Decision, decide, forget } from '../../../src/game/decide.ts';
import { areSecret } from '../../../src/game/events.ts';
import { type ScoredEntry, scoredEntries } from '../../../src/game/record.ts';
import { seatResults } from '../../../src/game/results.ts';
import { isRoom } from '../../../src/game/room.ts';
import { findMember, lastResult, liveRound, occupantAt, occupants } from '../../../src/game/roster.ts';
import type { Actor, Game } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { parseRow, stateOf } from '../../../src/store/format.ts';
import { NOTHING_SHOWN } from '../../../src/store/shown.ts';
import { FORMAT } from '../../../src/store/upgrades.ts';
import { ensure, type Observer } from '../findings.ts';
import { STANDARD, worth } from '../house-rules.ts';
import type { Memory } from '../memory.ts';
import { Referee } from '../referee.ts';
import { computerSheets } from '../seats.ts';
import { keysOfForm } from '../words.ts';
import { listsOf } from './lists.ts';
import type { PrecedentStore } from './precedents.ts';
import { checkDeclined, checkSecrecy, checkSecret, checkViews } from './views.ts';

/** An action may be what finds a deadline passed. Only its outcome is stored, so that must hold any new result. */
function checkOverdue(before: Game, action: Action, context: ActionContext) {
  const { game, refusal } = decide(before, action, context);
  const isKept = game.scoredRounds === before.scoredRounds || lastResult(game);
  ensure(isKept, 'kept', () => `${action.type} drops the round that its deadline scored`);
  if (action.type === 'start' && refusal) return;
  const inTime = decide(advance(before, context).game, action, context);
  ensure(isDeepStrictEqual(game, inTime.game), 'deadlines', () => `${action.type} overtakes a deadline`);
}

/** What the store would read back. */
function reloaded(game: Game) {
  const people = occupants(game).map(({ seat, userId = null, name }) => ({ seat, userId, name }));
  const row = { ...game, state: stateOf(game), people, format: FORMAT, shown: NOTHING_SHOWN };
  return parseRow(game.id, JSON.parse(JSON.stringify({ ...row, version: 1, shownVersion: 0 }))).game;
}

/** One game in memory with its clock. Every change to it is checked. */
export class Table {
  readonly #observer: Observer;
  readonly #referee: Referee;
  readonly #precedents: PrecedentStore;
  readonly #rounds: ScoredEntry[][] = [];
  readonly #typed = new Set<string>();
  #requestNumber = 0;
  now: number;

  constructor(
    game: Game,
    observer: Observer,
    { memory, precedents }: { memory: Memory; precedents: PrecedentStore },
  ) {
    this.#precedents = precedents;
    this.#observer = observer;
    this.#referee = new Referee(game, observer.coverage, memory, listsOf);
    this.now = game.activeAt;
  }

  get game() {
    return this.#referee.game;
  }

  /** Returns whether it was accepted. A doubled event arrives again with the same number. */
  act(actor: Actor, action: Action, isDoubled = false) {
    const overdue = this.game;
    this.#advance();
    const before = this.game;
    const context = { actor, now: this.now, rulesOf, requestNumber: String(++this.#requestNumber) };
    // The referee knows only ratings of whole rounds. `room.ts` plays the games that are larger.
    if (occupants(before).length >= 20 && isRoom(decide(before, action, context).game)) return false;
    if (overdue !== before) checkOverdue(overdue, action, context);
    const { game, events, refusal } = this.#step((from, advice) =>
      decide(from, action, { ...context, advice }),
    );
    if (areSecret(events)) checkSecret(before, game);
    this.#observer.trace?.(`${this.now} ${actor.userId} ${JSON.stringify(action)}: ${refusal?.code ?? 'ok'}`);
    if (action.type === 'submit')
      for (const key of keysOfForm(action.form)) this.#typed.add(`${actor.userId} ${key}`);
    if (refusal) {
      this.#observer.coverage.count(`refusal:${refusal.code}`);
      this.#referee.refused(refusal.code, this.now);
      ensure(game === before, 'refusal', () => `a refused ${action.type} changed the game`);
    }
    this.#become(game, refusal ? undefined : { userId: actor.userId, action });
    if (action.type === 'admit' && !action.yes && !refusal)
      checkDeclined(game, this.#rounds.map(this.#erased), action.seat);
    if (isDoubled && !refusal) {
      const again = decide(game, action, context);
      this.#observer.coverage.count('fault:doubled');
      const isNumbered = findMember(game, actor.userId) && action.type !== 'open';
      const isIgnored = isNumbered ? again.refusal : isDeepStrictEqual(again.game, game);
      ensure(isIgnored, 'counted once', () => `a doubled ${action.type} counted again`);
    }
    return !refusal;
  }

  /** Time passes with the bot running, so each deadline fires when it is due. */
  wait(ms: number) {
    const until = this.now + ms;
    for (let due = dueAt(this.game); due !== undefined && due <= until; due = dueAt(this.game)) {
      this.now = Math.max(this.now, due);
      this.#advance();
    }
    this.now = until;
  }

  /** Time passes with nothing looking at the game. */
  outage(ms: number) {
    this.#observer.coverage.count('fault:outage');
    this.now += ms;
  }

  /** Goes on with what the store would read back. */
  reload() {
    const { game } = this;
    const read = reloaded(game);
    ensure(
      isDeepStrictEqual(read, JSON.parse(JSON.stringify(game))),
      'kept',
      () => 'the stored format changes the game',
    );
    this.#observer.coverage.count('checked:reloads');
    this.#become(read);
  }

  look(viewer: Actor) {
    this.#observer.coverage.count('checked:views');
    checkViews(this.#referee, this.#rounds.map(this.#erased), viewer, this.#typed);
  }

  /** Far cheaper than `look`, since it draws nothing. */
  peek(viewer: Actor) {
    checkSecrecy(this.#referee, viewer, this.#typed, this.#observer.coverage);
  }

  /** Someone has their data deleted. */
  forget({ userId }: Actor) {
    this.#advance();
    if (!findMember(this.game, userId)) return;
    this.#observer.trace?.(`${this.now} ${userId} is forgotten`);
    const guests = occupants(this.game).filter(
      ({ sponsor }) => sponsor === findMember(this.game, userId)?.seat,
    );
    this.#referee.forget(userId, this.game);
    this.#become(this.#step((from, advice) => forget(from, userId, { now: this.now, rulesOf, advice })).game);
    for (const { seat } of guests)
      ensure(occupantAt(this.game, seat).name === '', 'guests', () => `seat ${seat} keeps its name`);
  }

  /** For a finished game: its wins are its own, and all else counts by the standard points. */
  checkStatistics() {
    const results = seatResults(this.game, this.#rounds.flat());
    const dues = this.#referee.results;
    ensure(results.length === dues.length, 'stats', () => `${results.length} results, not ${dues.length}`);
    for (const {
      seat,
      rounds,
      points,
      standardPoints,
      solos,
      wins,
      marks,
      isAlone,
      level,
      beatComputers,
    } of dues) {
      if ((occupantAt(this.game, seat).side ?? seat) !== seat) this.#observer.coverage.count('team:stats');
      if (beatComputers) this.#observer.coverage.count('computer:beaten');
      const result = results.find((each) => each.seat === seat);
      const names = [...new Set(marks.map(({ category }) => category))];
      const groups = names.map((name) => marks.filter(({ category }) => category === name));
      const due = {
        rounds,
        score: points,
        points: standardPoints,
        solos,
        won: wins === 1,
        alone: isAlone,
        level,
        beatComputers,
        categoryNames: names,
        categoryRounds: groups.map(({ length }) => length),
        categoryPoints: groups.map((group) =>
          group.reduce((sum, { mark }) => sum + worth(mark, STANDARD), 0),
        ),
      };
      ensure(
        isDeepStrictEqual(result, { ...result, ...due }),
        'stats',
        () => `${JSON.stringify(result)}, not ${JSON.stringify(due)}`,
      );
      this.#observer.coverage.count(points === standardPoints ? 'checked:stats' : 'checked:statsByStandard');
    }
  }

  /** As the store erases hidden entries from rounds that the game no longer holds. */
  #erased = (entries: ScoredEntry[]) =>
    entries.map((entry) =>
      this.#referee.isHidden(entry.text) || this.#referee.isErased(entry.round, entry.seat, entry.category)
        ? { ...entry, text: '', hidden: true }
        : entry,
    );

  #advance() {
    this.#become(this.#step((from, advice) => advance(from, { now: this.now, rulesOf, advice })).game);
  }

  /** A step that shows what computers wrote comes out the same after a restart. */
  #step(step: (from: Game, advice: Advice) => Decision) {
    const before = this.game;
    return this.#precedents.run(before, (advice) => {
      const decision = step(before, advice);
      const round =
        'judging' in decision.game.stage && !('judging' in before.stage) && liveRound(decision.game);
      if (!round || computerSheets(before, round).length === 0) return decision;
      const isSame = isDeepStrictEqual(step(reloaded(before), advice).game, decision.game);
      ensure(isSame, 'computers', () => 'they write something else after a restart');
      this.#observer.coverage.count('computer:reloaded');
      return decision;
    });
  }

  #become(game: Game, deed?: { userId: string; action: Action }) {
    if (game === this.game) return;
    this.#referee.follow(game, deed);
    const result = lastResult(game);
    if (result) this.#rounds[result.round.number - 1] = scoredEntries(result);
    if (game.stage.phase === 'finished') return;
    ensure(occupantAt(game, game.initiator).status === 'playing', 'stuck', () => 'the initiator is gone');
    if (deed) ensure((dueAt(game) ?? 0) > this.now, 'stuck', () => 'a deadline lies in the past');
  }
}
