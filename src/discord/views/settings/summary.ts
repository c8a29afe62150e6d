import { pageCount } from '../../../game/form.ts';
import type { Language } from '../../../game/language.ts';
import { isOwnTime, secondsToWrite, timeLimitOf } from '../../../game/pace.ts';
import type { Settings } from '../../../game/settings.ts';
import { chosenGrace, hasDefaultLetters } from '../../../game/settings.ts';
import { localeOf, rulesOf, wordsIn } from '../../../locales/index.ts';
import { entryFormShape } from '../form-shape.ts';
import { categoryList } from '../naming.ts';
import { lines, small } from '../screen.ts';
import { houseRulesText } from './house-rules.ts';

export function settingsText(
  settings: Settings,
  language: Language = settings.language,
  room?: number,
): string {
  const { rounds, scoring, letters, autoplay } = settings;
  const timeoutSeconds = timeLimitOf(settings);
  const words = wordsIn(language).board;
  const limit = timeoutSeconds === null ? words.noTimeout : words.timeout(timeoutSeconds);
  const pace = isOwnTime({ settings }) ? wordsIn(language).ownTime.summary(secondsToWrite(settings)) : limit;
  const facts = [
    autoplay && wordsIn(language).autoplay.summary,
    words.rounds(rounds),
    pace,
    words.scoring[scoring],
    pageCount(entryFormShape({ settings, categoriesByRound: [] })) > 1 && words.pages,
  ];
  return lines(
    categoryList(settings.categories, room),
    small(facts.filter(Boolean).join(' · ')),
    !hasDefaultLetters(settings, rulesOf(settings.language)) && small(words.letters(letters.join(' '))),
    houseRulesText(settings, language),
  );
}

/** With the options that a lobby shows in other ways, or not at all. */
export function defaultsText(defaults: Settings, language: Language): string {
  const { settings: words, seats } = wordsIn(language);
  const facts = [
    localeOf(defaults.language).name,
    chosenGrace(defaults) === null ? words.graceUnset : words.grace(defaults.graceSeconds),
    words.initiatorRole[`${defaults.hosted}`],
    words.private[`${defaults.inviteOnly}`],
    ...(defaults.teams > 0 ? [seats.teams(defaults.teams)] : []),
    ...(defaults.computers > 0
      ? [`${seats.computers(defaults.computers)} (${seats.levels[defaults.level]})`]
      : []),
  ];
  return lines(settingsText(defaults, language), small(facts.join(' · ')));
}
