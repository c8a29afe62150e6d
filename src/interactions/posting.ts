import { inviteUrl } from '../discord/client/client.ts';
import type { Setback } from '../discord/delivery/delivery.ts';
import { refusalText } from '../discord/views/refusal.ts';
import { lines, type Screen, screen } from '../discord/views/screen.ts';
import type { Refusal } from '../game/refusal.ts';
import { refuse } from '../game/refusal.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import type { InteractionContext } from './context.ts';

/** Why the bot cannot post where an interaction came from, if the interaction itself shows that. */
export function knownHindrance(context: InteractionContext): Refusal | undefined {
  const { botLacks, botIsAbsent } = context.origin;
  if (botLacks.length === 0) return undefined;
  return botIsAbsent ? notInstalled(context) : { code: 'missingPermissions', permissions: botLacks };
}

/** Refuses to bring a game into a channel where its board is known not to get through. */
export function requirePostable(context: InteractionContext): void {
  const hindrance = knownHindrance(context);
  if (hindrance) refuse(hindrance);
}

/** Says why no board appears. */
export function postingWarning(context: InteractionContext, game: GameView): string | undefined {
  const { caller, barrier, language } = context.origin;
  const blocked = context.outcome?.snapshot.shown.blocked;
  if (caller.channelId === game.channelId && (knownHindrance(context) || (blocked && barrier)))
    return `⚠️ ${refusalText(language, explainSetback(context, game.channelId, 'forbidden'))}`;
  return blocked ? wordsIn(language).holdUp.blocked : undefined;
}

/** The cause of a failed post in that channel, with its remedy. */
export function explainSetback(context: InteractionContext, channelId: string, setback: Setback): Refusal {
  const { caller, barrier, botId, botIsAbsent } = context.origin;
  // An interaction says nothing about any channel but its own.
  if (setback !== 'forbidden' || caller.channelId !== channelId)
    return { code: 'cannotPost', cause: setback, botId };
  if (botIsAbsent) return notInstalled(context);
  return knownHindrance(context) ?? { code: 'cannotPost', cause: barrier ?? setback, botId };
}

function notInstalled({ origin, outbox: { sendsMail } }: InteractionContext): Refusal {
  return { code: 'botNotInstalled', url: inviteUrl(origin.webhook.id, { sendsMail }) };
}

/** For whoever has just opened a game here or moved it here: waits for its board, and says why if none comes. */
export async function firstPostWarning(context: InteractionContext): Promise<Screen | undefined> {
  const { app, delivery, intent, origin, outcome } = context;
  if (outcome?.game.channelId !== origin.caller.channelId) return undefined;
  const isNew = outcome.snapshot.version === 1 && outcome.snapshot.shownVersion === 0;
  if (!isNew && intent?.do !== 'move') return undefined;
  const { id, channelId } = outcome.game;
  const setback = await delivery.setbackOf(id);
  if (!setback) return undefined;
  app.log.info({ game: id, setback, barrier: origin.barrier }, 'could not post a first board');
  const words = wordsIn(origin.language).posting;
  const cause = refusalText(origin.language, explainSetback(context, channelId, setback));
  return screen('urgent', [lines(words.noBoard, cause, words.outlook[outlookAfter(setback)])]);
}

function outlookAfter(setback: Setback): 'retried' | 'follows' | 'stuck' {
  if (setback === 'delayed') return 'retried';
  return setback === 'forbidden' || setback === 'archived' ? 'follows' : 'stuck';
}
