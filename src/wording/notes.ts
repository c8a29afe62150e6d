import { precedentFor } from '../game/judging/precedents.ts';
import { areSame, isValid, otherValidLines } from '../game/judging/verdict.ts';
import { clip } from '../game/text/clean.ts';
import { isNearMiss, isWordFor, startsWithLetter } from '../game/text/key.ts';
import type { GameView } from '../game/view/game-view.ts';
import type { CategoryView, LineView, MarksView } from '../game/view/judging-view.ts';
import { rulesOf, wordsIn } from '../locales/index.ts';
import { escapeText } from './escape.ts';
import { small, lines as stacked } from './lines.ts';
import { rawTextOf } from './names.ts';

const QUOTE_LIMIT = 30;

/** One category of a round, as one person sees it. */
export interface JudgedCategory extends CategoryView {
  game: GameView;
  round: MarksView['round'];
}

/** What helps to judge a line. */
export interface Notes {
  /** A wrong first letter, or the hint from the known answers. It is short enough to stand beside the entry. */
  beside?: string | undefined;
  /** The server's precedent, and how the line stands to others. */
  below: string[];
}

export function notesOn(judged: JudgedCategory, id: number): Notes {
  const { game, round, category, lines } = judged;
  const { language } = game.settings;
  const words = wordsIn(language).advice;
  const line = lines[id];
  if (!line || line.hidden) return { below: [] };
  const precedent = precedentFor(round, category, line);

  return {
    beside: remarkOn(game, round.letter, line),
    below: [
      precedent === undefined ? undefined : words.precedent(precedent ? words.valid : words.invalid),
      relationOf(judged, id, line),
    ].flatMap((note) => note ?? []),
  };
}

/** A line that would score although something speaks against it, and that has no precedent. */
export function isDoubtful(judged: JudgedCategory, id: number): boolean {
  const { round, category, lines, verdict } = judged;
  const line = lines[id];
  if (!line || line.hidden || !isValid(verdict, id) || precedentFor(round, category, line) !== undefined)
    return false;
  return line.hint !== undefined && line.hint.kind !== 'known';
}

/** The longer notes go into small print, so that they do not wrap into the next entry on a phone. */
export function withNotes(text: string, { beside, below }: Notes, separator = ' · '): string {
  return stacked(
    beside ? `${text}${separator}${beside}` : text,
    below.length > 0 && small(below.join(' · ')),
  );
}

type Remarked = Pick<LineView, 'text' | 'hint' | 'fitsByName'>;

/** A wrong first letter, or else the hint from the known answers. */
export function remarkOn(game: GameView, letter: string, line: Remarked): string | undefined {
  return flawOn(game, letter, line) ?? hintOn(game, line);
}

function flawOn(game: GameView, letter: string, { text, hint, fitsByName }: Remarked): string | undefined {
  const { language } = game.settings;
  if (fitsByName) return undefined;
  if (!startsWithLetter(text, letter, rulesOf(language))) return wordsIn(language).rating.wrongLetter(letter);
  return isWordFor(text, letter, rulesOf(language)) || hint?.kind === 'known'
    ? undefined
    : wordsIn(language).rating.letterOnly;
}

function hintOn({ settings }: GameView, { hint }: Remarked): string | undefined {
  const words = wordsIn(settings.language).advice;
  if (hint?.kind === 'otherLetter') return wordsIn(settings.language).reading.countsAs(quoted(hint.name));
  return hint && ('name' in hint ? words[hint.kind](quoted(hint.name)) : words[hint.kind]);
}

/**
 * One note on how a line relates to another: a precedent, or else its group, another name of it, or a like spelling.
 */
function relationOf(
  { game, round, category, lines, verdict }: JudgedCategory,
  id: number,
  line: LineView,
): string | undefined {
  if (!isValid(verdict, id)) return undefined;
  const { language } = game.settings;
  const words = wordsIn(language).advice;
  const nameOf = (other: number): string => quoted(rawTextOf(game, lines[other]));
  const others = otherValidLines(lines, verdict, id);
  for (const other of others) {
    const same = precedentFor(round, category, line, lines[other]);
    if (same !== undefined) return words.precedent(words[same ? 'same' : 'different'](nameOf(other)));
  }
  const partner = others.find((other) => areSame(verdict, id, other));
  if (partner !== undefined) return words.same(nameOf(partner));
  const readable = others.filter((other) => !lines[other]?.hidden);
  if (line.twin !== undefined && readable.includes(line.twin)) return words.twin(nameOf(line.twin));
  const near = readable.find((other) => isNearMiss(line.key, lines[other]?.key ?? ''));
  return near === undefined ? undefined : wordsIn(language).rating.nearMiss(nameOf(near));
}

function quoted(text: string): string {
  return escapeText(clip(text, QUOTE_LIMIT));
}
