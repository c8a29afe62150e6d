import { precedentFor } from '../../game/judging/precedents.ts';
import { areSame, isValid, otherValidLines } from '../../game/judging/verdict.ts';
import type { Game, Line, Round, Verdict } from '../../game/state.ts';
import { clip } from '../../game/text/clean.ts';
import { isNearMiss, startsWithLetter } from '../../game/text/key.ts';
import { ratingWords } from '../../i18n/judging.ts';
import { adviceWords } from '../../i18n/precedents.ts';
import { escapeText } from '../escape.ts';
import { rawTextOf } from '../naming.ts';

const QUOTE_LIMIT = 30;

/** One category of a round, as one person sees it. */
export interface Noted {
  game: Game;
  round: Pick<Round, 'letter' | 'precedents'>;
  category: number;
  lines: readonly Line[];
  verdict: Verdict;
}

/** What helps to judge a line: the server's precedent, the lists' word, and how it stands to other lines. */
export function notesOn(noted: Noted, id: number): string[] {
  const { game, round, category, lines } = noted;
  const { language } = game.settings;
  const words = adviceWords[language];
  const line = lines[id];
  if (!line || line.hidden) return [];
  const settled = precedentFor(round, category, line);
  const fits = startsWithLetter(line.text, round.letter, language);
  return [
    settled === undefined ? undefined : words.precedent(settled ? words.valid : words.invalid),
    fits ? hintOn(game, line) : ratingWords[language].wrongLetter(round.letter),
    relationOf(noted, id, line),
  ].flatMap((note) => note ?? []);
}

function hintOn({ settings }: Game, { hint }: Line): string | undefined {
  const words = adviceWords[settings.language];
  return hint?.kind === 'near' ? words.near(quoted(hint.name)) : hint && words[hint.kind];
}

/** The one most telling of its relations. */
function relationOf(
  { game, round, category, lines, verdict }: Noted,
  id: number,
  line: Line,
): string | undefined {
  if (!isValid(verdict, id)) return undefined;
  const { language } = game.settings;
  const words = adviceWords[language];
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
  return near === undefined ? undefined : ratingWords[language].nearMiss(nameOf(near));
}

function quoted(text: string): string {
  return escapeText(clip(text, QUOTE_LIMIT));
}
