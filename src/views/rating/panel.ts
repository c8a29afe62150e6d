import type { ButtonBuilder } from '@discordjs/builders';
import { verdictsOf } from '../../game/judging/ratings.ts';
import { isValid, markOf, otherValidLines, partnersOf } from '../../game/judging/verdict.ts';
import type { Game, Line, Result, Seat, StageOf, Verdict } from '../../game/state.ts';
import { clip } from '../../game/text/clean.ts';
import { isNearMiss, startsWithLetter } from '../../game/text/key.ts';
import { ratingWords } from '../../i18n/judging.ts';
import { labels } from '../../i18n/labels.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { lateNote } from '../late.ts';
import { MARK_ICONS, rawTextOf, textOf } from '../naming.ts';
import type { Part } from '../screen.ts';

/** All that one player's rating panel may show. Nobody else's rating is in it. */
export interface Panel {
  game: Game;
  round: { number: number; letter: string };
  /** What every button of the panel names. */
  at: { game: string; round: number; fix?: '1' };
  title: string;
  hint: string;
  categories: PanelCategory[];
  /** At the table: the seat whose lines can be marked. */
  only?: Seat;
  finish(): ButtonBuilder;
  /** Shown with the overview only. */
  extras: Part[];
}

export interface PanelCategory {
  lines: Line[];
  verdict: Verdict;
}

export function ratingPanel(game: Game, { round, judging }: StageOf<'rating'>, seat: Seat): Panel {
  const { language, scoring } = game.settings;
  const at = { game: game.id, round: round.number };
  return {
    game,
    round,
    at,
    title: ratingWords[language].title[scoring],
    hint: ratingWords[language].how[scoring],
    categories: verdictsOf(judging, seat).map((verdict, index) => ({
      lines: judging.lines[index] ?? [],
      verdict,
    })),
    only: scoring === 'table' ? seat : undefined,
    finish: () => button(language, 'confirm', { do: 'confirm', ...at }, 'yes'),
    extras: seat === game.initiator ? lateNote(game, round) : [],
  };
}

export function correctionPanel(game: Game, { round, lines, verdicts }: Result): Panel {
  const { language } = game.settings;
  return {
    game,
    round,
    at: { game: game.id, round: round.number, fix: '1' },
    title: ratingWords[language].correcting,
    hint: ratingWords[language].correctingHow,
    categories: verdicts.map((verdict, index) => ({ lines: lines[index] ?? [], verdict })),
    finish: () => button(language, 'done', { do: 'status', game: game.id }, 'yes'),
    extras: [[button(language, 'hide', { do: 'hideMenu', game: game.id, round: round.number })]],
  };
}

export function canMark(panel: Panel, line: Line | undefined): boolean {
  if (!line) return false;
  return panel.only === undefined ? line.writers.length > 0 : line.writers.includes(panel.only);
}

/** Such as "👥 Köln ×2 · Duplicate · same as koln". */
export function markedLine(
  panel: Panel,
  category: PanelCategory,
  id: number,
  stress = (text: string): string => text,
): string {
  const { lines, verdict } = category;
  const mark = markOf(lines, verdict, id);
  const writers = lines[id]?.writers.length ?? 0;
  const text = `${MARK_ICONS[mark]} ${stress(textOf(panel.game, lines[id]))}${writers > 1 ? ` ×${writers}` : ''}`;
  return [text, labels[panel.game.settings.language][mark], noteOn(panel, category, id)]
    .filter(Boolean)
    .join(' · ');
}

const NOTE_TEXT_LIMIT = 30;

function noteOn({ game, round }: Panel, { lines, verdict }: PanelCategory, id: number): string | undefined {
  const { language } = game.settings;
  const words = ratingWords[language];
  const line = lines[id];
  if (!line || line.hidden) return undefined;
  if (!startsWithLetter(line.text, round.letter, language)) return words.wrongLetter(round.letter);
  if (!isValid(verdict, id)) return undefined;
  const short = (other: number): string => escapeText(clip(rawTextOf(game, lines[other]), NOTE_TEXT_LIMIT));
  const [partner] = partnersOf(lines, verdict, id);
  if (partner !== undefined) return words.sameAs(short(partner));
  const near = otherValidLines(lines, verdict, id).find(
    (other) => !lines[other]?.hidden && isNearMiss(line.key, lines[other]?.key ?? ''),
  );
  return near === undefined ? undefined : words.nearMiss(short(near));
}
