import { channelMention } from '@discordjs/builders';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { playerOf } from '../../game/roster.ts';
import { wordsIn } from '../../locales/index.ts';
import { isInvited } from '../../store/invitations.ts';
import { type Answer, redraw, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import type { Target } from './target.ts';

export async function join(visit: Visit, target: Target & { invited?: boolean }): Promise<Answer> {
  const invited = target.invited || (await isInvited(visit.app.db, target.game, visit.origin.caller.userId));
  const { stored, game, actor, before } = await visit.act(target.game, { type: 'join', invited });
  const joined = noticeScreen(
    game,
    actor,
    wordsIn(game.settings.language).notice.joined(channelMention(game.channelId)),
  );
  // A board that did not change would look as if the press had failed.
  return playerOf(before, actor.userId)?.status === 'playing' ? show(joined) : redraw(stored, joined);
}

export async function leave(visit: Visit, target: Target): Promise<Answer> {
  const { stored, game } = await visit.act(target.game, { type: 'leave' });
  const words = wordsIn(game.settings.language).notice;
  const { phase } = game.stage;
  const outlook = phase === 'finished' ? words.leftLast : phase !== 'lobby' && words.canReturn;
  return redraw(stored, screen('neutral', [lines(words.left, outlook)]));
}
