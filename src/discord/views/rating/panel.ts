import type { ButtonBuilder } from '@discordjs/builders';
import { editionFor, verdictsOf } from '../../../game/judging/ratings.ts';
import { markOf } from '../../../game/judging/verdict.ts';
import { seatsMarkedBy } from '../../../game/roster.ts';
import type { Game, Line, Result, Round, Seat, StageOf, Verdict } from '../../../game/state.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { lateNote } from '../late.ts';
import { MARK_ICONS, textOf } from '../naming.ts';
import type { Part } from '../screen.ts';
import { notesOn, withNotes } from './notes.ts';

/** All that one player's rating panel may show. Nobody else's rating is in it. */
export interface Panel {
  game: Game;
  round: Pick<Round, 'number' | 'letter' | 'precedents'>;
  /** What every button of the panel names. */
  at: { game: string; round: number; fix?: '1'; seen?: number };
  title: string;
  hint: string;
  categories: PanelCategory[];
  /** At the table: the seats whose lines can be marked. */
  only?: Seat[];
  finish(): ButtonBuilder;
  /** Shown with the overview only. */
  extras: Part[];
}

export interface PanelCategory {
  category: number;
  lines: Line[];
  verdict: Verdict;
}

export function ratingPanel(
  game: Game,
  { round, judging }: StageOf<'rating'>,
  seat: Seat,
  edition = editionFor(judging, seat),
): Panel {
  const { language, scoring } = game.settings;
  const at = { game: game.id, round: round.number, seen: edition || undefined };
  return {
    game,
    round,
    at,
    title: wordsIn(language).rating.title[scoring],
    hint: wordsIn(language).rating.how[scoring],
    categories: verdictsOf(judging, seat).map((verdict, index) => ({
      category: index,
      lines: judging.lines[index] ?? [],
      verdict,
    })),
    only: scoring === 'table' ? seatsMarkedBy(game, seat) : undefined,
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
    title: wordsIn(language).rating.correcting,
    hint: wordsIn(language).rating.correctingHow,
    categories: verdicts.map((verdict, index) => ({ category: index, lines: lines[index] ?? [], verdict })),
    finish: () => button(language, 'done', { do: 'status', game: game.id }, 'yes'),
    extras: [[button(language, 'hide', { do: 'hideMenu', game: game.id, round: round.number })]],
  };
}

export function canMark(panel: Panel, line: Line | undefined): boolean {
  return line?.writers.some((seat) => panel.only?.includes(seat) ?? true) ?? false;
}

/** Such as "👥 Köln ×2 · Duplicate · known", with "same as koln" below. */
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
  const label = wordsIn(panel.game.settings.language).labels[mark];
  return withNotes(`${text} · ${label}`, notesOn({ ...panel, ...category }, id));
}
