import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { withStartPutOff } from '../autoplay.ts';
import { emit } from '../events.ts';
import type { RulesOf } from '../language.ts';
import { refuse } from '../refusal.ts';
import { withSidesOfSettings } from '../seating.ts';
import { type Options, settingsFrom, within } from '../settings.ts';
import type { Game, Member } from '../state.ts';
import { drawFrom } from '../text/hash.ts';

/** How many rounds the game can have in all. */
export function roundsRange({ scoredRounds, usedLetters, settings }: Game): { min: number; max: number } {
  return { min: scoredRounds + 1, max: scoredRounds + settings.letters.length - usedLetters.length };
}

export function configure(
  game: Game,
  action: ActionOf<'configure'>,
  { actor, rulesOf, now }: ActionContext,
): Game {
  requireAbility(game, actor, 'configure');
  const changed =
    game.stage.phase === 'lobby'
      ? configureLobby(game, action, rulesOf)
      : configureBetweenRounds(game, action.options, rulesOf);
  return withStartPutOff(changed, drawFrom(`${action.spareId} ${now}`), now);
}

function configureLobby(game: Game, { options, spareId }: ActionOf<'configure'>, rulesOf: RulesOf): Game {
  const settings = settingsFrom(options, game.settings, rulesOf);
  // A secret ID that was handed out keeps working, even if the game is opened to all.
  const changed = { ...game, settings, secretId: game.secretId ?? (settings.inviteOnly ? spareId : null) };
  const hadSecretId = game.secretId !== null;
  const closes = settings.inviteOnly && !game.settings.inviteOnly;
  const noted = closes ? emit(changed, { type: 'madePrivate', hadSecretId }) : changed;
  const hosts = ({ seat, hosts: hosted }: Member): boolean =>
    options.host === undefined ? hosted : settings.hosted && seat === game.initiator;
  return withSidesOfSettings({
    ...noted,
    members: game.members.map((member) => ({ ...member, hosts: hosts(member) })),
  });
}

function configureBetweenRounds(game: Game, options: Options, rulesOf: RulesOf): Game {
  const {
    rounds,
    timeout: _timeout,
    grace: _grace,
    pack: _pack,
    packHash: _packHash,
    categories: _categories,
    fresh: _fresh,
    ...rest
  } = options;
  if (Object.values(rest).some((value) => value !== undefined)) refuse({ code: 'fixedAfterStart' });
  if (rounds !== undefined) within('rounds', rounds, roundsRange(game));
  return { ...game, settings: settingsFrom(options, game.settings, rulesOf) };
}
