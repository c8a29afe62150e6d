// In own time everybody who is waited for is told, so further messages ping those for whom the board has no room.
import type { ShownCall } from '../../../app/showing.ts';
import { playingMembers } from '../../../game/roster.ts';
import { SCHEDULE } from '../../../game/schedule.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { callScreen } from '../../views/board/own-time.ts';
import { paginate } from '../../views/paging.ts';
import { fingerprintOf, plainPayloadOf } from '../requests/payload.ts';
import type { Refresh } from './refresh.ts';

/** The calls are saved together with their board, so that a restart neither loses nor repeats one. */
export function planCalls({ game, shown }: Refresh, userIds: readonly string[]): void {
  const seats = playingMembers(game).flatMap(({ seat, userId }) =>
    userId !== null && userIds.includes(userId) ? seat : [],
  );
  if (seats.length === 0) return;
  const planned = paginate(seats, SCHEDULE.mentionsPerMessage, () => 1).map((some, index) => ({
    turn: turnOf(game),
    seats: some,
    nonce: `${game.id}:c${shown.posts.boards}:${index}`,
    sent: null,
  }));
  shown.calls = [...(shown.calls ?? []).map((call) => ({ ...call, seats: [] })), ...planned];
}

/** Posts the planned calls, takes those who have gone off them, and removes them when their phase is over. */
export async function showCalls(refresh: Refresh): Promise<void> {
  const { shown } = refresh;
  for (const call of shown.calls ?? []) {
    if (!(await show(refresh, call))) shown.calls = shown.calls?.filter((other) => other !== call);
    await refresh.save();
  }
}

function turnOf({ stage, round }: GameView): string {
  return `${stage.phase}:${round?.number}`;
}

/** Returns whether the call is still in the channel. */
async function show({ game, shown, context }: Refresh, call: ShownCall): Promise<boolean> {
  const { messenger } = context;
  const people = playingMembers(game).flatMap(({ seat, userId }) =>
    call.turn === turnOf(game) && userId !== null && call.seats.includes(seat) ? userId : [],
  );
  const screen = callScreen(game, people);
  const fingerprint = fingerprintOf(screen);
  if (!call.sent) {
    // Tokens have too few posts, which the boards need.
    if (people.length === 0 || shown.byTokens) return false;
    const posted = await messenger.post(game.venueId, plainPayloadOf(screen), call.nonce);
    if (posted.failure) return false;
    call.sent = { channelId: game.venueId, messageId: posted.value.messageId, fingerprint };
  }
  if (call.sent.fingerprint === fingerprint) return true;
  const { channelId, messageId } = call.sent;
  if (people.length > 0 && !(await messenger.edit(channelId, messageId, plainPayloadOf(screen))).failure) {
    call.sent.fingerprint = fingerprint;
    return true;
  }
  // A channel that is closed to the bot may open again.
  return (await messenger.remove(channelId, messageId)).failure === 'forbidden';
}
