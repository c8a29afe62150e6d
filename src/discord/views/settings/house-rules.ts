import { HOUSE_RULES, pointsText, STANDARD_POINTS, STOP_RULES } from '../../../game/house-rules.ts';
import type { Language } from '../../../game/language.ts';
import { LIMITS } from '../../../game/limits.ts';
import { isOwnTime } from '../../../game/pace.ts';
import type { Settings } from '../../../game/settings.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { menu, numbersNear } from '../menu.ts';
import { lines, type Part, small } from '../screen.ts';
import { choice } from './choice.ts';

const POINTS = ['20/10/5', '15/10/5', '10/10/5', '1/1/0'];

/** Empty for the plain game. */
export function houseRulesText(settings: Settings, language: Language): string {
  const { points, fresh, houseRules } = settings;
  const hasStop = !isOwnTime({ settings }) && !settings.autoplay;
  const applied = houseRules.filter((rule) => hasStop || !STOP_RULES.includes(rule));
  const words = wordsIn(language).houseRule;
  const isStandard = pointsText(points) === pointsText(STANDARD_POINTS);
  return lines(
    !isStandard && small(words.points(pointsText(points))),
    fresh > 0 && small(words.fresh(fresh)),
    effectsText(applied, language),
    applied.length < houseRules.length &&
      small(wordsIn(language)[settings.autoplay ? 'autoplay' : 'ownTime'].withoutStop),
  );
}

export function effectsText(rules: Settings['houseRules'], language: Language): string {
  const { houseRule: words, common } = wordsIn(language);
  return lines(
    ...rules.map((rule) => small(`**${words.names[rule]}${common.colon}** ${words.effects[rule]}`)),
  );
}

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
