import { describe, expect, test } from 'vitest';
import { listsFor } from '../../src/app/answers/index.ts';
import { decide } from '../../src/game/decide.ts';
import { scoredEntries } from '../../src/game/record.ts';
import { seatResults } from '../../src/game/results.ts';
import { lastResult } from '../../src/game/roster.ts';
import { keyOf } from '../../src/game/text/key.ts';
import { viewFor } from '../../src/game/view/game-view.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { person, Scenario } from './scenario.ts';

const [real] = await listsFor('en', ['City']);
const ALPHABET = 'ABCDEFGHIJKLMNOPRSTUVWZ';

/** Gives computers the one answer "Aberg" for A, "Bberg" for B and so on, and has no opinion on any entry. */
const listOf = (ending: string) => ({
  ...real,
  doubtAbout: () => undefined,
  nearMissOf: () => undefined,
  thingOf: () => undefined,
  wellKnownFor: (letter) => [letter + ending],
  famousFor: (letter) => [letter + ending],
});

/** Ada against a hard computer, which the seeds of these tests let fill every category that has a list. */
class Contest extends Scenario {
  lists;
  scored = [];

  constructor(endings: (string | undefined)[], options = {}, players = 1) {
    const categories = endings.map((_, index) => `Topic ${ALPHABET[index]}`).join();
    super(players, { categories, letters: ALPHABET, computers: 1, level: 'hard', ...options });
    this.lists = endings.map((ending) => ending && listOf(ending));
  }

  attempt(name, action) {
    const actor = { ...person(name), moderator: false };
    const advice = { lists: this.lists, precedents: [] };
    const { game, refusal } = decide(this.game, action, { actor, now: this.now, rulesOf, advice });
    this.game = game;
    const result = lastResult(game);
    if (result) this.scored[result.round.number - 1] = scoredEntries(result);
    return refusal?.code;
  }

  /** Plays a round as far as the rating. A `*` stands for the letter. */
  written(...entries: string[]) {
    const { letter } = this.start().game.stage.round;
    return this.write('Ada', ...entries.map((entry) => entry.replace('*', letter))).say('pass', 'Ada');
  }

  played(rounds: number, ...entries: string[]) {
    for (let round = 0; round < rounds; round++) this.written(...entries).say('confirm', 'Ada');
    return this;
  }

  correct(entry: string, to) {
    const { round, lines } = lastResult(this.game);
    const line = lines[0].findIndex(({ key }) => key === keyOf(entry));
    return this.act('Ada', { type: 'correct', round: round.number, category: 0, change: { line, to } });
  }

  get view() {
    return viewFor(this.game, { ...person('Ada'), moderator: false });
  }

  get result() {
    return seatResults(this.game, this.scored.flat()).find(({ seat }) => seat === 0);
  }
}

describe.each(['silent', 'table'])('overruling, with %s scoring', (scoring) => {
  const rated = (entry: string) =>
    new Contest(['berg', undefined], { scoring, rounds: 1, rules: 'alliteration' }).written(
      entry,
      'Anything',
    );

  test.each([
    ['making an own struck entry valid', 'Zurich', ['Zurich', 'Unique'], true],
    ['parting an own duplicate', 'The Aberg', ['The Aberg', 'Unique'], true],
    ['striking a computer’s entry', 'Athens', ['Aberg', 'Invalid'], true],
    ['striking a computer’s entry beside an own gap', '', ['Aberg', 'Invalid'], true],
    ['striking an own entry', 'Athens', ['Athens', 'Invalid'], false],
    ['joining an own entry to a computer’s', 'Athens', ['Athens', 'Duplicate', 'Aberg'], false],
    ['striking what both wrote', 'Aberg', ['Aberg', 'Invalid'], false],
  ])('%s', (_, entry, press, overrules) => {
    const contest = rated(entry);
    expect(contest.view).toMatchObject({ isRecordAtStake: true, marks: { overrules: false } });
    expect(contest.press('Ada', press).view.marks.overrules).toBe(overrules);
    expect(contest.say('confirm', 'Ada').game.contest).toMatchObject([{ overruled: overrules }]);
    if (overrules)
      expect(contest.result).toMatchObject({ level: 'hard', beatComputers: false, contestScore: null });
  });

  test('a change that is taken back costs nothing', () => {
    const contest = rated('Ann Arbor').press('Ada', ['Aberg', 'Invalid']).press('Ada', ['Aberg', 'Unique']);
    expect(contest.say('confirm', 'Ada').result).toMatchObject({ beatComputers: true, contestScore: 10 });
  });

  test('Correct can restore the record, and can cost it', () => {
    const contest = rated('Ann Arbor').press('Ada', ['Aberg', 'Invalid']).say('confirm', 'Ada');
    expect(contest.correct('Aberg', 'alone').result).toMatchObject({ beatComputers: true, contestScore: 10 });
    expect(contest.correct('Aberg', 'struck').result).toMatchObject({
      beatComputers: false,
      contestScore: null,
    });
    expect(contest.view.lastMarks.overrules).toBe(true);
  });

  test('a loss in one category hides no gain in another', () => {
    const contest = rated('Zurich')
      .press('Ada', ['Zurich', 'Unique'])
      .press('Ada', ['Anything', 'Invalid'], 1);
    expect(contest.view.marks.overrules).toBe(true);
  });
});

describe('overruling', () => {
  test('in one round costs the whole game, and later rounds warn no more', () => {
    const contest = new Contest(['berg'], { rounds: 2 }).written('Athens');
    contest.press('Ada', ['Aberg', 'Invalid']).say('confirm', 'Ada').written('Berlin');
    expect(contest.view.isRecordAtStake).toBe(false);
    expect(contest.say('confirm', 'Ada').result).toMatchObject({
      place: 1,
      beatComputers: false,
      contestScore: null,
    });
  });

  test('goes by the game’s own points too', () => {
    const contest = new Contest(['berg'], { points: '1/2/50' }).written('Athens');
    expect(contest.press('Ada', ['Athens', 'Duplicate', 'Aberg']).view.marks.overrules).toBe(true);
  });

  test('is not seen in a Stop penalty that moves to another entry', () => {
    const contest = new Contest(['berg', 'dorf', 'heim', 'bach'], { rules: 'stop-penalty' }).start();
    contest.write('Ada', 'Athens', 'Aachen', 'Ankara', 'Aberg').say('stop', 'Ada');
    // As if the lists had doubted it.
    contest.game.stage.judging.suggested[1] = [null];
    contest.game.stage.round.contest.suggested[1] = [null];
    expect(contest.press('Ada', ['Athens', 'Invalid']).view.marks.overrules).toBe(false);
  });

  test('applies to a team, and not where a second person has a sheet of their own', () => {
    const struck = (options) => {
      const contest = new Contest(['berg'], { rounds: 1, ...options }, 2);
      if (options.teams) contest.act('Bob', { type: 'switchTeam', team: contest.game.members[0].side });
      contest
        .start()
        .write('Bob', 'Athens')
        .say('pass', ...(options.teams ? ['Ada'] : ['Ada', 'Bob']));
      return contest.press('Ada', ['Aberg', 'Invalid']).view;
    };
    expect(struck({ teams: 2 })).toMatchObject({ isRecordAtStake: true, marks: { overrules: true } });
    expect(struck({})).toMatchObject({ isRecordAtStake: false, marks: { overrules: false } });
  });

  test('means nothing without computers', () => {
    const contest = new Contest(['berg'], { computers: 0, rounds: 1 }).written('Zurich');
    expect(contest.press('Ada', ['Zurich', 'Solo']).view.isRecordAtStake).toBe(false);
    expect(contest.say('confirm', 'Ada').game.contest).toEqual([]);
  });
});

describe('a win against a level', () => {
  /** The lists doubt every entry with "land". */
  const withBob = (options = {}) => {
    const contest = new Contest(['berg', 'dorf'], { rounds: 1, ...options }, 2);
    const doubtAbout = (entry) => (entry.includes('land') ? { kind: 'unknown' } : undefined);
    contest.lists = contest.lists.map((list) => ({ ...list, doubtAbout }));
    return contest;
  };
  const suggestionFor = ({ game: { stage } }, entry) =>
    stage.judging.suggested[0][stage.judging.lines[0].findIndex(({ text }) => text === entry)];

  test('is contested by the computers while a friend does nothing', () => {
    const contest = withBob({ grace: 0 }).start().write('Ada', 'Ananaland', 'Athens').say('stop', 'Ada');
    expect(suggestionFor(contest, 'Ananaland')).toBeNull();
    expect(contest.view.isRecordAtStake).toBe(true);
  });

  test.each([
    [true, true],
    [false, false],
  ])('by a doubted entry, with a rival who rates: %s, counts: %s', (rates, counts) => {
    const contest = withBob({ rules: 'alliteration' }).start().write('Bob', '');
    contest.write('Ada', 'Aland Aland', 'Athens').say('pass', 'Ada', 'Bob').say('confirm', 'Ada');
    contest.say(...(rates ? ['confirm', 'Bob'] : ['finishRating', 'Ada']));
    expect(contest.result).toMatchObject({ place: 1, beatComputers: counts });
  });

  test('is not decided by a category that computers cannot answer', () => {
    const resultOf = (entry) =>
      new Contest(['berg', undefined], { rounds: 1, rules: 'alliteration' }).played(1, entry, 'Anything')
        .result;
    expect(resultOf('Athens')).toMatchObject({ place: 1, beatComputers: false, contestScore: 10 });
    expect(resultOf('Ann Arbor').beatComputers).toBe(true);
  });
});

describe('what a game counts for a personal best', () => {
  const THREE = ['berg', 'dorf', 'heim'];
  const OWN = ['*ville', '*town', '*field'];

  test('is its total up to 30 entries, and is scaled down beyond', () => {
    const [short, long] = [2, 20].map(
      (rounds) => new Contest(THREE, { rounds }).played(rounds, ...OWN).result,
    );
    expect(short.contestScore).toBe(short.points);
    expect(long.contestScore).toBe(Math.round(long.points / 2));
  });

  test.each([
    ['a category that computers cannot answer', ['berg', undefined], {}],
    ['a second category with the same answers', ['berg', 'berg'], {}],
    ['the points of house rules', ['berg'], { points: '100/100/100', rules: 'alliteration' }],
  ])('leaves out %s', (_, endings, options) => {
    const { result } = new Contest(endings, { rounds: 1, ...options }).played(1, 'Ann Arbor', 'Athens');
    expect(result.score).toBeGreaterThan(10);
    expect(result.contestScore).toBe(10);
  });

  test('counts in a game that was lost, but not without a point', () => {
    const resultOf = (entry) => new Contest(THREE, { rounds: 1 }).played(1, entry).result;
    expect(resultOf('Athens')).toMatchObject({ beatComputers: false, contestScore: 10 });
    expect(resultOf('').contestScore).toBeNull();
  });

  test.each([
    [15, 0, true],
    [14, 0, false],
    [23, 2, true],
    [23, 3, false],
  ])('with %i letters and %i skips, it counts: %s', (letters, skips, counts) => {
    const contest = new Contest(['berg'], { rounds: 1, letters: ALPHABET.slice(0, letters) }).start();
    for (let drawn = 1; drawn <= skips; drawn++)
      contest.act('Ada', { type: 'skip', round: 1, lettersDrawn: drawn, draw: 0 });
    contest.write('Ada', `${contest.game.stage.round.letter}ville`).say('pass', 'Ada').say('confirm', 'Ada');
    expect(contest.result.contestScore !== null).toBe(counts);
  });

  test('is nothing for a team, or beside a guest', () => {
    const team = new Contest(['berg'], { rounds: 1, teams: 2 }).played(1, 'Athens');
    expect(team.result).toMatchObject({ points: 10, contestScore: null });

    const contest = new Contest(['berg'], { rounds: 1 })
      .act('Ada', { type: 'addGuest', name: 'Gus' })
      .written('Athens');
    const guest = contest.game.addedSides.find(({ kind }) => kind === 'guest').seat;
    contest.act('Ada', { type: 'submit', round: 1, guest, form: { size: 5, fields: ['Aachen'], box: '' } });
    contest.act('Ada', { type: 'finishTyping', round: 1, guest }).say('confirm', 'Ada');
    expect(contest.result).toMatchObject({ points: 10, contestScore: null });
  });
});
