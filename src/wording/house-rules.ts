import { pointsText, STANDARD_POINTS, STOP_RULES } from '../game/house-rules.ts';
import type { Language } from '../game/language.ts';
import { isOwnTime } from '../game/pace.ts';
import type { Settings } from '../game/settings.ts';
import { wordsIn } from '../locales/index.ts';
import { lines, small } from './lines.ts';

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
