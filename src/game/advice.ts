import type { Lists } from './judging/hints.ts';
import { hashOfLine } from './judging/precedents.ts';
import type { Style } from './known-answers.ts';
import type { Spelling } from './language.ts';
import type { Game, Line, Precedent, Round } from './state.ts';
import { hashOfEntry } from './text/hash.ts';

/** What the suggested marks depend on besides the entries. The caller looks it up, so that the rules stay pure. */
export interface Advice {
  /** The known answers, by category. */
  lists: Lists;
  /** How each category's entries are read. It is known sooner than the lists, which take a moment to load. */
  styles?: Style[];
  /** The articles of another language that the server's pack brings. */
  articles?: string[];
  /** The server's precedents for the game's categories and the round's letter. */
  precedents: readonly Precedent[];
}

export const NO_ADVICE: Advice = { lists: [], precedents: [] };

/** Copies the styles and articles into the round, so that a player's own sheet can say which entries have the letter. */
export function withStyles(game: Game, { styles, articles }: Advice = NO_ADVICE): Game {
  const { stage } = game;
  return styles && 'round' in stage
    ? { ...game, stage: { ...stage, round: { ...stage.round, styles, ...(articles && { articles }) } } }
    : game;
}

/** Copies the precedents on the round's new entries into it, so that everyone rates the same thing. */
export function withPrecedents(
  round: Round,
  known: readonly Line[][],
  { precedents }: Advice,
  spelling: Spelling,
): Round {
  if (precedents.length === 0) return round;
  const rated = known.map((lines) => new Set(lines.map(hashOfLine)));
  const written = round.sheets[0]?.entries.map(
    (_, category) =>
      new Set(round.sheets.map(({ entries }) => hashOfEntry(entries[category] ?? '', spelling))),
  );
  const relevant = precedents.filter(({ category, hash, other }) => {
    const fresh = [hash, other ?? hash].filter((each) => !rated[category]?.has(each));
    return fresh.length > 0 && fresh.every((each) => written?.[category]?.has(each));
  });
  return { ...round, precedents: [...round.precedents, ...relevant] };
}
