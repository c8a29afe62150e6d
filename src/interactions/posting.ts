import { inviteUrl } from '../discord/client/client.ts';
import type { Setback } from '../discord/delivery/delivery.ts';
import { refusalText } from '../discord/views/refusal.ts';
import { lines, type Screen, screen } from '../discord/views/screen.ts';
import type { Refusal } from '../game/refusal.ts';
import { wordsIn } from '../locales/index.ts';
import type { Visit } from './visit.ts';

/** Why the bot cannot post where an interaction came from, if the interaction itself shows that. */
export function knownHindrance(visit: Visit): Refusal | undefined {
  const { botLacks, botIsAbsent } = visit.origin;
  if (botLacks.length === 0) return undefined;
  return botIsAbsent ? notInstalled(visit) : { code: 'missingPermissions', permissions: botLacks };
}

/** The cause of a failed post in that channel, with its remedy. */
export function explainSetback(visit: Visit, channelId: string, setback: Setback): Refusal {
  const { caller, barrier, botId, botIsAbsent } = visit.origin;
  // An interaction says nothing about any channel but its own.
  if (setback !== 'forbidden' || caller.channelId !== channelId)
    return { code: 'cannotPost', cause: setback, botId };
  if (botIsAbsent) return notInstalled(visit);
  return knownHindrance(visit) ?? { code: 'cannotPost', cause: barrier ?? setback, botId };
}

function notInstalled({ origin, outbox: { sendsMail } }: Visit): Refusal {
  return { code: 'botNotInstalled', url: inviteUrl(origin.webhook.id, { sendsMail }) };
}

/** For whoever has just opened a game here or moved it here: waits for its board, and says why if none comes. */
export async function firstPostWarning(visit: Visit): Promise<Screen | undefined> {
  const { app, delivery, intent, origin, seen } = visit;
  if (seen?.game.channelId !== origin.caller.channelId) return undefined;
  const isNew = seen.stored.version === 1 && seen.stored.shownVersion === 0;
  if (!isNew && intent?.do !== 'move') return undefined;
  const { id, channelId } = seen.game;
  const setback = await delivery.setbackOf(id);
  if (!setback) return undefined;
  app.log.info({ game: id, setback, barrier: origin.barrier }, 'could not post a first board');
  const words = wordsIn(origin.language).posting;
  const cause = refusalText(origin.language, explainSetback(visit, channelId, setback));
  return screen('urgent', [lines(words.noBoard, cause, words.outlook[outlookAfter(setback)])]);
}

function outlookAfter(setback: Setback): 'retried' | 'follows' | 'stuck' {
  if (setback === 'delayed') return 'retried';
  return setback === 'forbidden' || setback === 'archived' ? 'follows' : 'stuck';
}
