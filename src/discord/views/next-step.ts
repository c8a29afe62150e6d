import type { ButtonBuilder } from '@discordjs/builders';
import { openPage, pageCount } from '../../game/form.ts';
import type { Language } from '../../game/language.ts';
import { isAutoplay, isOwnTime, secondsToWrite } from '../../game/pace.ts';
import { initiatorOf, playing, typistOf } from '../../game/roster.ts';
import { isBegun, isFull } from '../../game/sheet.ts';
import type { Sheet } from '../../game/state.ts';
import { type GameView, may, maySoon } from '../../game/view/game-view.ts';
import { hasLetter, type StageViewOf } from '../../game/view/stage-view.ts';
import { rulesOf, wordsIn } from '../../locales/index.ts';
import { button, textButton } from './buttons.ts';
import { dayStep } from './day/step.ts';
import { entryFormShape } from './form-shape.ts';
import { addGuestButton, writeForControls } from './guests.ts';
import { clockTime, duration, nameOf, namesOf } from './naming.ts';
import { holdUpButtons, passButton } from './round-buttons.ts';
import { lines, type Part } from './screen.ts';
import { effectsText } from './settings/house-rules.ts';

type Buttons = (ButtonBuilder | false)[];

interface Step {
  text: string;
  buttons?: Buttons;
  /** Set apart in a second row, so that the obvious button stands out. */
  more?: Buttons;
}

/** What the viewer can do now, with its button. Ends every private message that is not a panel. */
export function nextStep(game: GameView, language: Language = game.settings.language): Part[] {
  if (game.daily) return dayStep(game, game.daily, language);
  const { text, buttons, more } = stepFor(game, language);
  const isPlaying = game.viewer?.status === 'playing';
  return [
    text,
    buttons,
    guestControls(wordedIn(game, language)),
    [
      ...(more ?? []),
      ...(isPlaying ? [...holdUpButtons(game, language), lateSheetsButton(game, language)] : []),
    ],
  ];
}

/** For the names and labels in a step whose language is not the game's. Spelling stays that of the game. */
function wordedIn(game: GameView, language: Language): GameView {
  return { ...game, settings: { ...game.settings, language } };
}

function guestControls(game: GameView): Part {
  const { stage, guestSheets } = game;
  if (stage.phase !== 'writing' && stage.phase !== 'grace' && stage.phase !== 'typing') return undefined;
  const guests = guestSheets.map(({ seat }) => seat);
  return writeForControls(game, stage.round.number, guests, stage.phase === 'typing' ? stage.untyped : []);
}

function lateSheetsButton(game: GameView, language: Language): ButtonBuilder | false {
  const { round, id } = game;
  const isDue = round !== undefined && game.admittable.length > 0 && may(game, 'admit');
  return isDue && button(language, 'lateSheets', { do: 'late', game: id, round: round.number });
}

function stepFor(game: GameView, language: Language): Step {
  const { stage, viewer } = game;
  const worded = wordedIn(game, language);
  if (stage.phase === 'finished') return finishedStep(game, language);
  const own = isAutoplay(game) && autoplayStep(game, language);
  if (own) return own;
  if (viewer?.status !== 'playing') return outsiderStep(game, language);
  switch (stage.phase) {
    case 'lobby':
      return lobbyStep(worded, language);
    case 'writing':
      return writingStep(game, stage, language);
    case 'grace':
      return graceStep(game, stage, language);
    case 'typing':
      return typingStep(worded, stage, language);
    case 'rating':
      return ratingStep(game, stage, language);
    case 'ruling':
      return rulingStep(worded, stage, language);
    case 'scored':
      return scoredStep(worded, language);
  }
}

/** The steps in which autoplay differs. Write joins it, so an outsider gets the same ones as a player. */
function autoplayStep(game: GameView, language: Language): Step | undefined {
  const { stage, sheet, viewer, movesOnAt, refusals } = game;
  const { autoplay: words, step } = wordsIn(language);
  const isIn = viewer?.status === 'playing';
  if (!isIn && (refusals.join || stage.phase === 'lobby')) return undefined;
  if (stage.phase === 'lobby' || stage.phase === 'scored') {
    const start = button(language, 'start', { do: 'start', game: game.id, round: 1 }, 'yes');
    return {
      text: movesOnAt === undefined ? '' : words.startsAt(clockTime(movesOnAt)),
      buttons: [stage.phase === 'lobby' && may(game, 'start') && start],
      more: [stage.phase === 'lobby' && addGuestButton(wordedIn(game, language))],
    };
  }
  if (isIn && viewer.hosts) return undefined;
  if (stage.phase !== 'writing' || !hasLetter(stage.round))
    return isIn && (sheet || may(game, 'rate')) ? undefined : { text: words.writeNext };
  const { round, deadline } = stage;
  const open = (sheet && openPage(entryFormShape(game), sheet)) ?? 0;
  const isComplete = sheet !== undefined && isFull(sheet, round, rulesOf(game.settings.language));
  const buttons = formButtons(game, round.number, language, isComplete ? undefined : open);
  if (!sheet || !isBegun(sheet) || deadline === null) return { text: step.write(round.letter), buttons };
  return { text: lines(open > 0 && step.nextForm, words.sheetIn(clockTime(deadline))), buttons };
}

function finishedStep(game: GameView, language: Language): Step {
  const hasSheet = game.viewer !== undefined && game.scoredRounds > 0;
  return {
    text: '',
    buttons: [
      may(game, 'playAgain') && button(language, 'playAgain', { do: 'again', game: game.id }, 'yes'),
      hasSheet && button(language, 'mySheet', { do: 'mySheet', game: game.id }),
    ],
  };
}

function outsiderStep(game: GameView, language: Language): Step {
  const words = wordsIn(language).step;
  const refusal = game.refusals.join;
  if (refusal) return { text: refusal.code === 'gameFull' ? words.noRoom : '' };
  return { text: words.join, buttons: [button(language, 'join', { do: 'join', game: game.id }, 'main')] };
}

function lobbyStep(game: GameView, language: Language): Step {
  const words = wordsIn(language).step;
  if (!maySoon(game, 'start'))
    return { text: words.awaitStart(nameOf(game, initiatorOf(game))), more: [addGuestButton(game)] };
  return {
    text: words.start,
    buttons: [button(language, 'start', { do: 'start', game: game.id, round: 1 }, 'yes')],
  };
}

/** A button for each page of the form, once the first is written. `next` is the page that stands out. */
function formButtons(game: GameView, round: number, language: Language, next: number | undefined): Buttons {
  const words = wordsIn(language);
  const begun = game.sheet !== undefined && isBegun(game.sheet);
  return Array.from({ length: begun ? pageCount(entryFormShape(game)) : 1 }, (_, page) => {
    const label = page === 0 ? words.labels[begun ? 'edit' : 'write'] : words.sheet.formPage(page + 1);
    return textButton(label, { do: 'write', game: game.id, round, page }, page === next ? 'main' : 'plain');
  });
}

function writingStep(game: GameView, { round, stopFrom }: StageViewOf<'writing'>, language: Language): Step {
  const words = wordsIn(language).step;
  const { sheet } = game;
  const at = { game: game.id, round: round.number };
  const more = [may(game, 'close') && button(language, 'close', { do: 'askClose', ...at })];
  if (!sheet) return { text: game.viewer?.hosts ? words.hosting : words.playsNextRound, more };
  if (isOwnTime(game) || !hasLetter(round)) return ownClockStep(game, sheet, round.number, language);

  const full = isFull(sheet, round, rulesOf(game.settings.language));
  const begun = isBegun(sheet);
  const open = openPage(entryFormShape(game), sheet) ?? 0;
  const buttons = [
    ...formButtons(game, round.number, language, full || sheet.passed ? undefined : open),
    begun &&
      maySoon(game, 'stop') &&
      button(language, 'stop', { do: 'stop', ...at }, full ? 'danger' : 'plain'),
    !sheet.passed && passButton(game, language, round.number),
  ];
  if (sheet.passed) return { text: words.passed, buttons, more };
  const { fullWithoutStop } = wordsIn(language).houseRule;
  if (full && !maySoon(game, 'stop')) return { text: fullWithoutStop, buttons };
  const lateStop = stopFrom !== null && effectsText(['late-stop'], language);
  if (full) return { text: lines(words.full, lateStop), buttons };
  if (open > 0) return { text: words.nextForm, buttons, more };
  return { text: begun ? words.goOn : words.write(round.letter), buttons, more };
}

/** It never names the letter, since it also follows a form that could not be opened. */
function ownClockStep(game: GameView, sheet: Sheet, round: number, language: Language): Step {
  const { ownTime: words, step } = wordsIn(language);
  const { clock, passed } = sheet;
  if (clock?.state === 'over') return { text: isBegun(sheet) ? words.written : words.timeOver };
  const open = openPage(entryFormShape(game), sheet) ?? 0;
  const forms = formButtons(game, round, language, passed ? undefined : open);
  if (passed) return { text: clock ? words.written : step.passed, buttons: forms };
  if (clock?.state === 'running') {
    const text = words[isBegun(sheet) ? 'gaps' : 'running'](clockTime(clock.endsAt));
    return {
      text: lines(open > 0 && step.nextForm, text),
      buttons: [...forms, passButton(game, language, round)],
    };
  }
  const hasGuests = playing(game, 'guest').some(({ seat }) => typistOf(game, seat) === game.viewer?.seat);
  return {
    text: lines(
      round > 1 && words.opened(round - 1),
      words.write(duration(language, secondsToWrite(game.settings))),
      hasGuests && words.guestsAfter,
    ),
    buttons: forms,
  };
}

function graceStep(game: GameView, { round, deadline }: StageViewOf<'grace'>, language: Language): Step {
  const words = wordsIn(language).step;
  const { sheet } = game;
  if (!sheet && !game.viewer?.hosts) return { text: words.playsNextRound };
  if (!sheet || !may(game, 'write'))
    return {
      text: words.awaitGrace,
      buttons: [may(game, 'pass') && passButton(game, language, round.number)],
    };
  return {
    text: words.lastChance(clockTime(deadline)),
    buttons: [
      ...formButtons(game, round.number, language, openPage(entryFormShape(game), sheet) ?? 0),
      may(game, 'pass') && passButton(game, language, round.number),
    ],
  };
}

function typingStep(game: GameView, { round, untyped }: StageViewOf<'typing'>, language: Language): Step {
  const words = wordsIn(language).seats;
  return {
    text: game.guestSheets.some(({ passed }) => !passed)
      ? words.typeNow
      : words.awaitTyping(namesOf(game, untyped)),
    more: [
      may(game, 'close') && button(language, 'close', { do: 'askClose', game: game.id, round: round.number }),
    ],
  };
}

function ratingStep(game: GameView, { round, confirmed }: StageViewOf<'rating'>, language: Language): Step {
  const words = wordsIn(language).step;
  const at = { game: game.id, round: round.number };
  if (!may(game, 'rate')) return { text: words.playsNextRound };
  const hasConfirmed = confirmed.some((seat) => seat === game.viewer?.side);
  return {
    text: hasConfirmed ? words.confirmed : words.rate,
    buttons: [
      button(language, 'rate', { do: 'rate', ...at }, hasConfirmed ? 'plain' : 'main'),
      may(game, 'finishRating') &&
        (hasConfirmed || !game.sheet) &&
        button(language, 'finishRating', { do: 'finishRating', ...at }),
    ],
  };
}

function rulingStep(
  game: GameView,
  { round, hasConflicts }: StageViewOf<'ruling'>,
  language: Language,
): Step {
  const words = wordsIn(language).step;
  if (!hasConflicts || !may(game, 'rule')) {
    if (game.admittable.length > 0) return { text: words.decideLate };
    if (hasConflicts) return { text: words.awaitRuling(nameOf(game, initiatorOf(game))) };
    return { text: words.awaitLate(namesOf(game, game.askedToAdmit)) };
  }
  const resolve = button(language, 'resolve', { do: 'resolve', game: game.id, round: round.number }, 'main');
  return { text: words.resolve, buttons: [resolve] };
}

function scoredStep(game: GameView, language: Language): Step {
  const words = wordsIn(language).step;
  const round = game.scoredRounds;
  const starts = maySoon(game, 'start');
  return {
    text: starts ? words.nextRound(round) : words.awaitRound(round, nameOf(game, initiatorOf(game))),
    buttons: [
      starts && button(language, 'nextRound', { do: 'start', game: game.id, round: round + 1 }, 'yes'),
      button(language, 'mySheet', { do: 'mySheet', game: game.id }),
    ],
  };
}
