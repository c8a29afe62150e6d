// After an answer, the game's boards take the route that the interaction has shown to be open.
import type { App } from '../../../app/app.ts';
import type { Outcome } from '../../../app/snapshot.ts';
import { keepToken } from '../../../app/tokens.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { type Origin, tokenOf } from '../../origin.ts';
import { boardsNeedToken } from '../../posting.ts';
import type { DeliveryFailure, Queues } from '../boards/queue.ts';
import type { RefreshRequest } from '../boards/refresh.ts';
import type { Answered } from '../private/inbox.ts';
import type { Answer } from './answer.ts';

/**
 * Has the game's boards brought up to date: on this interaction's token where the bot cannot post, and otherwise in
 * the channel. Returns what kept a board away that the person awaits.
 */
export async function followWithBoards(
  app: App,
  queues: Queues,
  encounter: { origin: Origin; outcome: Outcome },
  { board }: Pick<Answer, 'board'>,
  answered: Answered | undefined,
): Promise<DeliveryFailure | undefined> {
  const { origin, outcome } = encounter;
  const { game, snapshot } = outcome;
  if (board === 'checked') queues.of(game.id).request({ redraw: true });
  // Discord documents no follow-up to a form.
  const hasToken = answered !== undefined && answered.with !== 'form';
  const isHere = game.venueId === origin.caller.venueId;
  const isOpen = isHere && origin.botMayPost && (origin.barrier === undefined || board === 'awaited');
  if (snapshot.shown.byTokens && isOpen) queues.of(game.id).request({ byTokens: false });
  // An answer that went to a board has handed over its token already.
  else if (hasToken && answered.with !== 'board' && boardsNeedToken(encounter))
    await keepTokenAndRefresh(app, queues, origin, game, null);
  queues.follow(snapshot);

  // Only a refused post shows that a private thread or a voice channel is closed to the bot.
  const needsTokenIfRefused =
    (isOpen || !boardsNeedToken(encounter)) && boardsNeedToken(encounter, { assumeBlocked: true });
  if (!hasToken || !isHere || !(needsTokenIfRefused || board === 'awaited')) return undefined;
  let failure = await queues.failureOf(game.id);
  if (failure === 'forbidden' && needsTokenIfRefused) {
    const pressed = answered.with === 'board' ? (answered.messageId ?? null) : null;
    await keepTokenAndRefresh(app, queues, origin, game, pressed);
    failure = await queues.failureOf(game.id);
  }
  return board === 'awaited' ? failure : undefined;
}

/** Lets the boards travel on the token of an interaction that has been answered. `pressed` is the board that it went to. */
export async function keepTokenAndRefresh(
  app: App,
  queues: Queues,
  origin: Origin,
  game: GameView,
  pressed: string | null,
): Promise<RefreshRequest | undefined> {
  await keepToken(app, { ...tokenOf(origin, game.id), pressed }).catch((err: unknown) =>
    app.log.warn({ err, game: game.id }, 'could not keep a token'),
  );
  // A refresh may have gone without a token, or may be going without this one now.
  return queues.serves(game) ? queues.of(game.id).request({ byTokens: true }) : undefined;
}
