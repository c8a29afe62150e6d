import { eraseSeat } from '../concealment.ts';
import { liveRound, membersOf, withPlayer } from '../roster.ts';
import type { Game, Player } from '../state.ts';
import { withoutLateSheet } from './late.ts';
import { unseat } from './leaving.ts';

/** Erases a person's name and all they wrote, and likewise their guests'. The points stay with the seats. */
export function erase(game: Game, player: Player, now: number): Game {
  const guests = game.players.filter(({ sponsor }) => sponsor === player.seat);
  const erased = [...guests, player].reduce((each, one) => eraseOne(each, one, now), game);
  return { ...erased, revision: game.revision + 1 };
}

function eraseOne(game: Game, { seat, side, status }: Player, now: number): Game {
  const left =
    status === 'playing' && game.stage.phase !== 'finished' ? unseat(game, seat, 'left', now) : game;
  const nameless = withPlayer(left, seat, { userId: null, name: '', lastSerial: null });
  // The others of a team are still playing with its sheet of this round.
  const isInUse = side !== seat && liveRound(game) !== undefined && membersOf(left, side).length > 0;
  return isInUse ? nameless : eraseSeat(withoutLateSheet(nameless, side), side);
}
