import { channelMention } from '@discordjs/builders';
import { joinGame } from '../../app/players.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Answer, redraw, show } from '../answer.ts';
import type { InteractionContext } from '../context.ts';
import { inGame, intent } from '../intent.ts';

export const playerIntents = {
  join: intent(inGame, (context, { game }): Promise<Answer> => join(context, game)),
  leave: intent(inGame, (context, { game }): Promise<Answer> => leave(context, game)),
};

export async function join(context: InteractionContext, id: string, knowsSecretId = false): Promise<Answer> {
  const game = await context.use(joinGame, id, knowsSecretId);
  const joined = noticeScreen(
    game,
    wordsIn(game.settings.language).notice.joined(channelMention(game.channelId)),
  );
  // A board that did not change would look as if the press had failed.
  return context.happened('seated') ? redraw(joined) : show(joined);
}

export async function leave(context: InteractionContext, id: string): Promise<Answer> {
  const game = await context.act(id, { type: 'leave' });
  const words = wordsIn(game.settings.language).notice;
  const { phase } = game.stage;
  const outlook = phase === 'finished' ? words.leftLast : phase !== 'lobby' && words.canReturn;
  return redraw(screen('neutral', [lines(words.left, outlook)]));
}
