import { challengerIn, overrules } from '../contest.ts';
import { answerBy, merge, type Tally } from '../judging/conflicts.ts';
import { editionFor, ratingOf, verdictsOf } from '../judging/ratings.ts';
import { resultOf } from '../judging/result.ts';
import { isValid, lineIds } from '../judging/verdict.ts';
import { lastResult, sidesMarkedBy } from '../roster.ts';
import type {
  Actor,
  Game,
  Line,
  LineRef,
  MemberView,
  Question,
  Round,
  SideId,
  StageOf,
  Verdict,
} from '../state.ts';
import { anonymousTally } from './argument-view.ts';

/** A line without its authors. */
export interface LineView extends Pick<Line, 'key' | 'text' | 'hidden' | 'hint' | 'fitsByName' | 'twin'> {
  writers: { length: number };
  /** With table scoring, players mark only their own lines. */
  isMarkable: boolean;
  /** The viewer's side is one of its writers. */
  isOwn: boolean;
}

/** One category of a round, as one person has marked it. */
export interface CategoryView {
  category: number;
  lines: LineView[];
  verdict: Verdict;
}

export interface MarksView {
  round: Pick<Round, 'number' | 'letter' | 'precedents'>;
  categories: CategoryView[];
  /** Confirm sends this number back, which shows whether the viewer has seen the latest changes. See `editionFor`. */
  edition: number;
  favourite: LineRef | null;
  /** If the viewer had confirmed before a late sheet was admitted: the lines that they have yet to see. */
  newLines: LineRef[];
  /** These marks overrule the computers. */
  overrules: boolean;
}

/** The first open conflict. Its category's verdict is the suggestion. */
export interface ConflictView extends CategoryView {
  round: MarksView['round'];
  question: Question;
  tally: Tally | undefined;
  /** What the initiator's own rating says, if they have rated. */
  ownAnswer: boolean | undefined;
  /** The lines of its category that are struck for good. */
  struck: number[];
  /** How many are open, this one included. */
  open: number;
  /** The last that was ruled on, which can be undone. */
  previous: Question | undefined;
}

/** The viewer's own rating of the round under way, or else the marks of the round scored last. */
export function marksFor(game: Game, viewer: MemberView, actor: Actor): MarksView | undefined {
  const { stage } = game;
  if (stage.phase !== 'rating') return lastMarksOf(game);
  const { round, judging } = stage;
  const markable = game.settings.scoring === 'table' ? sidesMarkedBy(game, viewer, actor) : undefined;
  const verdicts = verdictsOf(judging, viewer.side);
  const { confirmed, newLines, favourite } = ratingOf(judging, viewer.side);
  return {
    round: aboutRound(round),
    categories: categoriesOf(judging.lines, verdicts, viewer.side, markable),
    favourite,
    newLines: (confirmed ? [] : (newLines ?? [])).filter(
      ({ category, line }) => judging.lines[category]?.[line]?.writers.length,
    ),
    edition: editionFor(judging, viewer.side),
    // The first check spares a large game from being scored for every viewer.
    overrules:
      challengerIn(game, round) !== undefined &&
      overrules(game, resultOf(game, { ...stage, phase: 'ruling' }, verdicts)),
  };
}

/** The marks of the round that can be corrected. */
export function lastMarksOf(game: Game): MarksView | undefined {
  const result = lastResult(game);
  return (
    result && {
      round: aboutRound(result.round),
      categories: categoriesOf(result.lines, result.verdicts),
      edition: 0,
      favourite: null,
      newLines: [],
      overrules: overrules(game, result),
    }
  );
}

export function firstConflict({ round, judging }: StageOf<'ruling'>, side: SideId): ConflictView | undefined {
  const { conflicts, verdicts } = merge(judging);
  const [question] = conflicts;
  const ofCategory = question && categoriesOf(judging.lines, judging.suggested)[question.category];
  if (!question || !ofCategory) return undefined;
  const { category, lines } = ofCategory;
  const isOpen = (id: number): boolean =>
    conflicts.some((open) => open.category === category && open.line === id);
  return {
    ...ofCategory,
    round: aboutRound(round),
    question,
    tally: anonymousTally(judging, question),
    ownAnswer: answerBy(judging, side, question),
    struck: lineIds(lines).filter((id) => !isValid(verdicts[category] ?? [], id) && !isOpen(id)),
    open: conflicts.length,
    previous: judging.rulings.at(-1)?.question,
  };
}

function aboutRound({ number, letter, precedents }: Round): MarksView['round'] {
  return { number, letter, precedents };
}

function categoriesOf(
  lines: Line[][],
  verdicts: Verdict[],
  side?: SideId,
  markable?: SideId[],
): CategoryView[] {
  return verdicts.map((verdict, category) => ({
    category,
    verdict,
    lines: (lines[category] ?? []).map(({ key, text, hidden, hint, fitsByName, twin, writers }) => ({
      key,
      text,
      hidden,
      hint,
      fitsByName,
      twin,
      writers: { length: writers.length },
      isOwn: writers.some((writer) => writer === side),
      isMarkable: writers.some((writer) => markable?.includes(writer) ?? true),
    })),
  }));
}
