import { packsOf } from '../app/presets.ts';
import { HOUSE_RULES, readHouseRules } from '../game/house-rules.ts';
import type { Language } from '../game/language.ts';
import { builtInChoice, builtInPacks, choiceOf, SURPRISE } from '../game/packs.ts';
import { anyOf } from '../game/text/any-of.ts';
import { keyOf } from '../game/text/key.ts';
import type { Suggestion } from '../interactions/autocomplete.ts';
import type { InteractionContext } from '../interactions/context.ts';
import { rulesOf, wordsIn } from '../locales/index.ts';

export async function suggestPacks(
  { app, origin: { caller, language } }: InteractionContext,
  typed: string,
): Promise<Suggestion[]> {
  const own = await packsOf(app, caller);
  const { colon } = wordsIn(language).common;
  const listed = (name: string, categories: string[]): string => `${name}${colon} ${categories.join(', ')}`;
  return [
    ...own.map((pack) => ({ name: listed(pack.name, pack.categories), value: choiceOf(pack) })),
    { name: wordsIn(language).settings.surprise, value: builtInChoice(SURPRISE) },
    ...builtInPacks(rulesOf(language)).map((pack) => ({
      name: listed(pack.name, pack.categories),
      value: builtInChoice(pack.id),
    })),
  ]
    .map((suggestion) => ({ suggestion, at: keyOf(suggestion.name).indexOf(keyOf(typed)) }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at - b.at)
    .map(({ suggestion }) => suggestion);
}

/**
 * Each suggestion is the list typed so far with one more rule. Discord puts a picked suggestion's name into the
 * input, and people type on after it, so that name must parse as a list too.
 */
export function suggestHouseRules({ origin: { language } }: InteractionContext, typed: string): Suggestion[] {
  const { names, effects } = wordsIn(language).houseRule;
  const { rules, unread } = readHouseRules(withRuleIds(typed, language), rulesOf(language).typed);
  const begun = keyOf(unread.join(''));
  const further = HOUSE_RULES.filter(
    (rule) => !rules.includes(rule) && keyOf(rule + names[rule]).includes(begun),
  ).map((rule) => {
    const value = [...rules, rule].join(', ');
    return { name: `${value} (${effects[rule]})`, value };
  });
  const asTyped = rules.join(', ');
  return asTyped && !begun ? [{ name: asTyped, value: asTyped }, ...further] : further;
}

/** Lets people type a house rule by the name that the lobby shows in their language. */
export function withRuleIds(typed: string, language: Language): string {
  const { names } = wordsIn(language).houseRule;
  return HOUSE_RULES.reduce(
    (text, rule) => text.replace(new RegExp(`(?<!\\p{L})${anyOf([names[rule]])}(?!\\p{L})`, 'giu'), rule),
    typed,
  );
}
