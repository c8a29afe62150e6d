import { HOUSE_RULES, pointsText } from '../../../game/house-rules.ts';
import { LIMITS } from '../../../game/limits.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { effectsText } from '../../../wording/house-rules.ts';
import { menu, numbersNear } from '../menu.ts';
import type { Part } from '../screen.ts';
import { choice } from './choice.ts';

export * from '../../../wording/house-rules.ts';

const POINTS = ['20/10/5', '15/10/5', '10/10/5', '1/1/0'];

export function freshMenu(game: GameView, page: number): Part {
  const { language, fresh, categories } = game.settings;
  const counts = numbersNear(fresh, 0, LIMITS.categories - categories.length);
  return choice(game, page, 'fresh', fresh, counts, wordsIn(language).houseRule.fresh);
}

export function houseRuleMenus(game: GameView, page: number): Part[] {
  const { language, houseRules } = game.settings;
  const words = wordsIn(language).houseRule;
  const points = pointsText(game.settings.points);
  const rules = HOUSE_RULES.map((rule) => ({
    value: rule,
    label: words.names[rule],
    description: words.effects[rule],
    selected: houseRules.includes(rule),
  }));
  return [
    choice(game, page, 'points', points, [...new Set([...POINTS, points])], words.points),
    freshMenu(game, page),
    menu({ do: 'set', game: game.id, option: 'rules', page }, words.rulesMenu, rules)
      .setMinValues(0)
      .setMaxValues(rules.length),
    effectsText(houseRules, language),
  ];
}
