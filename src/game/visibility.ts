import type { Game } from './state.ts';

/**
 * Whether a change concerns only the player who made it: a sheet being written, or a silent rating.
 * Any other difference counts as visible, so a new field is safe by default.
 */
export function isPrivateChange(before: Game, after: Game): boolean {
  const { phase } = before.stage;
  if (phase !== after.stage.phase || (phase !== 'writing' && phase !== 'rating')) return false;
  return JSON.stringify(outward(before)) === JSON.stringify(outward(after));
}

function outward(game: Game): object {
  const { stage } = game;
  const rest = {
    ...game,
    activeAt: null,
    tookPart: null,
    waitingSince: game.waitingSince === null,
    players: game.players.map((player) => ({ ...player, lastSerial: null })),
  };
  if (stage.phase === 'writing') {
    const sheets = stage.round.sheets.map(({ seat, passed }) => ({ seat, passed }));
    return { ...rest, stage: { ...stage, round: { ...stage.round, acted: null, sheets } } };
  }
  if (stage.phase !== 'rating') return rest;
  const confirmed = stage.judging.ratings.flatMap((rating) => (rating.confirmed ? rating.seat : [])).sort();
  const round = { ...stage.round, acted: null };
  return { ...rest, stage: { ...stage, round, judging: { ...stage.judging, ratings: confirmed } } };
}
