import { channelMention } from '@discordjs/builders';
import type { IntentOf } from '../../discord/views/intent.ts';
import { privateIdLine } from '../../discord/views/naming.ts';
import { endQuestionScreen } from '../../discord/views/questions.ts';
import { refusalText } from '../../discord/views/refusal.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen, statusScreen } from '../../discord/views/status.ts';
import { rematch } from '../../game/new-game.ts';
import { Refused, refuse } from '../../game/refusal.ts';
import { playerOf } from '../../game/roster.ts';
import { wordsIn } from '../../locales/index.ts';
import { readRecord } from '../../store/entries.ts';
import { type Answer, aside, redraw, show } from '../answer.ts';
import { explainSetback, knownHindrance } from '../posting.ts';
import type { Seen, Visit } from '../visit.ts';
import type { Target } from './target.ts';
import { unless } from './unless.ts';

export async function start(visit: Visit, { game: id, round }: Target): Promise<Answer> {
  const seen = await visit.act(id, { type: 'start', round, draw: visit.app.random() });
  const { stored, game, actor } = seen;
  const notice = lines(wordsIn(game.settings.language).notice.started, postingWarning(visit, seen));
  return redraw(stored, noticeScreen(game, actor, notice));
}

export function endByButton(visit: Visit, intent: IntentOf<'end'>): Promise<Answer> {
  return unless(
    visit,
    'needsConfirmation',
    ({ game }) => show(endQuestionScreen(game, intent)),
    () => end(visit, intent, !intent.sure),
  );
}

export async function end(visit: Visit, { game: id, round }: Target, askFirst = false): Promise<Answer> {
  const { stored, game, actor } = await visit.act(id, { type: 'end', afterRound: round, askFirst });
  return redraw(stored, noticeScreen(game, actor, wordsIn(game.settings.language).notice.ended));
}

export async function status(visit: Visit, target: Target): Promise<Answer> {
  const seen = await visit.look(target.game);
  const { game, actor } = seen;
  const record =
    game.scoredRounds > 0 ? await readRecord(visit.app.db, game.id, game.scoredRounds) : undefined;
  const { guildId, channelId } = visit.origin.caller;
  const elsewhere = guildId !== null && channelId !== game.channelId;
  return show(statusScreen(game, actor, { record, warning: postingWarning(visit, seen), elsewhere }));
}

export async function playAgain(visit: Visit, target: Target): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  const seated = playerOf(game, actor.userId)?.status;
  if (seated === undefined || seated === 'kicked') refuse({ code: 'notYourGame' });
  if (game.stage.phase !== 'finished') refuse({ code: 'outdated' });
  const { settings, people } = rematch(game, actor);
  // Its start will ping them.
  if (people.length > 1) visit.doorman.countInvitations(actor.userId, 1);
  try {
    return created(await visit.create(settings, people));
  } catch (error) {
    // Everyone presses it, and only the first opens the lobby.
    if (!(error instanceof Refused && error.refusal.code === 'channelBusy')) throw error;
    const next = await visit.look(error.refusal.id);
    if (playerOf(next.game, actor.userId)?.status !== 'playing') throw error;
    const notice = wordsIn(next.game.settings.language).notice.joined(channelMention(next.game.channelId));
    return aside(noticeScreen(next.game, next.actor, notice));
  }
}

export function created({ game }: Seen, warning?: string): Answer {
  const { language, inviteOnly } = game.settings;
  const words = wordsIn(language).notice;
  return aside(
    screen('neutral', [
      lines(inviteOnly ? words.createdPrivate : words.created, privateIdLine(game)),
      warning,
    ]),
  );
}

/** Says why no board appears. */
function postingWarning(visit: Visit, { game, stored }: Seen): string | undefined {
  const { caller, barrier, language } = visit.origin;
  const { blocked } = stored.shown;
  if (caller.channelId === game.channelId && (knownHindrance(visit) || (blocked && barrier)))
    return `⚠️ ${refusalText(language, explainSetback(visit, game.channelId, 'forbidden'))}`;
  return blocked ? wordsIn(language).holdUp.blocked : undefined;
}
