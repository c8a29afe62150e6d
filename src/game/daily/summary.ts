import { categoriesIn } from '../categories.ts';
import type { Language } from '../language.ts';
import { groupBy } from '../lookup.ts';
import { isWinner } from '../record.ts';
import { lastResult, liveRound, memberAt } from '../roster.ts';
import { type Game, type Member, memberId, type RoundResult } from '../state.ts';
import { dayOf, writtenSheets } from './day.ts';
import { dayStandings } from './standings.ts';

const ANSWERS_SHOWN = 3;
/** A list also knows "Oslo (and any remark)", but the bot must not publish the remark. */
const BARE_NAME = /^[\p{L}\p{M}\p{N} .'’-]+$/u;

export interface Answer {
  category: string;
  text: string;
  writers: number;
}

/** What everybody may know of a day. Its texts are not escaped. */
export interface DaySummary {
  id: string;
  date: string;
  language: Language;
  categories: string[];
  closesAt: number;
  state: 'open' | 'provisional' | 'final';
  /** How many have written an entry. */
  players: number;
  /** Goes up whenever the state or the result may have changed. */
  revision: number;
  /** Missing while the day is open, and if nobody has played. */
  result?: {
    letter: string;
    winners: Pick<Member, 'userId' | 'name'>[];
    /** Those of the first place. */
    points: number;
    rarest: Answer[];
    commonest: Answer[];
  };
}

export function summaryOf(game: Game): DaySummary {
  const { id, stage, settings, revision } = game;
  const { date, closesAt } = dayOf(game);
  const [round, result] = [liveRound(game), lastResult(game)];
  return {
    id,
    date,
    language: settings.language,
    categories: categoriesIn(game),
    closesAt,
    state: round ? 'open' : stage.phase === 'scored' ? 'provisional' : 'final',
    players: round ? writtenSheets(round).length : (result?.round.sheets.length ?? 0),
    revision,
    ...(result && { result: resultSummaryOf(game, result) }),
  };
}

function resultSummaryOf(game: Game, result: RoundResult): NonNullable<DaySummary['result']> {
  const standings = dayStandings(game, result);
  const byCategory = categoriesIn(game).map((name, category) => knownAnswersIn(result, category, name));
  // One answer of a category at most, since a rare letter would otherwise fill the list with a single kind.
  const commonest = byCategory
    .flatMap((answers) => answers.at(-1) ?? [])
    .filter(({ writers }) => writers > 1)
    .sort(rarerFirst)
    .reverse()
    .slice(0, ANSWERS_SHOWN);
  const rarest = byCategory
    .flatMap(([first, ...others]) => (first && (first.writers === 1 || others.length > 0) ? first : []))
    .filter((answer) => !commonest.includes(answer))
    .sort(rarerFirst)
    .slice(0, ANSWERS_SHOWN);
  return {
    letter: result.round.letter,
    winners: standings.filter(isWinner).map(({ seat }) => {
      const { userId, name } = memberAt(game, memberId.parse(seat));
      return { userId, name };
    }),
    points: standings[0]?.points ?? 0,
    rarest,
    commonest,
  };
}

/** The valid answers that the list knows, the rarest first. All names and spellings of one thing count together. */
function knownAnswersIn({ lines, verdicts }: RoundResult, category: number, name: string): Answer[] {
  const valid = (lines[category] ?? []).flatMap((line, id) => {
    const group = verdicts[category]?.[id];
    return typeof group === 'number' ? { line, group } : [];
  });
  return [...groupBy(valid, ({ group }) => group).values()]
    .flatMap((same) => {
      const [shown] = same
        .map(({ line }) => line)
        .filter(({ hint, text }) => hint?.kind === 'known' && BARE_NAME.test(text))
        .sort((a, b) => b.writers.length - a.writers.length);
      const writers = same.reduce((sum, { line }) => sum + line.writers.length, 0);
      return shown ? { category: name, text: shown.text, writers } : [];
    })
    .sort(rarerFirst);
}

/** Among equals, the longer answer is taken for the rarer one. */
function rarerFirst(a: Answer, b: Answer): number {
  return a.writers - b.writers || b.text.length - a.text.length;
}
