/** The plural rules of a language tell their categories apart within the numbers up to this one. */
const HIGHEST_CHECKED = 120;

/**
 * Makes a language's `counted(3, 'round', 'rounds')`, which takes one form for each of `categories`. A category
 * that only fractions or millions need may be left out, and the last form is used for it.
 */
export function counter<const Categories extends readonly Intl.LDMLPluralRule[]>(
  language: string,
  categories: Categories,
): (count: number, ...forms: { [Index in keyof Categories]: string }) => string {
  const rules = new Intl.PluralRules(language);
  for (let count = 0; count <= HIGHEST_CHECKED; count += 1) {
    const needed = rules.select(count);
    if (!categories.includes(needed)) throw new Error(`"${language}" needs the plural form "${needed}"`);
  }
  return (count, ...forms) => `${count} ${forms.at(categories.indexOf(rules.select(count)))}`;
}
