import { LIMITS } from '../../../game/limits.ts';
import { playing, playingMembers, possibleLeaders } from '../../../game/roster.ts';
import { LEVELS } from '../../../game/settings.ts';
import type { Seat } from '../../../game/state.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button, textButton } from '../buttons.ts';
import { menu, numbersNear, OPTIONS_PER_MENU, type Option } from '../menu.ts';
import { rawNameOf } from '../naming.ts';
import { paginate } from '../paging.ts';
import { type Part, type Screen, screen } from '../screen.ts';
import { choice } from './choice.ts';

export function playerMenus(game: GameView, page: number): Part[] {
  const { language, teams, computers, level } = game.settings;
  const words = wordsIn(language).seats;
  const teamCounts = [0, ...numbersNear(teams, LIMITS.teams.min, LIMITS.teams.max)];
  return [
    choice(game, page, 'computers', computers, numbersNear(computers, 0, LIMITS.computers), words.computers),
    choice(game, page, 'level', level, LEVELS, (value) => words.level(words.levels[value]), words.levelHints),
    choice(game, page, 'teams', teams, teamCounts, words.teams),
    removeMenu(game),
  ];
}

/** A menu for removing guests, computers and browser players, whom `/slf kick` cannot name. */
export function removeMenu(game: GameView): Part {
  return may(game, 'kick') && playerMenu(game, 'askRemove', withoutAccount(game));
}

type Choice = { seat: Seat };
type Purpose = 'askRemove' | 'handover';

/** Those whom a player without commands can pick: the other people, and for a removal those without an account too. */
function pickable(game: GameView, purpose: Purpose): Choice[] {
  const others = possibleLeaders(game).filter(({ seat }) => seat !== game.viewer?.seat);
  return purpose === 'handover' ? others : [...withoutAccount(game), ...others];
}

function withoutAccount(game: GameView): Choice[] {
  const inBrowsers = playingMembers(game).filter(({ inBrowser }) => inBrowser);
  return [...playing(game, 'guest'), ...playing(game, 'computer'), ...inBrowsers];
}

/** Where the players do not fit into one menu, a button leads to `manyPlayersScreen`. */
export function playerMenu(game: GameView, purpose: Purpose, players = pickable(game, purpose)): Part {
  const title = titleOf(game, purpose);
  if (players.length > OPTIONS_PER_MENU)
    return [textButton(title, { do: 'pickPlayer', game: game.id, purpose })];
  return players.length > 0 && menu({ do: purpose, game: game.id }, title, optionsFor(game, players));
}

/** The players in alphabetical order, in as many menus as they need. */
export function manyPlayersScreen(game: GameView, purpose: Purpose): Screen {
  const { language } = game.settings;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const options = optionsFor(game, pickable(game, purpose)).sort((a, b) => compare(a.label, b.label));
  return screen('neutral', [
    `### ${titleOf(game, purpose)}`,
    ...paginate(options, OPTIONS_PER_MENU, () => 1).map((some, page) =>
      menu({ do: purpose, game: game.id, page }, `${some[0]?.label} – ${some.at(-1)?.label}`, some),
    ),
    [button(language, 'back', { do: 'more', game: game.id })],
  ]);
}

function titleOf({ settings }: GameView, purpose: Purpose): string {
  return wordsIn(settings.language).seats[purpose === 'handover' ? 'handoverMenu' : 'removeMenu'];
}

function optionsFor(game: GameView, players: readonly Choice[]): Option[] {
  return players.map(({ seat }) => ({ value: seat, label: rawNameOf(game, seat) }));
}
