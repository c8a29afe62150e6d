// A game that runs by itself. Its deadlines are set here, and `autoplay-timer.ts` acts on them.
import { AUTOPLAY, SILENT_ROUNDS } from './limits.ts';
import { isAutoplay } from './pace.ts';
import { memberAt, occupantAt, playing, playsAlone, typistOf } from './roster.ts';
import { isBegun } from './sheet.ts';
import type { Game, Member, Round, SideId } from './state.ts';

/** Starts the time of the phase that the game has just entered. The writing and the grace have their own. */
export function withPhaseTimed(game: Game, now: number): Game {
  if (!isAutoplay(game)) return game;
  const { phase } = game.stage;
  const isTimed = phase === 'lobby' || phase === 'typing' || phase === 'rating' || phase === 'scored';
  return { ...game, movesOnAt: isTimed ? now + AUTOPLAY[phase] * 1000 : undefined };
}

/** Has a new lobby start by itself. `draw` is a random number from 0 up to 1. */
export function withStartPlanned(game: Game, draw: number, now: number): Game {
  return withPhaseTimed({ ...game, stage: { phase: 'lobby', draw } }, now);
}

/** Follows a change of the settings, which may have turned autoplay on or off. */
export function withStartPutOff(game: Game, draw: number, now: number): Game {
  const isLobby = game.stage.phase === 'lobby';
  if (!isAutoplay(game))
    return game.movesOnAt === undefined ? game : { ...game, stage: { phase: 'lobby' }, movesOnAt: undefined };
  const planned = isLobby ? withStartPlanned(game, draw, now) : game;
  return { ...planned, movesOnAt: now + AUTOPLAY.afterSettings * 1000 };
}

/** Notes who has let the last round pass, and frees the places of those who seem to have gone. */
export function withSilentMembersNoted(game: Game, last: Round | undefined): Game {
  if (!last) return game;
  const acted = new Set(last.acted);
  const typists = playing(game, 'guest').map(({ seat }) => typistOf(game, seat));
  const hasGone = (member: Member): boolean =>
    playsAlone(member) &&
    member.seat !== game.initiator &&
    !typists.includes(member.seat) &&
    (member.rounds.at(-1) ?? 0) <= last.number - SILENT_ROUNDS;
  const members = game.members.map((member): Member => {
    if (member.status !== 'playing' || acted.has(member.seat)) return member;
    if (!member.absent) return { ...member, absent: true };
    return hasGone(member) ? { ...member, status: 'left' } : member;
  });
  return { ...game, members };
}

/** People get their sheet by pressing Write. A guest has one only if somebody is there to type it in. */
export function sidesWithoutWrite(game: Game): SideId[] {
  const guests = playing(game, 'guest').filter(({ seat }) => !memberAt(game, typistOf(game, seat)).absent);
  return [...guests, ...playing(game, 'computer')].map(({ seat }) => seat);
}

/** Computers alone do not keep a game going. */
export function hasNobodyWritten(game: Game, { sheets }: Round): boolean {
  return !sheets.some((sheet) => isBegun(sheet) && occupantAt(game, sheet.seat).kind !== 'computer');
}
