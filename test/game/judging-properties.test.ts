import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../support/arbitraries.ts';
import { NAMES, type Press, type Scenario, written } from './scenario.ts';

/** Spellings, each with the line it belongs to. */
const LINE_OF: Record<string, string> = {
  Köln: 'Köln',
  KÖLN: 'Köln',
  koln: 'koln',
  Kiel: 'Kiel',
  'The Kiel': 'The Kiel',
  Kassel: 'Kassel',
  Bonn: 'Bonn',
};

const rating = fc.record({
  presses: fc.array(
    fc.tuple(fc.nat(4), fc.constantFrom('Invalid', 'Unique', 'Duplicate', 'Duplicate'), fc.nat(4)),
    { maxLength: 5 },
  ),
  confirmed: fc.boolean(),
});
const rounds = fc.array(fc.record({ entry: fc.constantFrom(...Object.keys(LINE_OF), ''), rating }), {
  minLength: 1,
  maxLength: 5,
  size: 'max',
});
type Round = typeof rounds extends fc.Arbitrary<infer Value> ? Value : never;
const answers = fc.infiniteStream(fc.boolean());

/** A rating as on paper: the valid lines, each with the name of its group. */
type Paper = Map<string, string>;

function suggestionFor(lines: string[]): Paper {
  const alike: Record<string, string> = { koln: 'Köln', 'The Kiel': 'Kiel' };
  return new Map(lines.filter((line) => line !== 'Bonn').map((line) => [line, alike[line] ?? line]));
}

/** Plays up to the merge. Ada, who finishes the rating, writes Kassel, so that there is something to rate. */
function rate(round: Round, raters = round.map((_, index) => index)) {
  const entries = ['Kassel', ...round.map(({ entry }) => entry)];
  const lines = [...new Set(entries.flatMap((entry) => LINE_OF[entry] ?? []))];
  const game = written(entries, { letters: 'K' });
  const votes = [suggestionFor(lines)];
  for (const [position, index] of raters.entries()) {
    const { presses, confirmed } = round[index].rating;
    const paper = suggestionFor(lines);
    for (const [step, [first, mark, second]] of presses.entries()) {
      const [line, partner] = [lines[first % lines.length], lines[second % lines.length]];
      const group = mark === 'Duplicate' && line !== partner ? paper.get(partner) : undefined;
      const press: Press = group ? [line, mark, partner] : [line, mark === 'Invalid' ? mark : 'Unique'];
      game.press(NAMES[position + 1], press);
      if (mark === 'Invalid') paper.delete(line);
      else paper.set(line, group ?? `own ${step}`);
    }
    if (confirmed) game.say('confirm', NAMES[position + 1]);
    if (confirmed || presses.length > 0) votes.push(paper);
  }
  return { game: game.say('finishRating', 'Ada'), entries, lines, votes };
}

function ruleAll(game: Scenario, stream: Iterator<boolean>) {
  const rulings = new Map<string, boolean>();
  while (game.phase === 'ruling') {
    const [question] = game.questions;
    const about = topic(...question.split(' = ').map((text) => LINE_OF[text]));
    expect(rulings.has(about), `${about} is asked twice`).toBe(false);
    const yes = stream.next().value;
    rulings.set(about, yes);
    game.rule(yes);
  }
  return rulings;
}

const topic = (...lines: string[]) => lines.toSorted().join(' = ');

test('points are those of an independent statement of the rules, whatever is pressed and ruled', () => {
  let ruled = 0;
  fc.assert(
    fc.property(rounds, answers, (round, stream) => {
      const { game, entries, lines, votes } = rate(round);
      const rulings = ruleAll(game, stream);
      ruled += rulings.size;
      const answer = (about: string, given: boolean[], withoutVotes: boolean) => {
        if (new Set(given).size === 2) return rulings.get(about);
        expect(rulings.has(about), `${about} is undisputed`).toBe(false);
        return given[0] ?? withoutVotes;
      };
      const valid = lines.filter((line) =>
        answer(
          line,
          votes.map((vote) => vote.has(line)),
          false,
        ),
      );
      const areSame = (a: string, b: string) => {
        const given = votes.filter((vote) => vote.has(a) && vote.has(b));
        return answer(
          topic(a, b),
          given.map((vote) => vote.get(a) === vote.get(b)),
          false,
        );
      };
      const counted = entries.map((entry) => LINE_OF[entry]).map((line) => valid.includes(line) && line);
      const expected = counted.map((line, seat) => {
        if (!line) return 0;
        const others = counted.filter((other, at): other is string => at !== seat && other !== false);
        if (others.length === 0) return 20;
        return others.some((other) => other === line || areSame(line, other)) ? 5 : 10;
      });
      expect(game.points).toEqual(expected);
    }),
    SEEDED,
  );
  expect(ruled).toBeGreaterThan(SEEDED.numRuns);
});

test('merging depends neither on the order of the ratings nor on who gave which', () => {
  const shuffled = rounds.chain((round) =>
    fc.tuple(fc.constant(round), fc.shuffledSubarray([...round.keys()], { minLength: round.length })),
  );
  fc.assert(
    fc.property(shuffled, answers, ([round, order], stream) => {
      const [one, other] = [rate(round).game, rate(round, order).game];
      while (one.phase === 'ruling') {
        expect(other.questions).toEqual(one.questions);
        const yes = stream.next().value;
        one.rule(yes);
        other.rule(yes);
      }
      expect(other.points).toEqual(one.points);
    }),
    SEEDED,
  );
});

test.each(['objections', 'suggestions'] as const)('one press for the %s scores the round', (side) => {
  fc.assert(
    fc.property(rounds, (round) => {
      const { game, entries } = rate(round);
      fc.pre(game.phase === 'ruling');
      game.act('Ada', { type: 'ruleRest', round: 1, side });
      expect(game.phase).toBe('finished');
      // Ada has left every suggestion, so keeping them gives the untouched round.
      if (side === 'suggestions')
        expect(game.points).toEqual(written(entries, { letters: 'K' }).say('finishRating', 'Ada').points);
    }),
    SEEDED,
  );
});

test('undoing a ruling brings back the conflicts from before it', () => {
  fc.assert(
    fc.property(rounds, answers, (round, stream) => {
      const { game } = rate(round);
      while (game.phase === 'ruling') {
        const [before, [question], yes] = [game.questions, game.conflicts, stream.next().value];
        if (game.rule(yes).phase !== 'ruling') return;
        expect(game.act('Ada', { type: 'undoRuling', round: 1, question }).questions).toEqual(before);
        game.rule(!yes);
      }
    }),
    SEEDED,
  );
});
