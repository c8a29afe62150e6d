import type { Action, ActionOf, Change } from '../../src/game/action.ts';
import { advance } from '../../src/game/decide.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import { lineIds } from '../../src/game/judging/verdict.ts';
import { type ScoredEntry, scoredEntries } from '../../src/game/record.ts';
import {
  findMember,
  lastResult,
  liveRound,
  occupantAt,
  occupants,
  playingMembers,
  sheetOf,
} from '../../src/game/roster.ts';
import type { Game, LineRef, Question, Round } from '../../src/game/state.ts';
import { hashOfText } from '../../src/game/text/hash.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { type Coverage, ensure } from './findings.ts';
import { checkCategories, effectsOn, type Played, STANDARD, scoreSheet, worth } from './house-rules.ts';
import { type Memory, topicOf } from './memory.ts';
import { CategoryModel, type Press } from './model.ts';
import { checkComputerStop, computerSheets, Seats, sidesOf, typistOf } from './seats.ts';
import { Votes } from './votes.ts';
import { listedWords, plainKey } from './words.ts';

const PAGE = 5;
const LARGEST_WITHOUT_SHARES = 25;
const LATE_STOP_MS = 30_000;

/** An action that the bot accepted. */
export interface Deed {
  userId: string;
  action: Action;
  /** When it reached the bot, if it had to wait for its turn. */
  arrivedAt?: number;
  isModerator?: boolean;
}

interface Kick {
  scoredRounds: number;
  /** By seat: what the round under way was suggested to score, if it was being rated. */
  suggested: Map<number, number>;
}

interface RoundModel extends Played {
  seats: Set<number>;
  names: string[];
  drawnAt: number;
  passed: Set<number>;
  confirmed: Set<number>;
  /** The keys that the initiator was to rule on at some time. */
  argued: Set<string>;
  late: Map<number, string[]>;
  skipVotes: Set<number>;
  isSkippedByInitiator?: boolean;
  /** By member of a team: what their form last held. */
  forms: Map<number, string[]>;
  /** The members who opened a form during the writing, and have not sent it, passed or opened another. */
  earlyForms: Set<number>;
  /** The guests whose sheet is in. */
  typed: Set<number>;
  /** Somebody has chosen to go on without the guests' sheets. */
  mayLeaveGuests?: boolean;
  /** By category: the sides whose text went with somebody's data. */
  erased: Set<number>[];
  /** By team and category: who wrote the entry on its sheet, and the one on its late sheet. */
  authors: Map<number, number[]>;
  lateAuthors: Map<number, number[]>;
  /** The people who were in the game while it was written. */
  people: Set<number>;
  /** Unlike `isRevealed`, a late sheet does not take this back. */
  wasOpened?: boolean;
  /** The person or computer who called Stop or closed the round, and so has no grace. */
  caller?: number;
  isStopByClose?: boolean;
  /** Those whose change at the table has already made the others confirm again. */
  haveReset: Set<number>;
  /** How many late sheets were admitted after the rating had opened. */
  admissions: number;
  /** In a room and on a day, they take the place of ratings. */
  votes?: Votes;
  isRevealed: boolean;
  isScored: boolean;
}

/**
 * Follows one game and tells the model what its players did. From the game it takes only the phase, the settings,
 * what was drawn, who sits where and was there, what computers wrote, and whose entry a button stood under.
 * People's sheets, ratings, conflicts, precedents and points are the model's own.
 */
export class Referee {
  readonly #coverage: Coverage;
  readonly #memory: Memory;
  readonly #rounds: RoundModel[] = [];
  readonly #kicks = new Map<number, Kick>();
  readonly #letters: string[] = [];
  readonly #listsOf: (game: Game) => Lists;
  /** By key: a computer's entry, which is a real word. */
  readonly #spellings = new Map<string, string>();
  readonly seats: Seats;
  /** Keys that raters may see, that everyone may see, and that are suggested as Invalid. */
  readonly keys = { rated: new Set<string>(), public: new Set<string>(), unfit: new Set<string>() };
  /** `rater key` for every line that a player or a team has ever struck. */
  readonly struck = new Set<string>();
  /** The same for every line that a player has ever picked as their favourite. */
  readonly picked = new Set<string>();
  game: Game;

  constructor(game: Game, coverage: Coverage, memory: Memory, listsOf: (game: Game) => Lists) {
    this.game = game;
    this.#listsOf = listsOf;
    this.seats = new Seats(coverage);
    this.#memory = memory;
    this.#coverage = coverage;
    coverage.count('games:created');
  }

  /** For each side that took part and had a scored sheet. */
  get totals() {
    const scored = this.#rounds.filter(({ isScored }) => isScored);
    const seated = [...new Set(scored.flatMap(({ seats }) => [...seats]))];
    const totals = seated
      .filter((seat) => this.game.tookPart.includes(seat))
      .map((seat) => {
        const rounds = scored.filter(({ seats }) => seats.has(seat));
        return {
          userId: occupantAt(this.game, seat).userId ?? null,
          seat,
          isKicked: occupantAt(this.game, seat).status === 'kicked',
          points: totalOf(rounds, seat),
          ...figuresOf(rounds, seat),
        };
      });
    const best = Math.max(...totals.flatMap(({ points, isKicked }) => (isKicked ? [] : points)));
    const first = totals.filter(({ points, isKicked }) => !isKicked && points === best);
    const isCredited = best > 0 && !first.some(({ seat }) => this.#hadKickedRival(seat));
    const kindOf = ({ seat }: { seat: number }) => occupantAt(this.game, seat).kind;
    const computers = totals.filter((each) => kindOf(each) === 'computer');
    const hasComputers = computers.length > 0 && !computers.some(({ isKicked }) => isKicked);
    const contested = ({ seat, points }: { seat: number; points: number }) =>
      this.game.unopposed.reduce((rest, each) => rest - (each.seat === seat ? each.points : 0), points);
    return totals.map((each) => ({
      ...each,
      wins: Number(isCredited && first.includes(each)),
      isAlone: totals.filter((side) => ['person', 'team'].includes(kindOf(side))).length < 2,
      level: hasComputers ? this.game.settings.level : null,
      // Which rounds were overruled, and which points were unopposed, is taken from the game.
      // `test/game/contest.test.ts` checks that.
      beatComputers:
        hasComputers &&
        !each.isKicked &&
        !this.game.contest.some(({ side, overruled }) => overruled && side === each.seat) &&
        computers.every((other) => other.points < each.points && contested(other) < contested(each)),
    }));
  }

  /** The totals, and each member's rounds. Whoever was kicked, or in under half of those, wins nothing. */
  get results() {
    const { members, tookPart } = this.game;
    return this.totals.flatMap((total) => [
      total,
      ...members
        .filter(({ seat, side }) => side === total.seat && seat !== side && tookPart.includes(seat))
        .flatMap(({ seat, side, userId, status }) => {
          const own = this.#rounds.filter(
            ({ isScored, seats, people }) => isScored && seats.has(side) && people.has(seat),
          );
          const wins = status !== 'kicked' && own.length >= total.rounds / 2;
          const result = { ...total, ...figuresOf(own, side), seat, userId };
          return own.length === 0 ? [] : { ...result, ...(!wins && { wins: 0, beatComputers: false }) };
        }),
    ]);
  }

  /** The game as time alone leaves it. */
  advanced(game: Game, now: number, receivedAt?: number) {
    const advice = { lists: this.#listsOf(game), precedents: [] };
    return advance(game, { now, receivedAt, rulesOf, advice }).game;
  }

  /** Names whose rating a person works on. */
  raterOf(userId: string) {
    const player = findMember(this.game, userId);
    return player && player.side !== player.seat ? `team${player.side}` : userId;
  }

  /** The scored entries whose texts are still stored. */
  get storedEntries() {
    return this.#rounds.flatMap(({ isScored, seats, erased, authors, categories }) =>
      [...(isScored ? seats : [])].flatMap((seat) =>
        categories.map((each, index) => ({
          writer: occupantAt(this.game, authors.get(seat)?.[index] ?? seat),
          key: erased[index].has(seat) || this.isHidden(each.keyOf(seat)) ? '' : each.keyOf(seat),
        })),
      ),
    );
  }

  isErased(round: number, side: number, category: number) {
    return this.#rounds[round - 1].erased[category].has(side);
  }

  follow(after: Game, deed?: Deed) {
    const known = lastResult(this.game);
    if (deed) {
      const due = this.advanced(this.game, after.activeAt, deed.arrivedAt);
      if (due !== this.game) this.#reach(due);
      this.#coverage.count(`action:${deed.action.type}`);
      this.#admitted(deed);
      this.#note(deed, after);
    }
    this.#reach(after);
    const result = lastResult(after);
    if (result && (result !== known || ['correct', 'strike', 'rateDay'].includes(deed?.action.type)))
      this.checkRound(result.round.number, scoredEntries(result));
  }

  /** Stop may be refused for a house rule only where the game has that rule. */
  refused(code: string, at: number) {
    const { rules = [], drawnAt = 0 } = this.#rounds.at(-1) ?? {};
    const isEarly = rules.includes('late-stop') && at - drawnAt < LATE_STOP_MS;
    ensure(
      code !== 'tooEarlyToStop' || isEarly,
      'stop',
      () => `refused as too early after ${at - drawnAt} ms`,
    );
    ensure(code !== 'noStop' || rules.includes('no-stop'), 'stop', () => 'refused in a game that has Stop');
  }

  /** Someone has had their data deleted. A sheet that nobody has seen yet goes with it. `due` is the game just before. */
  forget(userId: string, due: Game) {
    this.#reach(due);
    this.#coverage.count('action:forget');
    const { game } = this;
    const { seat = -1, side = -1 } = findMember(game, userId) ?? {};
    const guests = occupants(game).flatMap((each) => (each.sponsor === seat ? each.seat : []));
    if (guests.length > 0) this.#coverage.count('guest:forgotten');
    for (const round of this.#rounds) {
      const isLive = !round.isScored && 'round' in game.stage;
      const erase = (writer: number, index: number) =>
        isLive && !round.wasOpened
          ? round.categories[index].write(writer, '')
          : round.erased[index].add(writer);
      round.forms.delete(seat);
      for (const each of [...guests, seat]) {
        round.late.delete(each);
        for (const index of round.categories.keys()) erase(each, index);
      }
      if (side !== seat) this.#forgetInTeam(round, seat, side, erase);
      if (isLive)
        for (const [index, category] of round.categories.entries()) category.erase(round.erased[index]);
    }
  }

  /** Only what that member wrote goes, from the team's sheet, its late sheet and the teammates' forms. */
  #forgetInTeam(round: RoundModel, member: number, team: number, erase) {
    const [authors = [], lateAuthors = []] = [round.authors.get(team), round.lateAuthors.get(team)];
    const hasWritten = authors.includes(member);
    for (const [index, author] of authors.entries()) {
      if (author !== undefined)
        this.#coverage.count(author === member ? 'team:erased' : 'team:keptAfterDeletion');
      if (author !== member) continue;
      erase(team, index);
      authors[index] = undefined;
    }
    const saved = savedOn(round, team);
    if (hasWritten || (round.people.has(member) && this.game.tookPart.includes(member)))
      for (const [other, form] of round.forms)
        if (occupantAt(this.game, other).side === team)
          round.forms.set(
            other,
            form.map((text, index) => (text === saved[index] ? text : '')),
          );
    const late = round.late.get(team);
    for (const index of late?.keys() ?? [])
      if (lateAuthors[index] === member) [late[index], lateAuthors[index]] = [saved[index], authors[index]];
  }

  hasLateSheet(userId: string, guest?: number) {
    const round = this.#rounds.at(-1);
    return !!round && undecided(round).includes(guest ?? this.#sideOf(userId));
  }

  isHidden(key: string) {
    return this.game.hidden.includes(this.#hashOf(key));
  }

  #hashOf(key: string) {
    return hashOfText(this.#spellings.get(key) ?? key);
  }

  checkRound(number: number, entries: ScoredEntry[]) {
    const round = this.#rounds[number - 1];
    const { seats, categories } = round;
    const sheets = new Map([...seats].map((seat) => [seat, scoreSheet(round, seat)]));
    ensure(entries.length === seats.size * categories.length, 'kept', () => `round ${number} lacks sheets`);
    for (const { seat, category, text, points, penalty, isDoubled, isFavourite } of entries) {
      const [key, due] = [categories[category].keyOf(seat), sheets.get(seat).entries[category]];
      const where = () => `round ${number}, seat ${seat}, ${key || 'no entry'}`;
      const isErased = round.erased[category].has(seat) || (key && this.isHidden(key));
      if (isErased) ensure(text === '', 'hidden entry', () => `${where()} is still stored`);
      else ensure(plainKey(text) === key, 'kept', () => `${where()} is stored as "${text}"`);
      ensure(
        points + penalty === due.points,
        'score',
        () => `${where()} got ${points + penalty} points, not ${due.points}`,
      );
      const hasSigns = isDoubled === due.isDoubled && isFavourite === due.isFavourite;
      ensure(hasSigns, 'score', () => `${where()} does not show its bonuses as ${JSON.stringify(due)}`);
    }
    for (const [seat, { total }] of sheets) {
      const sum = entries.reduce((all, entry) => all + (entry.seat === seat ? entry.points : 0), 0);
      ensure(sum === total, 'score', () => `round ${number}, seat ${seat} got ${sum} in all, not ${total}`);
    }
  }

  #reach(game: Game) {
    const { stage, usedLetters } = game;
    if (stage.phase !== this.game.stage.phase) {
      this.#coverage.count(`phase:${stage.phase}`);
      if (stage.phase === 'finished') this.#coverage.count(`games:${stage.cause}`);
    }
    if (game.reopened && !this.game.reopened) this.#coverage.count('phase:reopened');
    this.seats.follow(this.game, game);
    this.game = game;
    if (usedLetters.length > this.#letters.length) {
      // In own time, one step scores a round and opens the next.
      if (game.scoredRounds === this.#rounds.length) this.#followRound();
      this.#begin(game);
    }
    this.#followRound();
  }

  #followRound() {
    const { game } = this;
    const { stage } = game;
    const round = this.#rounds.at(-1);
    if (!round || round.isScored) return;
    const isScored = game.scoredRounds === this.#rounds.length;
    if (!isLed(game)) this.#followUnled(round, isScored ? lastResult(game).round : liveRound(game), isScored);
    if (!isScored && (stage.phase === 'writing' || stage.phase === 'grace'))
      for (const { seat, hosts } of playingMembers(game)) if (!hosts) round.people.add(seat);
    this.#followComputerStop(round);
    if ((isScored || 'judging' in stage) && !round.wasOpened) this.#open(round);
    if ((isScored || 'judging' in stage) && (isScored || !round.isRevealed))
      this.#reveal(round, isScored || game.settings.scoring === 'table');
    if (isScored) this.#checkLateSheets(round);
    if (isScored && round.votes) this.#countVotes(round);
    else if (isScored)
      for (const each of round.categories) each.score(round.confirmed, this.#teaches(round, each));
    if (isScored) this.#countEffects(round);
    round.isScored = isScored;
    if (stage.phase === 'rating') {
      const is = stage.judging.ratings.flatMap(({ seat, confirmed }) => (confirmed ? seat : [])).sort();
      const due = [...round.confirmed].sort();
      ensure(is.join() === due.join(), 'confirmations', () => `seats [${is}] have confirmed, not [${due}]`);
    }
    if (stage.phase !== 'ruling') return;
    const mayStillWrite = stage.round.sheets.some(
      ({ seat, formOpen }) =>
        formOpen && !round.confirmed.has(seat) && playingMembers(game).some(({ side }) => side === seat),
    );
    for (const key of round.categories.flatMap((each) => each.merge(round.confirmed).conflicts.flat()))
      round.argued.add(key);
    if (!mayStillWrite) for (const key of round.argued) this.keys.public.add(key);
    if (round.late.size > 0) return this.#coverage.count('late:holdsRound');
    const isDisputed = round.categories.some((each) => each.merge(round.confirmed).conflicts.length > 0);
    ensure(isDisputed, 'score', () => 'the initiator is asked although nothing is disputed');
  }

  /** Without a leader, people get their sheets during the round, and time ends each wait. */
  #followUnled(round: RoundModel, played: Round | undefined, isScored: boolean) {
    const { daily, settings } = this.game;
    for (const { seat } of played?.sheets ?? []) round.seats.add(seat);
    if (daily && isScored)
      round.seats = new Set([...round.seats].filter((seat) => savedOn(round, seat).some(Boolean)));
    if (!played?.hasLapsed && !settings.autoplay) return;
    if (played?.hasLapsed) this.#coverage.count('ownTime:lapsed');
    round.mayLeaveGuests = true;
    // Somebody who is alone with guests and computers has nobody to agree with.
    const raters = new Set(playingMembers(this.game).map(({ side }) => side));
    if (!round.wasOpened || !round.categories[0].quorum)
      for (const each of round.categories) each.quorum = raters.size > 1 ? 2 : 1;
    if (isScored && !settings.autoplay) round.late.clear();
  }

  #countVotes(round: RoundModel) {
    const { daily, settings } = this.game;
    const accepted = new Set<string>();
    for (const [category, model] of round.categories.entries()) {
      const overturned = lineIds(this.#linesOf(round, category)).flatMap((line) => {
        const key = this.#keyAt(round, category, line);
        const suggested = model.standsAsSuggested(key);
        if (daily) {
          const decision = round.votes.onDay({ category, line });
          if (decision !== undefined) this.#coverage.count(decision ? 'day:accepted' : 'day:struck');
          if (decision) accepted.add(`${category} ${key}`);
          return decision === !suggested ? key : [];
        }
        const { objected, agreed, isOverturned } = round.votes.inRoom({ category, line }, suggested);
        if (objected > 0) this.#coverage.count(isOverturned ? 'room:overturned' : 'room:upheld');
        if (objected === 1 && agreed === 0) this.#coverage.count('room:alone');
        return isOverturned ? key : [];
      });
      model.scoreByVotes(overturned);
    }
    if (!daily) return;
    // Each category of the usual mix has a list. Of the simulation's pack, only the first has one.
    const listed = listedWords(round.letter).map(plainKey);
    const isMissing = (category: number, key: string) =>
      settings.packHash ? category === 0 && !listed.includes(key) : !lists[category].thingOf(key);
    const lists = this.#listsOf(this.game);
    round.isUnvouched = (category, key) => isMissing(category, key) && !accepted.has(`${category} ${key}`);
  }

  #followComputerStop(round: RoundModel) {
    const { game } = this;
    const ending = 'ending' in game.stage ? game.stage.ending : undefined;
    // A round that nobody is left to rate is scored in the same step.
    const by =
      ending?.by ?? (game.scoredRounds === this.#rounds.length ? lastResult(game)?.stopCaller : null) ?? null;
    if (by === null || round.caller !== undefined || occupantAt(game, by).kind !== 'computer') return;
    if (ending) checkComputerStop(game, ending, round.drawnAt);
    this.#coverage.count('computer:stop');
    round.caller = by;
    round.stopCaller = by;
  }

  /** The guests' sheets must be in by now. The computers' are taken over here, and may never change again. */
  #open(round: RoundModel) {
    const { game } = this;
    round.wasOpened = true;
    if (game.daily || round.seats.size > LARGEST_WITHOUT_SHARES) round.votes = new Votes();
    const isThere = (seat: number) => occupantAt(game, seat).status === 'playing';
    for (const seat of [...round.seats].filter(
      (each) => occupantAt(game, each).kind === 'guest' && isThere(each),
    )) {
      const isIn = round.typed.has(seat);
      ensure(
        isIn || round.mayLeaveGuests,
        'guests',
        () => `entries are shown before the sheet of seat ${seat} is in`,
      );
      this.#coverage.count(isIn ? 'guest:typed' : 'guest:leftOut');
    }
    const played = game.scoredRounds === this.#rounds.length ? lastResult(game).round : liveRound(game);
    for (const { seat, entries } of computerSheets(game, played)) {
      const keys = entries.map(plainKey);
      for (const text of entries) this.#spellings.set(plainKey(text), text);
      write(round, seat, entries);
      const fits = keys.every((key, at) => key === '' || round.categories[at].fitsLetter(key));
      const mayHaveGaps = round.caller !== seat || !isThere(seat);
      ensure(
        fits && (mayHaveGaps || !keys.includes('')),
        'computers',
        () => `seat ${seat} wrote [${entries}]`,
      );
      if (keys.some(Boolean)) this.#coverage.count(`computer:${game.settings.level}`);
    }
  }

  #countEffects(round: RoundModel) {
    for (const seat of round.seats)
      for (const name of effectsOn(round, seat)) this.#coverage.count(`scored:${name}`);
    const paid = round.stopCaller !== undefined && scoreSheet(round, round.stopCaller).penalty > 0;
    if (paid && round.isStopByClose) this.#coverage.count('scored:penaltyByClose');
  }

  /** Whoever has left has taken their late sheet with them. */
  #checkLateSheets(round: RoundModel) {
    const [seat] = undecided(round).filter((each) => sidesOf(this.game).has(each));
    ensure(seat === undefined, 'late sheet', () => `scored while that of seat ${seat} was undecided`);
  }

  #begin(game: Game) {
    const letter = liveRound(game)?.letter ?? '';
    ensure(!this.#letters.includes(letter), 'letters', () => `${letter} was drawn twice`);
    this.#letters.push(letter);
    const { language, form, inviteOnly, points, houseRules: rules, fresh } = game.settings;
    const categories = game.categoriesByRound.at(-1) ?? [];
    const skipped = this.#rounds.at(-1)?.isScored === false ? this.#rounds.pop() : undefined;
    const writers = playingMembers(game).filter(({ hosts }) => !hosts);
    const count = (name: string) => this.#coverage.count(name);
    if (skipped) this.#checkSkip(skipped);
    const isSame = !skipped || skipped.names.join() === categories.join();
    ensure(isSame, 'fresh', () => 'skipping the letter changed the categories');
    const earlier = this.#rounds.flatMap(({ names }) => names);
    if (checkCategories(categories, earlier, game.settings)) count('fresh:poolUsedUp');
    if (fresh > 0) count(earlier.length > 0 ? 'fresh:laterRound' : 'fresh:firstRound');
    if (inviteOnly) count('round:private');
    if (game.settings.teams > 0) count('round:teams');
    if (writers.length < playingMembers(game).length) count('round:hosted');
    if (form === 'pages' && categories.length > PAGE) count('round:pages');
    this.#rounds.push({
      seats: skipped?.seats ?? (game.settings.autoplay || game.daily ? new Set() : sidesOf(game)),
      categories: categories.map(
        (name, at) =>
          new CategoryModel({
            isOfPeople: () => this.#listsOf(this.game)[at]?.style === 'people',
            letter,
            byMajority: rules.includes('majority'),
            topic: topicOf(language, name, letter),
            memory: this.#memory,
            count,
          }),
      ),
      names: categories,
      letter,
      points,
      rules,
      drawnAt: game.activeAt,
      passed: new Set(),
      skipVotes: new Set(),
      forms: new Map(),
      earlyForms: new Set(),
      typed: new Set(),
      erased: categories.map(() => new Set()),
      authors: new Map(),
      lateAuthors: new Map(),
      people: skipped?.people ?? new Set(),
      haveReset: new Set(),
      admissions: 0,
      confirmed: new Set(),
      argued: new Set(),
      late: new Map(),
      isRevealed: false,
      isScored: false,
    });
  }

  /** It takes the initiator, or more than half of the players who are there. */
  #checkSkip({ seats, skipVotes, isSkippedByInitiator }: RoundModel) {
    this.#coverage.count('round:skipped');
    if (isSkippedByInitiator) return;
    this.#coverage.count('round:skippedByVote');
    const count = (people: { side: number }[]) => new Set(people.map(({ side }) => side)).size;
    const there = count(playingMembers(this.game).filter(({ side, absent }) => seats.has(side) && !absent));
    const votes = count(playingMembers(this.game).filter(({ side }) => skipVotes.has(side)));
    ensure(2 * votes > there, 'letters', () => `skipped by ${votes} of ${there}`);
  }

  /** Level with a winner or ahead when they were kicked, so that the kick could have bought the win. */
  #hadKickedRival(winner: number) {
    return [...this.#kicks].some(([rival, { scoredRounds, suggested }]) => {
      const then = (seat: number) => totalOf(this.#rounds.slice(0, scoredRounds), seat);
      const leads = (total: typeof then) => total(rival) > 0 && total(rival) >= total(winner);
      const wasLastRound = this.game.scoredRounds === scoredRounds + 1;
      return leads(then) || (wasLastRound && leads((seat) => then(seat) + (suggested.get(seat) ?? 0)));
    });
  }

  #teaches(round: RoundModel, category: CategoryModel) {
    const seats = [...round.seats];
    const isAlone = seats.filter((seat) => lastResult(this.game)?.round.acted.includes(seat)).length < 2;
    const index = round.categories.indexOf(category);
    const named = seats.filter((seat) => !round.erased[index].has(seat));
    return (key: string) =>
      !isAlone && !this.isHidden(key) && named.some((seat) => category.keyOf(seat) === key);
  }

  #admitted({ userId, action }: Deed) {
    if (action.type !== 'join' || !this.game.settings.inviteOnly || findMember(this.game, userId)) return;
    this.#coverage.count('checked:invitations');
    ensure(action.invited, 'private game', () => `${userId} joined without an invitation`);
  }

  #reveal(round: RoundModel, toAll: boolean) {
    round.isRevealed = true;
    const { game } = this;
    const hasComputers = game.addedSides.some(
      ({ kind, status }) => kind === 'computer' && status === 'playing',
    );
    // Somebody who only hosts, or has done nothing in the round, is no rival who would object.
    const { acted = [] } = liveRound(game) ?? lastResult(game)?.round ?? {};
    const present = playingMembers(game).filter(
      ({ seat, side }) => acted.includes(seat) && round.seats.has(side),
    );
    const isAlone = hasComputers && new Set(present.map(({ side }) => side)).size < 2;
    const listed = game.daily && game.settings.packHash ? listedWords(round.letter) : [];
    const lists = this.#listsOf(game);
    for (const [at, category] of round.categories.entries()) {
      category.reveal(
        (text) =>
          (isAlone || !!game.daily) &&
          !listed.includes(text) &&
          !lists[at]?.thingOf(text) &&
          !!lists[at]?.doubtAbout(text),
      );
      for (const key of category.keys) {
        this.keys.rated.add(key);
        if (toAll) this.keys.public.add(key);
        if (!category.isSuggestedValid(key)) this.keys.unfit.add(key);
      }
    }
  }

  #note({ userId, action, arrivedAt, isModerator }: Deed, after: Game) {
    const rivals = after.members.filter(({ seat }) => after.tookPart.includes(seat));
    if (action.type === 'hide' && new Set(rivals.map(({ side }) => side)).size > 1)
      this.#memory.remove((key) => action.hashes.includes(this.#hashOf(key)) && !this.isHidden(key));
    // Without a leader, a round is corrected while the next is under way.
    const isCorrection = action.type === 'correct' || (action.type === 'strike' && action.fix);
    const round = isCorrection ? this.#rounds.findLast(({ isScored }) => isScored) : this.#rounds.at(-1);
    if (!round) return;
    const { stage } = this.game;
    const { categories, confirmed } = round;
    const { seat: member = -1, side: seat = -1 } =
      findMember(this.game, userId) ?? findMember(after, userId) ?? {};
    switch (action.type) {
      case 'open':
        if (stage.phase !== 'writing') round.earlyForms.delete(member);
        else if (action.guest === undefined) round.earlyForms.add(member);
        return (
          action.guest === undefined &&
          round.forms.set(
            member,
            categories.map((each) => each.textOf(seat)),
          )
        );
      case 'submit':
        return this.#submit(round, member, action, after);
      case 'finishTyping':
        return round.typed.add(action.guest);
      case 'leave':
        if (seat !== member) round.earlyForms.delete(member);
        return round.forms.delete(member);
      case 'hurry':
        return this.#noteGoingOn(round);
      case 'remove':
        return this.#withdraw(round, action.seat);
      case 'pass':
        round.earlyForms.delete(member);
        return round.passed.add(seat);
      case 'stop':
        return this.#stop(round, member, arrivedAt ?? after.activeAt);
      case 'close':
        return this.#noteGoingOn(round) || this.#close(round, member, arrivedAt ?? after.activeAt, after);
      case 'takeOver':
        // A moderator gets back in even after a kick.
        return this.#kicks.delete(member);
      case 'skip':
        round.isSkippedByInitiator = member === this.game.initiator;
        return round.skipVotes.add(seat);
      case 'admit':
        return this.#decideLate(round, action.seat, action.yes);
      case 'admitAll':
        for (const sheet of liveRound(this.game).late) {
          // One's own sheet may be left for a rival to decide.
          const isLeft =
            sheet.seat === seat &&
            'round' in after.stage &&
            after.stage.round.late.some((each) => each.seat === seat);
          if (sheet.number <= action.upTo && !isLeft) this.#decideLate(round, sheet.seat, true);
        }
        return;
      case 'kick':
        return this.#kick(round, findMember(this.game, action.target.userId)?.seat ?? -1);
      case 'confirm': {
        const isUnseen = action.seen !== undefined && action.seen < round.admissions;
        ensure(!isUnseen, 'confirmations', () => `seat ${seat} confirmed a panel that lacks a sheet`);
        const share = 'judging' in stage && stage.judging.ratings.find((each) => each.seat === seat)?.share;
        round.votes?.confirm(seat, share || []);
        return confirmed.add(seat);
      }
      case 'rateDay':
        if (isModerator) round.votes.rule(action, action.valid);
        else round.votes.cast(member, action, action.valid);
        return this.#countVotes(round);
      case 'finishRating':
        return confirmed.add(seat);
      case 'mark':
        return this.#mark(
          round,
          userId,
          categories[action.category],
          this.#pressOf(round, action.category, action.change),
        );
      case 'correct':
        return this.#correct(
          round,
          seat,
          categories[action.category],
          this.#pressOf(round, action.category, action.change),
        );
      case 'strike':
        return this.#strike(round, userId, action);
      case 'favour':
        return this.#favour(round, userId, action);
      case 'rule':
        return categories[action.question.category].rule(
          this.#keysOf(round, action.question),
          action.yes,
          seat,
        );
      case 'undoRuling':
        return categories[action.question.category]?.rule(this.#keysOf(round, action.question));
      case 'ruleRest':
        for (const category of categories) {
          if (action.side === 'own') category.ruleAsRated(confirmed, seat);
          else category.ruleRest(confirmed, action.side === 'suggestions');
        }
    }
  }

  #decideLate(round: RoundModel, writer: number, yes: boolean) {
    const { categories, confirmed, late } = round;
    const entries = late.get(writer) ?? [];
    late.delete(writer);
    this.#coverage.count(yes ? 'late:admitted' : 'late:declined');
    if (!yes) return;
    round.authors.set(writer, round.lateAuthors.get(writer) ?? []);
    round.isRevealed = false;
    const before = categories.map((each) => ({ own: each.keyOf(writer), all: each.keys }));
    for (const [index, each] of categories.entries()) {
      // A hidden or erased entry cannot be seen in the form, so it stays unless something is typed in its place.
      const isUnseen = this.isHidden(each.keyOf(writer)) || round.erased[index].has(writer);
      if (isUnseen && !entries[index]) continue;
      round.erased[index].delete(writer);
      each.write(writer, entries[index] ?? '');
    }
    if (!('judging' in this.game.stage)) return;
    round.admissions += 1;
    const isAtTable = this.game.settings.scoring === 'table';
    this.#reveal(round, isAtTable);
    for (const seat of new Set([...confirmed, ...categories[0].unseen.keys()])) {
      const news = categories.filter((each, index) => {
        const key = each.keyOf(writer);
        if (key === '' || key === before[index].own) return false;
        return seat === writer ? isAtTable || each.isMarkedDown(seat) : !before[index].all.includes(key);
      });
      if (news.length === 0) continue;
      if (confirmed.delete(seat)) for (const each of categories) each.unseen.set(seat, new Map());
      for (const each of news) each.unseen.get(seat).set(each.keyOf(writer), null);
    }
  }

  /** After the usual ten seconds, only a form that was opened before Stop and is not yet sent counts. */
  #hasGrace(round: RoundModel, member: number) {
    const { stage, settings } = this.game;
    if (stage.phase !== 'grace' || !stage.extension?.hasBegun) return member !== round.caller;
    const isUnset = settings.graceSeconds === 10 && !settings.isGraceChosen;
    ensure(isUnset && round.caller !== undefined, 'in time', () => 'the grace was extended without cause');
    const isEarly = member !== round.caller && round.earlyForms.has(member);
    this.#coverage.count(isEarly ? 'extension:inTime' : 'extension:late');
    return isEarly;
  }

  #submit(round: RoundModel, member: number, action: ActionOf<'submit'>, after: Game) {
    const { game } = this;
    const { phase } = game.stage;
    const side = action.guest ?? occupantAt(game, member).side;
    const hasTime = phase === 'writing' && sheetOf(game.stage.round, side)?.clock?.state !== 'over';
    const isInTime = hasTime || (phase === 'grace' && this.#hasGrace(round, member));
    if (action.guest === undefined) round.earlyForms.delete(member);
    const late = isInTime ? undefined : round.late.get(side);
    const saved = late ?? savedOn(round, side);
    const isTeam = occupantAt(game, side).kind === 'team';
    const authors = [...((late ? round.lateAuthors : round.authors).get(side) ?? [])];
    const entries = isTeam
      ? this.#merged(round, member, action, saved, authors)
      : entriesAfter(action, saved, game.settings.form === 'pages');
    if (side !== member) this.seats.wrote(side, entries);
    if (action.guest === undefined) {
      (isInTime ? round.authors : round.lateAuthors).set(side, authors);
      if (
        isTeam &&
        phase === 'grace' &&
        isInTime &&
        occupantAt(game, round.caller ?? member).side === side &&
        round.caller !== undefined
      )
        this.#coverage.count('team:graceAfterOwnStop');
      if (!isInTime) return round.late.set(side, entries);
      const [waiting, itsAuthors] = [round.late.get(side), round.lateAuthors.get(side)];
      for (const index of waiting?.keys() ?? [])
        if (entries[index] !== saved[index])
          [waiting[index], itsAuthors[index]] = [entries[index], authors[index]];
      return write(round, side, entries);
    }
    ensure(typistOf(game, side).seat === member, 'guests', () => `seat ${member} typed for another’s guest`);
    if (round.wasOpened) return round.late.set(side, entries);
    ensure(after.stage.phase === phase, 'guests', () => `the sheet of seat ${side} was not shown back`);
    if (phase === 'writing' && entries.includes('')) round.typed.delete(side);
    else round.typed.add(side);
    return write(round, side, entries);
  }

  /** A team's sheet takes only the fields that this member changed, and only where they saw what they replace. */
  #merged(round: RoundModel, member: number, action: ActionOf<'submit'>, saved: string[], authors: number[]) {
    const shown = (round.forms.get(member) ?? saved.map(() => '')).map((text) =>
      round.wasOpened && this.isHidden(plainKey(text)) ? '' : text,
    );
    const own = entriesAfter(action, shown, this.game.settings.form === 'pages');
    round.forms.set(member, own);
    const entries = saved.map((text, index) => {
      if (own[index] === shown[index] || own[index] === text) return text;
      if (text !== '' && text !== shown[index]) {
        this.#coverage.count('team:clash');
        return text;
      }
      authors[index] = own[index] === '' ? undefined : member;
      return own[index];
    });
    if (entries.some((text, index) => text !== own[index])) this.#coverage.count('team:merged');
    return entries;
  }

  /** Returns whether the round was waiting for guests. */
  #noteGoingOn(round: RoundModel) {
    const isTyping = this.game.stage.phase === 'typing';
    round.mayLeaveGuests ||= isTyping;
    return isTyping;
  }

  #stop(round: RoundModel, member: number, at: number) {
    const seat = occupantAt(this.game, member).side;
    const { rules, drawnAt, categories } = round;
    ensure(!rules.includes('no-stop'), 'stop', () => 'called in a game without Stop');
    ensure(
      categories.every((each) => each.keyOf(seat)),
      'stop',
      () => 'called with a gap in the sheet',
    );
    if (rules.includes('late-stop')) {
      ensure(at - drawnAt >= LATE_STOP_MS, 'stop', () => `called after only ${at - drawnAt} ms`);
      this.#coverage.count('stop:late');
    }
    round.caller = member;
    round.stopCaller = seat;
  }

  /** Under a rule on Stop it is a playing initiator's Stop. If it is their only way on, the others get time instead. */
  #close(round: RoundModel, member: number, at: number, after: Game) {
    const seat = occupantAt(this.game, member).side;
    const isBound = round.seats.has(seat) && round.rules.some((rule) => rule.includes('stop'));
    if (after.stage.phase === 'writing') {
      const isOnlyWay = round.passed.has(seat) && after.settings.timeoutSeconds === null;
      ensure(isBound && isOnlyWay && after.hurry, 'stop', () => 'Close round did not end the writing');
      return this.#coverage.count('stop:closeHurries');
    }
    round.caller = member;
    round.isStopByClose = isBound;
    if (isBound) this.#stop(round, member, at);
  }

  #mark(round: RoundModel, userId: string, category: CategoryModel, press: Press) {
    const seat = this.#sideOf(userId);
    const struck = 'strike' in press ? [press.strike] : 'struckAre' in press ? press.struckAre : [];
    for (const key of struck) this.struck.add(`${this.raterOf(userId)} ${key}`);
    if (this.game.settings.scoring !== 'table') return category.rate(seat, press);
    const changes = category.rateAtTable(press);
    const loses = (side: number) =>
      changes.some(
        ({ seat, from, to }) =>
          seat === side && (to === 'struck' || worth(to, round.points) < worth(from, round.points)),
      );
    const isAsked = (side: number) => (round.haveReset.has(seat) ? loses(side) : changes.length > 0);
    const others = [...round.confirmed].filter((each) => each !== seat && isAsked(each));
    for (const each of others) round.confirmed.delete(each);
    for (const { unseen } of round.categories)
      for (const each of unseen.keys()) if (each !== seat && isAsked(each)) unseen.delete(each);
    if (others.length === 0) return;
    this.#coverage.count('round:resetAtTable');
    round.haveReset.add(seat);
  }

  #correct(round: RoundModel, seat: number, category: CategoryModel, press: Press) {
    const effects = () =>
      [...round.seats].flatMap((each) => effectsOn(round, each).map((name) => `${name} ${each}`));
    const before = effects();
    category.correct(press, seat, this.#teaches(round, category));
    const now = effects();
    for (const effect of [...before, ...now].filter((each) => before.includes(each) !== now.includes(each)))
      if (!effect.includes('+')) this.#coverage.count(`corrected:${effect.split(' ')[0]}`);
  }

  /** The overview's menu leaves alone each category in which it changes nothing. */
  #strike(round: RoundModel, userId: string, { among, struck, fix }: ActionOf<'strike'>) {
    const seat = this.#sideOf(userId);
    if (round.votes && !fix) return this.#vote(round, userId, among, struck);
    for (const [index, category] of round.categories.entries()) {
      const [offered, struckAre] = [among, struck].map((refs) =>
        refs.flatMap((ref) => (ref.category === index && this.#keyAt(round, index, ref.line)) || []),
      );
      const changed = offered.filter((key) => category.isValidFor(seat, key) === struckAre.includes(key));
      if (changed.length === 0) continue;
      const press = { among: changed, struckAre: struckAre.filter((key) => changed.includes(key)) };
      this.#coverage.count(`struck:${fix ? 'correcting' : this.game.settings.scoring}`);
      if (fix) this.#correct(round, seat, category, press);
      else this.#mark(round, userId, category, press);
    }
  }

  #vote(round: RoundModel, userId: string, among: LineRef[], struck: LineRef[]) {
    for (const { category, line } of among) {
      const isStruck = struck.some((each) => each.category === category && each.line === line);
      round.votes.cast(this.#sideOf(userId), { category, line }, !isStruck);
      if (isStruck) this.struck.add(`${this.raterOf(userId)} ${this.#keyAt(round, category, line)}`);
    }
  }

  #favour(round: RoundModel, userId: string, { favourite }: ActionOf<'favour'>) {
    const { categories, rules } = round;
    const seat = this.#sideOf(userId);
    for (const category of categories) category.pick(seat);
    if (!favourite) return;
    const [category, key] = [
      categories[favourite.category],
      this.#keyAt(round, favourite.category, favourite.line),
    ];
    const isFit =
      rules.includes('favourite') && category.isValidFor(seat, key) && category.keyOf(seat) !== key;
    ensure(isFit, 'favourite', () => `seat ${seat} could pick ${key}`);
    category.pick(seat, key);
    this.picked.add(`${this.raterOf(userId)} ${key}`);
  }

  #sideOf(userId: string) {
    return findMember(this.game, userId)?.side ?? -1;
  }

  /** A person's guests go with them. One who has had no sheet yet was nobody's rival. */
  #kick(round: RoundModel, seat: number) {
    const guests = occupants(this.game).filter(
      ({ sponsor, status }) => sponsor === seat && status === 'playing',
    );
    if (guests.length > 0) this.#coverage.count('guest:kickedWithSponsor');
    const hadSheet = guests.filter((guest) => this.#rounds.some(({ seats }) => seats.has(guest.seat)));
    for (const each of [seat, ...hadSheet.map((guest) => guest.seat)]) this.#withdraw(round, each);
  }

  /** A kick voids the sheet of the round under way, and a rating that is not yet closed. */
  #withdraw(round: RoundModel, seat: number) {
    const { phase } = this.game.stage;
    if (this.#kicks.has(seat)) return;
    const isRated = phase === 'rating' || phase === 'ruling';
    const suggested = [...(isRated ? round.seats : [])].map(
      (each) =>
        [
          each,
          round.categories.reduce(
            (sum, category) => sum + worth(category.suggestedFor(each), round.points),
            0,
          ),
        ] as const,
    );
    this.#kicks.set(seat, { scoredRounds: this.game.scoredRounds, suggested: new Map(suggested) });
    if (round.isScored) return;
    round.forms.delete(seat);
    round.earlyForms.delete(seat);
    const { kind, side = seat } = occupantAt(this.game, seat);
    if (side !== seat) this.#coverage.count('team:kicked');
    if (!round.seats.has(seat)) return;
    this.#coverage.count(`voided:${kind === 'person' ? phase : kind}`);
    if (round.seats.size > 1) round.seats.delete(seat);
    round.late.delete(seat);
    write(round, seat, []);
    if (phase !== 'rating') return;
    round.confirmed.delete(seat);
    round.votes?.drop(seat);
    for (const category of round.categories) category.dropRating(seat);
  }

  #linesOf(round: RoundModel, category: number) {
    const { stage } = this.game;
    return (
      ('judging' in stage && !round.isScored ? stage.judging.lines : lastResult(this.game)?.lines)?.[
        category
      ] ?? []
    );
  }

  #keyAt(round: RoundModel, category: number, line: number) {
    const [writer = -1] = this.#linesOf(round, category)[line]?.writers ?? [];
    return round.categories[category]?.keyOf(writer) ?? '';
  }

  #keysOf(round: RoundModel, { category, line, other }: Question) {
    return (other === null ? [line] : [line, other]).map((id) => this.#keyAt(round, category, id));
  }

  #pressOf(round: RoundModel, category: number, change: Change): Press {
    const keysAt = (lines: number[]) => lines.map((line) => this.#keyAt(round, category, line));
    if ('struck' in change)
      return { struckAre: keysAt(change.struck), among: keysAt(lineIds(this.#linesOf(round, category))) };
    const key = this.#keyAt(round, category, change.line);
    if (change.to === 'struck') return { strike: key };
    return change.to === 'alone'
      ? { alone: key }
      : { link: key, to: this.#keyAt(round, category, change.to.partner) };
  }
}

function isLed({ settings }: Game) {
  return settings.pace === 'live' && !settings.autoplay;
}

function figuresOf(rounds: RoundModel[], seat: number) {
  const marks = rounds.flatMap((round) =>
    scoreSheet(round, seat).entries.map(({ mark }, index) => ({ category: round.names[index], mark })),
  );
  return {
    rounds: rounds.length,
    standardPoints: marks.reduce((sum, { mark }) => sum + worth(mark, STANDARD), 0),
    solos: marks.filter(({ mark }) => mark === 'solo').length,
    marks,
  };
}

function savedOn({ categories, erased }: RoundModel, side: number) {
  return categories.map((each, index) => (erased[index].has(side) ? '' : each.textOf(side)));
}

function totalOf(rounds: RoundModel[], seat: number) {
  return rounds.reduce((sum, round) => sum + scoreSheet(round, seat).total, 0);
}

/** A page changes its own five entries. Otherwise a form has all, those past the fourth of many in its box. */
function entriesAfter({ form, page = 0 }: ActionOf<'submit'>, saved: string[], hasPages: boolean) {
  if (hasPages)
    return saved.map((old, index) => (Math.floor(index / PAGE) === page ? form.fields[index % PAGE] : old));
  const boxed = form.box.split('\n').map((line) => line.slice(line.indexOf(':') + 1).trim());
  return [...form.fields.slice(0, saved.length > PAGE ? PAGE - 1 : PAGE), ...boxed].slice(0, saved.length);
}

/** The seats whose late sheet says something that their saved one does not. */
function undecided(round: RoundModel) {
  return [...round.late]
    .filter(([seat, entries]) =>
      savedOn(round, seat).some((text, index) => plainKey(entries[index] ?? '') !== plainKey(text)),
    )
    .map(([seat]) => seat);
}

function write(round: RoundModel, seat: number, entries: string[]) {
  round.isRevealed = false;
  for (const [index, category] of round.categories.entries()) category.write(seat, entries[index] ?? '');
}
