import { channelMention } from '@discordjs/builders';
import { joinGame, kickPlayer } from '../../app/players.ts';
import { type Answer, openForm, redraw, show } from '../../discord/delivery/answers/answer.ts';
import { smallNumber } from '../../discord/intents/fields.ts';
import { escapeText } from '../../discord/views/escape.ts';
import { guestForm } from '../../discord/views/guests.ts';
import { nameOf, ownTeamText } from '../../discord/views/naming.ts';
import { removeQuestionScreen } from '../../discord/views/questions.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { manyPlayersScreen } from '../../discord/views/settings/players.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { isReservedName, teamNameForm } from '../../discord/views/teams.ts';
import { refuse } from '../../game/refusal.ts';
import { isCrowd } from '../../game/room.ts';
import { occupants, ownSideOf } from '../../game/roster.ts';
import { anySeat, type MemberView, type Seat } from '../../game/state.ts';
import { cleanText } from '../../game/text/clean.ts';
import { makeGameId } from '../../game/text/game-id.ts';
import { type GameView, requireOffered } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';

export const playerHandlers = {
  join: (context, { game }) => join(context, game),
  leave: (context, { game }) => leave(context, game),

  switchTeam: async (context, fields) => {
    const game = await context.act(fields.game, { type: 'switchTeam', team: ownSideOf(chosenSeat(context)) });
    return redraw(noticeScreen(game, ownTeamText(game)));
  },

  nameTeam: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, 'nameTeam');
    const team = game.viewer?.side ?? refuse({ code: 'notPlaying' });
    return openForm(teamNameForm(game, team, context.caller.requestNumber));
  },

  typedTeamName: async (context, { game: id, team }) => {
    const name = cleanText(context.input.fields.get('name') ?? '');
    // The rules know nothing of the words by which sides are shown.
    if (isReservedName(await context.look(id), name)) refuse({ code: 'teamNameTaken', name });
    const game = await context.act(id, { type: 'nameTeam', team, name });
    return redraw(noticeScreen(game, ownTeamText(game)));
  },

  shuffle: async (context, fields) => {
    const game = await context.act(fields.game, { type: 'shuffle', draw: context.app.random() });
    return redraw(noticeScreen(game, ownTeamText(game)));
  },

  computers: async (context, { game: id, count }) => {
    const spareId = makeGameId(context.app.random);
    return redraw(
      noticeScreen(await context.act(id, { type: 'configure', options: { computers: count }, spareId })),
    );
  },

  addGuest: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, 'addGuest');
    return openForm(guestForm(game, context.caller.requestNumber));
  },

  typedGuest: async (context, fields) => {
    const name = context.input.fields.get('name') ?? '';
    const game = await context.act(fields.game, { type: 'addGuest', name });
    return show(
      noticeScreen(game, wordsIn(game.settings.language).seats.guestAdded(escapeText(cleanText(name)))),
    );
  },

  pickPlayer: async (context, { game: id, purpose }) => {
    const game = await context.look(id);
    requireOffered(game, purpose === 'handover' ? 'handover' : 'kick');
    return show(manyPlayersScreen(game, purpose));
  },

  askRemove: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, 'kick');
    return show(removeQuestionScreen(game, seated(game, chosenSeat(context)).seat));
  },

  remove: async (context, { game: id, seat }) => {
    const before = await context.look(id);
    const { userId, name } = seated(before, seat);
    const game = await (userId === null
      ? context.act(id, { type: 'remove', seat })
      : context.use(kickPlayer, id, { userId, name }));
    return show(noticeScreen(game, wordsIn(game.settings.language).notice.kicked(nameOf(before, seat))));
  },

  handover: async (context, { game: id }) => {
    const { seat, userId, name } = seated(await context.look(id), chosenSeat(context));
    const game = await context.act(id, { type: 'handover', target: { userId: userId ?? '', name } });
    return show(noticeScreen(game, wordsIn(game.settings.language).notice.handedOver(nameOf(game, seat))));
  },
} satisfies Partial<Handlers>;

function chosenSeat({ input }: InteractionContext): Seat {
  return smallNumber.pipe(anySeat).safeParse(input.chosen[0]).data ?? refuse({ code: 'outdated' });
}

/** Guests and computers have no `userId`. */
function seated(game: GameView, seat: Seat): Pick<MemberView, 'userId' | 'name'> & { seat: Seat } {
  return {
    userId: null,
    ...(occupants(game).find((each) => each.seat === seat) ?? refuse({ code: 'outdated' })),
  };
}

export async function join(context: InteractionContext, id: string, knowsSecretId = false): Promise<Answer> {
  const game = await context.use(joinGame, id, knowsSecretId);
  const joined = noticeScreen(
    game,
    lines(wordsIn(game.settings.language).notice.joined(channelMention(game.venueId)), ownTeamText(game)),
  );
  // A board that did not change would look as if the press had failed.
  // After the lobby, no board says which team a newcomer is in.
  // In a crowd, nobody finds their own name on a board.
  const showsOnBoard = !isCrowd(game) && (game.stage.phase === 'lobby' || !ownTeamText(game));
  return context.happened('seated') && showsOnBoard ? redraw(joined) : show(joined);
}

export async function leave(context: InteractionContext, id: string): Promise<Answer> {
  const game = await context.act(id, { type: 'leave' });
  const words = wordsIn(game.settings.language).notice;
  const { phase } = game.stage;
  const outlook = phase === 'finished' ? words.leftLast : phase !== 'lobby' && words.canReturn;
  return redraw(screen('neutral', [lines(words.left, outlook)]));
}
