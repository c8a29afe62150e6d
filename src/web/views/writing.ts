import { categoriesIn } from '../../game/categories.ts';
import { LIMITS } from '../../game/limits.ts';
import { isAutoplay, isOwnTime, secondsToWrite } from '../../game/pace.ts';
import { isRoom } from '../../game/room.ts';
import { playsAlone } from '../../game/roster.ts';
import { flawsOf, isBegun, isFull } from '../../game/sheet.ts';
import type { Sheet } from '../../game/state.ts';
import { type GameView, may, maySoon } from '../../game/view/game-view.ts';
import { hasLetter, type RoundWithLetter, type StageViewOf } from '../../game/view/stage-view.ts';
import { rulesOf } from '../../locales/index.ts';
import { escapeText } from '../../wording/escape.ts';
import { duration, namesOf, ownTeamText } from '../../wording/names.ts';
import type { Button, SheetBlock } from '../page/protocol.ts';
import { act, buttons, categoryNames, type Leaf, type Nothing, plain, text, wordsOf } from './blocks.ts';

type Stage = StageViewOf<'writing' | 'grace' | 'typing'>;

export function writingLeaf(game: GameView, stage: Stage): Leaf {
  const { board, holdUp } = wordsOf(game);
  const { sheet } = game;
  const { round } = stage;
  const isOpen = may(game, 'type');
  if (!sheet || !hasLetter(round) || (!isOpen && stage.phase === 'writing' && may(game, 'write')))
    return sheetlessLeaf(game, stage);
  const waitedFor = stage.phase === 'typing' || isAutoplay(game) || isRoom(game) ? [] : game.waitingFor;
  const others = waitedFor.filter((seat) => seat !== sheet.seat);
  return {
    blocks: [
      text('notice', game.reopened && holdUp.reopened),
      text('notice', round.skipped && !isBegun(sheet) && board.skipped(round.skipped)),
      sheetBlock(game, round, sheet, isOpen),
      // A keyboard covers whatever is fixed to the bottom, so these follow the last field.
      isOpen && buttons(stopButton(game, stage, round, sheet), passButton(game, stage, round, sheet)),
      text('plain', stepText(game, stage, sheet, isOpen)),
      text('note', others.length > 0 && board.stillWriting(namesOf(game, others))),
      text('note', ownTeamText(game)),
      buttons(hurryButton(game), stage.phase === 'writing' && skipButton(game, stage)),
    ],
  };
}

/** For whoever has yet to press Write, or only watches this round. */
function sheetlessLeaf(game: GameView, stage: Stage): Leaf {
  const { autoplay, labels, ownTime, step } = wordsOf(game);
  const { round } = stage;
  const categories = categoryNames(categoriesIn(game));
  if (!may(game, 'write')) {
    const next = isAutoplay(game) ? autoplay.writeNext : step.playsNextRound;
    const own = game.sheet && isOwnTime(game) && ownTime.timeOver;
    return { blocks: [text('title', own || (game.viewer?.hosts ? step.hosting : next)), categories] };
  }
  const time = duration(game.settings.language, secondsToWrite(game.settings));
  return {
    blocks: [
      text('title', hasLetter(round) ? step.write(round.letter) : ownTime.title),
      categories,
      text('plain', isOwnTime(game) && ownTime.write(time)),
      buttons({ label: labels.write, request: act({ type: 'write', round: round.number }), style: 'main' }),
    ],
  };
}

function sheetBlock(game: GameView, round: RoundWithLetter, sheet: Sheet, isOpen: boolean): SheetBlock {
  const { seats, sheet: words } = wordsOf(game);
  const flaws = flawsOf(sheet, round, rulesOf(game.settings.language));
  const hasTeam = game.viewer !== undefined && !playsAlone(game.viewer);
  return {
    kind: 'sheet',
    round: round.number,
    lettersDrawn: game.lettersDrawn,
    isOpen,
    maxLength: LIMITS.entryLength,
    fields: categoriesIn(game).map((label, category) => {
      const [entry = '', flaw] = [sheet.entries[category], flaws[category]];
      const note = flaw === 'tooShort' ? words.tooShort : words.wrongLetter(round.letter);
      return {
        label,
        text: entry,
        note: entry && flaw ? note : undefined,
        clash: hasTeam ? plain(seats.clash(escapeText(label))) : undefined,
      };
    }),
  };
}

function stopButton(game: GameView, stage: Stage, round: RoundWithLetter, sheet: Sheet): Button | false {
  return (
    stage.phase === 'writing' &&
    maySoon(game, 'stop') && {
      label: wordsOf(game).labels.stop,
      request: act({ type: 'stop', round: round.number }),
      style: isFull(sheet, round, rulesOf(game.settings.language)) ? 'stop' : undefined,
      from: stage.stopFrom ?? undefined,
    }
  );
}

/** Once the writing is about to end anyway, or the sheet is full and there is no Stop, passing is the way on. */
function passButton(game: GameView, stage: Stage, round: RoundWithLetter, sheet: Sheet): Button | false {
  const isWaitedFor = stage.phase === 'grace' ? stage.pending.includes(sheet.seat) : !sheet.passed;
  const isComplete = isFull(sheet, round, rulesOf(game.settings.language));
  return (
    may(game, 'pass') &&
    isWaitedFor && {
      label: wordsOf(game).labels.pass,
      request: act({ type: 'pass', round: round.number, lettersDrawn: game.lettersDrawn }),
      style: stage.phase === 'grace' || (isComplete && !maySoon(game, 'stop')) ? 'main' : undefined,
    }
  );
}

function stepText(game: GameView, stage: Stage, sheet: Sheet, isOpen: boolean): string | Nothing {
  const { ownTime, page, seats, step } = wordsOf(game);
  if (stage.phase === 'typing') return seats.awaitTyping(namesOf(game, stage.untyped));
  if (stage.phase === 'grace') return isOpen ? page.lastChance : step.awaitGrace;
  if (isOwnTime(game)) return (sheet.passed || !isOpen) && ownTime[isBegun(sheet) ? 'written' : 'timeOver'];
  return sheet.passed && step.passed;
}

export function hurryButton(game: GameView): Button | false {
  const { stage } = game;
  return (
    (stage.phase === 'writing' || stage.phase === 'typing' || stage.phase === 'rating') &&
    may(game, 'hurry') && {
      label: wordsOf(game).labels.hurry,
      request: act({ type: 'hurry', round: stage.round.number, phase: stage.phase }),
      style: 'quiet',
    }
  );
}

function skipButton(game: GameView, { round, skip }: StageViewOf<'writing'>): Button | false {
  const { labels, sheet } = wordsOf(game);
  return (
    may(game, 'skip') && {
      label: skip.votes > 0 ? `${labels.skip} (${skip.votes}/${skip.needed})` : labels.skip,
      request: act({ type: 'skip', round: round.number, lettersDrawn: game.lettersDrawn }),
      style: 'quiet',
      question: { text: plain(sheet.skipQuestion), yes: labels.reallySkip, no: labels.back },
    }
  );
}
