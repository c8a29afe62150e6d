import type { Language } from '../../game/language.ts';
import { isOwnTime } from '../../game/pace.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { endingText } from '../../wording/endings.ts';
import { nameOf } from '../../wording/names.ts';
import type { Head, Place, Request, View } from '../page/protocol.ts';
import { type Leaf, plain, present, wordsOf } from './blocks.ts';

/** On a red head, the sign before an alarm would only take room. */
const LEADING_SIGN = /^\p{Extended_Pictographic}\ufe0f? /u;

type Frame = Pick<View, 'device' | 'scene'> & Partial<Pick<View, 'links' | 'seat' | 'saved'>>;

export function viewOf(language: Language, frame: Frame, { head, blocks, wanted }: Leaf): View {
  const { board, labels, page } = wordsIn(language);
  const { offline, notSent, saving, saved, unsaved, notCounted } = page;
  return {
    language,
    title: board.title,
    links: [],
    ...frame,
    head: { title: board.title, ...head },
    blocks: present(blocks),
    wanted,
    words: { offline, notSent, saving, saved, unsaved, notCounted, dismiss: labels.done },
  };
}

export function hasLeft({ viewer }: GameView): boolean {
  return viewer?.status === 'left';
}

/** A stretch of the game in which the page stays on one leaf. The grace belongs to the writing, so no field is lost. */
export function turnOf(game: GameView): string {
  const { id, stage, lettersDrawn } = game;
  return hasLeft(game)
    ? `${id} left`
    : `${id} ${lettersDrawn} ${stage.phase === 'grace' ? 'writing' : stage.phase}`;
}

export function go(game: GameView, place: Place): Request {
  return { do: 'go', place: { ...place, during: turnOf(game) } };
}

export function roundHead(
  game: GameView,
  round: { number: number; letter: string | undefined },
): Partial<Head> {
  const { common } = wordsOf(game);
  const { letter } = round;
  return {
    title: common.round(round.number, game.settings.rounds),
    letter: letter === undefined ? undefined : { text: letter, label: plain(common.letter(letter)) },
  };
}

/** The round, its clock, and what cannot wait. */
export function headOf(game: GameView): Partial<Head> {
  const { round, stage, hurry } = game;
  const alarm =
    stage.phase === 'grace'
      ? endingText(game, stage.ending)
      : hurry && wordsOf(game).page.hurry(nameOf(game, hurry.by));
  return {
    ...(round && roundHead(game, round)),
    clock: clockOf(game),
    alarm: alarm ? plain(alarm).replace(LEADING_SIGN, '') : undefined,
  };
}

function clockOf(game: GameView): Head['clock'] {
  const { stage, sheet, hurry, movesOnAt, waitsUntil } = game;
  const { page } = wordsOf(game);
  const deadlines = present([
    'deadline' in stage && stage.deadline,
    stage.phase === 'rating' && stage.shares?.deadline,
    stage.phase === 'writing' && sheet?.clock?.state === 'running' && !sheet.passed && sheet.clock.endsAt,
    hurry?.deadline,
    movesOnAt,
  ]);
  // Beside Write, the 48 hours would be taken for the time to write.
  const at = deadlines.length > 0 ? Math.min(...deadlines) : game.viewer ? undefined : waitsUntil;
  if (at !== undefined) return { at, counts: 'down', label: page.timeLeft };
  return stage.phase === 'writing' && !isOwnTime(game)
    ? { at: stage.startedAt, counts: 'up', label: page.elapsed }
    : undefined;
}
