import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { isHiddenText } from '../concealment.ts';
import { emit } from '../events.ts';
import { memberOf } from '../guards.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { membersOf, playing, playingMembers, withAddedSide } from '../roster.ts';
import { withSide } from '../seating.ts';
import type { Game, Member } from '../state.ts';
import { cleanText, lengthOf } from '../text/clean.ts';
import { hashOfKey } from '../text/hash.ts';
import { nameKeyOf } from '../text/key.ts';

/** A member names their own team. An empty name gives it its number back. */
export function nameTeam(game: Game, action: ActionOf<'nameTeam'>, { actor, rulesOf }: ActionContext): Game {
  requireAbility(game, actor, 'nameTeam');
  const { seat, side } = memberOf(game, actor);
  if (side !== action.team) refuse({ code: 'outdated' });
  const name = cleanText(action.name);
  if (name === '') return withAddedSide(game, side, { given: null });
  if (lengthOf(name) > LIMITS.nameLength) refuse({ code: 'teamNameTooLong' });
  if (isHiddenText(game, name, rulesOf(game.settings.language))) refuse({ code: 'teamNameHidden' });
  const teams = playing(game, 'team');
  // Whoever sends the form back unchanged does not become the name's author.
  if (teams.some((team) => team.seat === side && team.given?.name === name)) return game;
  const taken = [
    ...[...playingMembers(game), ...playing(game, 'guest')].map((each) => each.name),
    ...teams.flatMap((team) => (team.seat !== side && team.given?.name) || []),
  ];
  if (taken.some((other) => nameKeyOf(other) === nameKeyOf(name))) refuse({ code: 'teamNameTaken', name });
  return withAddedSide(game, side, { given: { name, by: seat } });
}

/** Even with three people, for whom one deal in three repeats the teams, this many never all do in practice. */
const DEALS = 20;

/** Deals everybody evenly into the teams. It passes over a deal that leaves the same people together. */
export function shuffle(game: Game, { draw }: ActionOf<'shuffle'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'shuffle');
  const before = lineUpOf(game);
  let dealt = deal(game, `${draw}`);
  for (let attempt = 1; attempt < DEALS && lineUpOf(dealt) === before; attempt += 1)
    dealt = deal(game, `${attempt} ${draw}`);
  return emit(dealt, { type: 'changed' });
}

function deal(game: Game, seed: string): Game {
  const teams = playing(game, 'team');
  // Hashed twice, since the hashes of texts that differ in one character are alike.
  const lot = ({ seat }: Member): number => Number.parseInt(hashOfKey(hashOfKey(`${seat} ${seed}`)), 36);
  return playingMembers(game)
    .filter(({ hosts }) => !hosts)
    .sort((a, b) => lot(a) - lot(b))
    .reduce((each, { seat }, turn) => withSide(each, seat, teams[turn % teams.length]?.seat), game);
}

/** Who is together with whom, whichever team that is. */
function lineUpOf(game: Game): string {
  return playing(game, 'team')
    .map((team) => membersOf(game, team.seat).map(({ seat }) => seat))
    .sort()
    .join(' ');
}
