import type { Action, Change } from '../../src/game/action.ts';
import { printOfText } from '../../src/game/text/print.ts';
import { type ScoredEntry, scoredEntries } from '../../src/game/record.ts';
import { activePlayers, lastResult, liveRound, playerAt, playerOf } from '../../src/game/roster.ts';
import type { Game, Question } from '../../src/game/state.ts';
import { advance } from '../../src/game/time.ts';
import { type Coverage, ensure } from './findings.ts';
import { CategoryModel, type Press } from './model.ts';
import { keysIn, plainKey } from './words.ts';

/** An action that the bot accepted. */
export interface Deed {
  userId: string;
  action: Action;
}

interface RoundModel {
  seats: Set<number>;
  categories: CategoryModel[];
  confirmed: Set<number>;
  late: Map<number, string[]>;
  isRevealed: boolean;
  isScored: boolean;
}

/**
 * Follows one game and tells the model what its players did. From the game it takes only the phase, who sits
 * where and whose entry a button stood under; sheets, ratings, conflicts and points are the model's own.
 */
export class Referee {
  readonly #coverage: Coverage;
  readonly #rounds: RoundModel[] = [];
  /** Keys that raters may see, that everyone may see, and that have the wrong first letter. */
  readonly keys = { rated: new Set<string>(), public: new Set<string>(), unfit: new Set<string>() };
  /** `userId key` for every line that a player has ever struck. */
  readonly struck = new Set<string>();
  game: Game;

  constructor(game: Game, coverage: Coverage) {
    this.game = game;
    this.#coverage = coverage;
    coverage.count('games:created');
  }

  follow(after: Game, deed?: Deed) {
    const known = lastResult(this.game);
    if (deed) {
      const due = advance(this.game, after.activeAt);
      if (due !== this.game) this.#reach(due);
      this.#coverage.count(`action:${deed.action.type}`);
      this.#note(deed);
    }
    this.#reach(after);
    const result = lastResult(after);
    if (result && (result !== known || deed?.action.type === 'correct'))
      this.checkRound(result.round.number, scoredEntries(result));
  }

  /** Someone has had their data deleted. A sheet that nobody has seen yet goes with it. */
  forget(userId: string, now: number) {
    this.#reach(advance(this.game, now));
    this.#coverage.count('action:forget');
    const [round, seat] = [this.#rounds.at(-1), playerOf(this.game, userId)?.seat ?? -1];
    if (round && ['writing', 'grace'].includes(this.game.stage.phase)) write(round, seat, []);
  }

  isHidden(key: string) {
    return this.game.hidden.includes(printOfText(key));
  }

  checkRound(number: number, entries: ScoredEntry[]) {
    const { seats, categories } = this.#rounds[number - 1];
    ensure(entries.length === seats.size * categories.length, 'kept', () => `round ${number} lacks sheets`);
    for (const { seat, category, text, points } of entries) {
      const [key, due] = [categories[category].keyOf(seat), categories[category].pointsOf(seat)];
      const where = () => `round ${number}, seat ${seat}, ${key || 'no entry'}`;
      const isErased = playerAt(this.game, seat).userId === null || (key && this.isHidden(key));
      if (isErased) ensure(text === '', 'hidden entry', () => `${where()} is still stored`);
      else ensure(plainKey(text) === key, 'kept', () => `${where()} is stored as "${text}"`);
      ensure(points === due, 'score', () => `${where()} got ${points} points, not ${due}`);
    }
  }

  #reach(game: Game) {
    const { stage, drawn } = game;
    if (stage.phase !== this.game.stage.phase) {
      this.#coverage.count(`phase:${stage.phase}`);
      if (stage.phase === 'finished') this.#coverage.count(`games:${stage.cause}`);
    }
    if (game.reopened && !this.game.reopened) this.#coverage.count('phase:reopened');
    this.game = game;
    if (drawn.length > this.#rounds.length) this.#begin(game);
    const round = this.#rounds.at(-1);
    if (!round || round.isScored) return;
    const isScored = game.scoredRounds === this.#rounds.length;
    if ((isScored || 'judging' in stage) && (isScored || !round.isRevealed))
      this.#reveal(round, isScored || game.settings.scoring === 'table');
    if (isScored) for (const category of round.categories) category.score(round.confirmed);
    round.isScored = isScored;
    if (stage.phase !== 'ruling') return;
    const isDisputed = round.categories.some((each) => each.merge(round.confirmed).conflicts.length > 0);
    ensure(isDisputed, 'score', () => 'the initiator is asked although nothing is disputed');
  }

  #begin(game: Game) {
    const letter = liveRound(game)?.letter ?? '';
    ensure(new Set(game.drawn).size === game.drawn.length, 'letters', () => `${letter} was drawn twice`);
    this.#rounds.push({
      seats: new Set(activePlayers(game).map(({ seat }) => seat)),
      categories: game.settings.categories.map(() => new CategoryModel(letter)),
      confirmed: new Set(),
      late: new Map(),
      isRevealed: false,
      isScored: false,
    });
  }

  #reveal(round: RoundModel, toAll: boolean) {
    round.isRevealed = true;
    for (const category of round.categories) {
      category.reveal();
      for (const key of category.keys) {
        this.keys.rated.add(key);
        if (toAll) this.keys.public.add(key);
        if (!category.fitsLetter(key)) this.keys.unfit.add(key);
      }
    }
  }

  #note({ userId, action }: Deed) {
    const round = this.#rounds.at(-1);
    if (!round) return;
    const { stage, settings } = this.game;
    const { categories, confirmed, late } = round;
    const seat = playerOf(this.game, userId)?.seat ?? -1;
    switch (action.type) {
      case 'submit': {
        const boxed = action.form.box.split('\n').map((line) => keysIn(line)[0] ?? '');
        const entries = [...action.form.fields.slice(0, categories.length > 5 ? 4 : 5), ...boxed];
        const isInTime =
          stage.phase === 'writing' || (stage.phase === 'grace' && stage.pending.includes(seat));
        return isInTime ? write(round, seat, entries) : late.set(seat, entries);
      }
      case 'admit':
        if (!action.yes) return;
        confirmed.clear();
        return write(round, action.seat, late.get(action.seat) ?? []);
      case 'kick':
        return this.#withdraw(round, playerOf(this.game, action.target.userId)?.seat ?? -1);
      case 'confirm':
      case 'finishRating':
        return confirmed.add(seat);
      case 'mark': {
        const press = this.#pressOf(action.category, action.change);
        const struck = 'strike' in press ? [press.strike] : 'struckAre' in press ? press.struckAre : [];
        for (const key of struck) this.struck.add(`${userId} ${key}`);
        const category = categories[action.category];
        return settings.scoring === 'table' ? category.rateAtTable(press) : category.rate(seat, press);
      }
      case 'correct':
        return categories[action.category].correct(this.#pressOf(action.category, action.change));
      case 'rule':
        return categories[action.question.category].rule(this.#keysOf(action.question), action.yes);
      case 'undoRuling':
        return categories[action.question.category]?.rule(this.#keysOf(action.question));
      case 'ruleRest':
        for (const category of categories) category.ruleRest(confirmed, action.side === 'suggestions');
    }
  }

  /** A kick takes back what nobody else has seen yet. */
  #withdraw(round: RoundModel, seat: number) {
    const { phase } = this.game.stage;
    if ((phase === 'writing' || phase === 'grace') && round.seats.size > 1) {
      round.seats.delete(seat);
      write(round, seat, []);
    }
    if (phase !== 'rating') return;
    round.confirmed.delete(seat);
    for (const category of round.categories) category.dropRating(seat);
  }

  #keyAt(category: number, line: number) {
    const { stage } = this.game;
    const lines = 'judging' in stage ? stage.judging.lines : lastResult(this.game)?.lines;
    return (
      this.#rounds.at(-1)?.categories[category]?.keyOf(lines?.[category]?.[line]?.writers[0] ?? -1) ?? ''
    );
  }

  #keysOf({ category, line, other }: Question) {
    return (other === null ? [line] : [line, other]).map((id) => this.#keyAt(category, id));
  }

  #pressOf(category: number, change: Change): Press {
    if ('struck' in change) return { struckAre: change.struck.map((line) => this.#keyAt(category, line)) };
    const key = this.#keyAt(category, change.line);
    if (change.to === 'struck') return { strike: key };
    return change.to === 'alone'
      ? { alone: key }
      : { link: key, to: this.#keyAt(category, change.to.partner) };
  }
}

function write(round: RoundModel, seat: number, entries: string[]) {
  round.isRevealed = false;
  for (const [index, category] of round.categories.entries()) category.write(seat, entries[index] ?? '');
}
