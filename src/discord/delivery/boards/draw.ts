import type { App } from '../../../app/app.ts';
import { hasPhones } from '../../../app/browser/links.ts';
import { categoriesWithoutList } from '../../../app/lists.ts';
import { roundToShow, type Shown, type ShownDm } from '../../../app/showing.ts';
import type { Snapshot } from '../../../app/snapshot.ts';
import { initiatorOf, memberAt } from '../../../game/roster.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { boardScreen } from '../../views/board/board.ts';
import type { BoardFacts, Filtered } from '../../views/board/facts.ts';
import { roundShownBy } from '../../views/board/key.ts';
import { rulingDoneScreen, rulingScreen } from '../../views/ruling.ts';
import type { Screen } from '../../views/screen.ts';

export interface Drawing {
  screen: Screen;
  /** The same board with its table as a picture. If it has no table, nothing in it is `undrawn`. */
  illustrated(): Screen;
  /** The same board for a server whose filter blocks something that a player wrote. */
  without(what: Filtered): Screen;
  /** The same board for a server whose filter limits mentions. */
  withoutMentions(): Drawing;
}

export async function drawBoard(app: App, game: GameView, shown: Shown, key: string): Promise<Drawing> {
  const round = roundShownBy(game, key);
  const { record, examples } = (round === undefined ? undefined : await roundToShow(app, game, round)) ?? {};
  return drawingOf(game, key, {
    record,
    examples,
    byTokens: shown.byTokens,
    hasPhones: hasPhones(app),
    withoutList:
      game.stage.phase === 'lobby' && game.settings.computers > 0
        ? await categoriesWithoutList(app, game)
        : [],
    dmRefused: shown.dm !== null && isDue(game, shown.dm) && shown.dm.sent === null,
  });
}

function drawingOf(game: GameView, key: string, facts: BoardFacts): Drawing {
  return {
    screen: boardScreen(game, key, facts),
    illustrated: () => boardScreen(game, key, { ...facts, isIllustrated: true }),
    without: (what) => boardScreen(game, key, { ...facts, without: what }),
    withoutMentions: () =>
      drawingOf({ ...game, members: game.members.map((each) => ({ ...each, userId: null })) }, key, facts),
  };
}

export type Addressee = Pick<ShownDm, 'userId' | 'round'>;

/** Who should have a DM with open conflicts. */
export function dueDm(game: GameView): Addressee | undefined {
  const { userId } = memberAt(game, initiatorOf(game));
  return game.stage.phase === 'ruling' && userId !== null && game.waitingFor.includes(initiatorOf(game))
    ? { userId, round: game.stage.round.number }
    : undefined;
}

export function isDue(game: GameView, dm: Addressee): boolean {
  const due = dueDm(game);
  return due?.userId === dm.userId && due.round === dm.round;
}

/** The open conflicts as the addressee may see them, or a closing note once they are no longer theirs. */
export function drawDm(snapshot: Snapshot, dm: Addressee): Screen {
  const game = snapshot.gameFor(dm.userId);
  const { stage } = game;
  return stage.phase === 'ruling' && isDue(game, dm)
    ? rulingScreen(game, stage)
    : rulingDoneScreen(game, dm.round);
}
