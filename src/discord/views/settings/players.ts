import { LIMITS } from '../../../game/limits.ts';
import { playing } from '../../../game/roster.ts';
import { LEVELS } from '../../../game/settings.ts';
import type { PlayerView } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { menu, numbersNear, OPTIONS_PER_MENU } from '../menu.ts';
import { rawNameOf } from '../naming.ts';
import type { Part } from '../screen.ts';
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

/** A menu for removing guests and computers, whom `/slf kick` cannot name, and also the given `people`. */
export function removeMenu(game: GameView, people: readonly PlayerView[] = []): Part {
  const removable = [...playing(game, 'guest'), ...playing(game, 'computer'), ...people];
  return (
    game.may('kick') &&
    playerMenu(game, 'askRemove', wordsIn(game.settings.language).seats.removeMenu, removable)
  );
}

export function playerMenu(
  game: GameView,
  intent: 'askRemove' | 'handover',
  placeholder: string,
  players: readonly PlayerView[],
): Part {
  const options = players
    .slice(0, OPTIONS_PER_MENU)
    .map(({ seat }) => ({ value: seat, label: rawNameOf(game, seat) }));
  return options.length > 0 && menu({ do: intent, game: game.id }, placeholder, options);
}
