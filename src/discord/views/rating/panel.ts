import type { ButtonBuilder } from '@discordjs/builders';
import { bold } from '@discordjs/builders';
import { type GameView, may } from '../../../game/view/game-view.ts';
import type { CategoryView, MarksView } from '../../../game/view/judging-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { notesOn, withNotes } from '../../../wording/notes.ts';
import { button, type Style } from '../buttons.ts';
import { lateNote } from '../late.ts';
import { clockTime, textOf } from '../naming.ts';
import { type Part, small } from '../screen.ts';
import { findButton } from '../search.ts';
import { SIGNS, signOf, timesOf } from './signs.ts';

/** A player's marks, with the words and buttons that tell a rating from a correction. */
export interface Panel extends MarksView {
  game: GameView;
  /** The fields that the custom id of each of the panel's buttons has. */
  at: { game: string; round: number; fix?: '1'; all?: '1'; seen?: number };
  title: string;
  hint: string;
  /** With table scoring, a player marks only some of the lines. */
  marksAll: boolean;
  finish(style: Style): ButtonBuilder;
  /** Shown with the overview only. */
  extras: Part[];
}

export function ratingPanel(game: GameView, marks: MarksView, edition = marks.edition, all?: '1'): Panel {
  const { language, scoring } = game.settings;
  const at = { game: game.id, round: marks.round.number, seen: edition || undefined, all };
  const newLines = all ? [] : marks.newLines;
  const { rating, holdUp } = wordsIn(language);
  return {
    ...marks,
    game,
    at,
    newLines,
    title: newLines.length > 0 ? holdUp.newEntries : rating.title[scoring],
    hint: newLines.length > 0 ? holdUp.newEntriesHow : rating.how[scoring],
    marksAll: scoring !== 'table',
    finish: (style) => button(language, 'confirm', { do: 'confirm', ...at }, style),
    extras: [closingNote(game), ...(game.round && may(game, 'admit') ? lateNote(game, game.round) : [])],
  };
}

/** In autoplay, a panel pushes the board's countdown off a phone's screen. */
export function closingNote({ movesOnAt, settings }: GameView): Part {
  return (
    movesOnAt !== undefined && small(wordsIn(settings.language).autoplay.ratingEnds(clockTime(movesOnAt)))
  );
}

/** Whether the overview shows this line or, without `line`, any of this category. It leaves out what was confirmed. */
export function isAskedAbout({ newLines }: Panel, category: number, line?: number): boolean {
  return (
    newLines.length === 0 ||
    newLines.some((ref) => ref.category === category && ref.line === (line ?? ref.line))
  );
}

export function correctionPanel(game: GameView, marks: MarksView): Panel {
  const { language } = game.settings;
  const at = { game: game.id, round: marks.round.number };
  return {
    ...marks,
    game,
    at: { ...at, fix: '1' },
    title: wordsIn(language).rating.correcting,
    hint: wordsIn(language).rating.correctingHow,
    marksAll: true,
    finish: (style) => button(language, 'done', { do: 'status', game: game.id }, style),
    extras: [[findButton(game, at.round, 'correct'), button(language, 'hide', { do: 'hideMenu', ...at })]],
  };
}

/** Such as "👥 **Köln** ×2 · known", with "same as koln" below. The row of buttons under it shows its mark. */
export function markedLine(panel: Panel, category: CategoryView, id: number): string {
  const judged = { ...panel, ...category };
  const line = category.lines[id];
  const notes = notesOn(judged, id);
  const signs = signOf(judged, id);
  // The hint beside the entry may have the question mark already.
  const before = notes.beside?.includes(SIGNS.doubtful)
    ? signs.replace(SIGNS.doubtful, '').trimStart()
    : signs;
  return withNotes(`${before}${bold(textOf(panel.game, line))}${timesOf(line)}`, notes);
}

/** Opens the panel that corrects the round scored last. */
export function correctButton({ id, scoredRounds, settings }: GameView): ButtonBuilder {
  return button(settings.language, 'correct', { do: 'rate', game: id, round: scoredRounds, fix: '1' });
}
