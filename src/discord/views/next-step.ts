import type { ButtonBuilder } from '@discordjs/builders';
import { openPage, pageCount } from '../../game/form.ts';
import { merge } from '../../game/judging/conflicts.ts';
import type { Language } from '../../game/language.ts';
import { hasRoomFor, playerAt, playerOf, sheetOf } from '../../game/roster.ts';
import { isBegun, isFull } from '../../game/sheet.ts';
import type { Actor, Game, Round, Seat, Sheet, StageOf } from '../../game/state.ts';
import { canBeHurried, canBeTakenOver, hasConfirmed, isDone } from '../../game/waiting.ts';
import { wordsIn } from '../../locales/index.ts';
import { button, textButton } from './buttons.ts';
import { clockTime, nameOf } from './naming.ts';
import type { Part } from './screen.ts';

type Buttons = (ButtonBuilder | false)[];

interface Step {
  text: string;
  buttons?: Buttons;
  /** Set apart in a second row, so that the obvious button stands out. */
  more?: Buttons;
}

interface Viewer {
  game: Game;
  seat: Seat;
  language: Language;
  isInitiator: boolean;
}

/** What one person can do now, with its button. Ends every private message that is not a panel. */
export function nextStep(game: Game, actor: Actor, language: Language = game.settings.language): Part[] {
  const { text, buttons, more } = stepFor(game, actor, language);
  return [text, buttons, [...(more ?? []), ...waysPast(game, actor, language)]];
}

/** The board's buttons against a hold-up, for those who may press them. */
function waysPast(game: Game, actor: Actor, language: Language): Buttons {
  const { stage, id } = game;
  const player = playerOf(game, actor.userId);
  if (player?.status !== 'playing') return [];
  const isInitiator = player.seat === game.initiator;
  return [
    (stage.phase === 'writing' || stage.phase === 'rating') &&
      canBeHurried(game) &&
      isDone(stage, player.seat) &&
      button(language, 'hurry', { do: 'hurry', game: id, round: stage.round.number, phase: stage.phase }),
    !isInitiator && canBeTakenOver(game) && button(language, 'takeOver', { do: 'takeOver', game: id }),
    isInitiator && game.takeover !== null && button(language, 'keepRole', { do: 'keepRole', game: id }),
    isInitiator &&
      'round' in stage &&
      stage.round.late.length > 0 &&
      button(language, 'lateSheets', { do: 'late', game: id, round: stage.round.number }),
  ];
}

function stepFor(game: Game, actor: Actor, language: Language): Step {
  const words = wordsIn(language).step;
  const { stage, id } = game;
  const player = playerOf(game, actor.userId);
  if (stage.phase === 'finished') {
    if (!player) return { text: '' };
    const again =
      player.status !== 'kicked' && button(language, 'playAgain', { do: 'again', game: id }, 'yes');
    const sheet = game.scoredRounds > 0 && button(language, 'mySheet', { do: 'mySheet', game: id });
    return { text: '', buttons: [again, sheet] };
  }
  if (player?.status === 'kicked') return { text: '' };
  if (!player && game.settings.inviteOnly) return { text: '' };
  if (player?.status !== 'playing') {
    if (!hasRoomFor(game, actor)) return { text: words.noRoom };
    return { text: words.join, buttons: [button(language, 'join', { do: 'join', game: id }, 'main')] };
  }
  const viewer = { game, seat: player.seat, language, isInitiator: player.seat === game.initiator };
  switch (stage.phase) {
    case 'lobby':
      return lobbyStep(viewer);
    case 'writing':
      return writingStep(viewer, stage);
    case 'grace':
      return graceStep(viewer, stage);
    case 'rating':
      return ratingStep(viewer, stage);
    case 'ruling':
      return rulingStep(viewer, stage);
    case 'scored':
      return scoredStep(viewer);
  }
}

function lobbyStep({ game, language, isInitiator }: Viewer): Step {
  const words = wordsIn(language).step;
  if (!isInitiator) return { text: words.awaitStart(nameOf(game, game.initiator)) };
  return {
    text: words.start,
    buttons: [button(language, 'start', { do: 'start', game: game.id, round: 1 }, 'yes')],
  };
}

/** A button for each page of the form, once the first is written. `next` is the page that stands out. */
function formButtons(
  { game, language }: Viewer,
  round: Round,
  sheet: Sheet,
  next: number | undefined,
): Buttons {
  const begun = isBegun(sheet);
  return Array.from({ length: begun ? pageCount(game.settings) : 1 }, (_, page) => {
    const label =
      page === 0
        ? wordsIn(language).labels[begun ? 'edit' : 'write']
        : wordsIn(language).sheet.formPage(page + 1);
    return textButton(
      label,
      { do: 'write', game: game.id, round: round.number, page },
      page === next ? 'main' : 'plain',
    );
  });
}

function writingStep(viewer: Viewer, { round }: StageOf<'writing'>): Step {
  const { game, seat, language, isInitiator } = viewer;
  const words = wordsIn(language).step;
  const at = { game: game.id, round: round.number };
  const more = [isInitiator && button(language, 'close', { do: 'askClose', ...at })];
  const sheet = sheetOf(round, seat);
  if (!sheet) return { text: playerAt(game, seat).hosts ? words.hosting : words.playsNextRound, more };

  const full = isFull(sheet, round.letter, game.settings.language);
  const begun = isBegun(sheet);
  const open = openPage(game.settings, sheet) ?? 0;
  const buttons = [
    ...formButtons(viewer, round, sheet, full || sheet.passed ? undefined : open),
    begun && button(language, 'stop', { do: 'stop', ...at }, full ? 'danger' : 'plain'),
    !sheet.passed && button(language, 'pass', { do: 'pass', ...at, drawn: game.drawn.length }),
  ];
  if (sheet.passed) return { text: words.passed, buttons, more };
  if (full) return { text: words.full, buttons };
  if (open > 0) return { text: words.nextForm, buttons, more };
  return { text: begun ? words.goOn : words.write(round.letter), buttons, more };
}

function graceStep(viewer: Viewer, { round, pending, deadline }: StageOf<'grace'>): Step {
  const { game, seat, language } = viewer;
  const sheet = sheetOf(round, seat);
  const words = wordsIn(language).step;
  const at = { game: game.id, round: round.number };
  if (!sheet && !playerAt(game, seat).hosts) return { text: words.playsNextRound };
  if (!sheet || !pending.includes(seat)) return { text: words.awaitGrace };
  return {
    text: words.lastChance(clockTime(deadline)),
    buttons: [
      ...formButtons(viewer, round, sheet, openPage(game.settings, sheet) ?? 0),
      button(language, 'pass', { do: 'pass', ...at, drawn: game.drawn.length }),
    ],
  };
}

function ratingStep(
  { game, seat, language, isInitiator }: Viewer,
  { round, judging }: StageOf<'rating'>,
): Step {
  const words = wordsIn(language).step;
  const at = { game: game.id, round: round.number };
  if (!isInitiator && !sheetOf(round, seat)) return { text: words.playsNextRound };
  const confirmed = hasConfirmed(judging, seat);
  return {
    text: confirmed ? words.confirmed : words.rate,
    buttons: [
      button(language, 'rate', { do: 'rate', ...at }, confirmed ? 'plain' : 'main'),
      isInitiator &&
        (confirmed || !sheetOf(round, seat)) &&
        button(language, 'finishRating', { do: 'finishRating', ...at }),
    ],
  };
}

function rulingStep({ game, language, isInitiator }: Viewer, { round, judging }: StageOf<'ruling'>): Step {
  const words = wordsIn(language).step;
  if (round.late.length > 0 && merge(judging).conflicts.length === 0) {
    return { text: isInitiator ? words.decideLate : words.awaitLate(nameOf(game, game.initiator)) };
  }
  if (!isInitiator) return { text: words.awaitRuling(nameOf(game, game.initiator)) };
  const resolve = button(language, 'resolve', { do: 'resolve', game: game.id, round: round.number }, 'main');
  return { text: words.resolve, buttons: [resolve] };
}

function scoredStep({ game, language, isInitiator }: Viewer): Step {
  const words = wordsIn(language).step;
  const round = game.scoredRounds;
  return {
    text: isInitiator ? words.nextRound(round) : words.awaitRound(round, nameOf(game, game.initiator)),
    buttons: [
      isInitiator && button(language, 'nextRound', { do: 'start', game: game.id, round: round + 1 }, 'yes'),
      button(language, 'mySheet', { do: 'mySheet', game: game.id }),
    ],
  };
}
