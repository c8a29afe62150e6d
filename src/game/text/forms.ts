import type { Style } from '../known-answers.ts';
import type { Spelling } from '../language.ts';

/** "Ei" has a plural, but "Bu" is not the singular of Bus. */
const SHORTEST = { form: 2, longerForm: 4 };

/**
 * The keys that a word would have in the other number and, for creatures, in the other gender. Most of them are no
 * words. They are only compared with words that somebody wrote, so no ending is ever cut off two words at once.
 */
export function otherFormsOf(keys: readonly string[], style: Style, spelling: Spelling): string[] {
  if (style !== 'nouns' && style !== 'creatures') return [];
  const numbers = withOtherEndings(keys, spelling.plurals);
  if (style === 'nouns') return numbers;
  const genders = withOtherEndings([...keys, ...numbers], spelling.feminines);
  return [...numbers, ...genders];
}

function withOtherEndings(keys: readonly string[], rules: readonly string[]): string[] {
  const forms: string[] = [];
  for (const rule of rules) {
    const [one = '', other = ''] = rule.split('>');
    for (const key of keys) {
      for (const [from, to] of [
        [one, other],
        [other, one],
      ] as const) {
        if (!key.endsWith(from)) continue;
        const form = key.slice(0, key.length - from.length) + to;
        if (form.length >= SHORTEST.form && Math.max(form.length, key.length) >= SHORTEST.longerForm)
          forms.push(form);
      }
    }
  }
  return forms;
}
