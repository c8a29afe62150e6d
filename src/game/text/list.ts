import type { TypedWords } from '../language.ts';
import { LIMITS } from '../limits.ts';
import { lengthOf } from './clean.ts';
import { keyOf } from './key.ts';
import { splitList } from './list-split.ts';

export type CategoriesProblem =
  | { code: 'noCategories' }
  | { code: 'tooManyCategories'; count: number }
  | { code: 'categoryTooLong'; name: string }
  | { code: 'categoryRepeated'; name: string };

export type ParsedCategories = { ok: true; value: string[] } | { ok: false; problem: CategoriesProblem };

export function parseCategories(raw: string, words: TypedWords): ParsedCategories {
  const names = splitList(raw, words);
  const problem = problemWith(names);
  return problem ? { ok: false, problem } : { ok: true, value: names };
}

function problemWith(names: readonly string[]): CategoriesProblem | undefined {
  if (names.length === 0) return { code: 'noCategories' };
  if (names.length > LIMITS.categories) return { code: 'tooManyCategories', count: names.length };
  const seen = new Set<string>();
  for (const name of names) {
    if (lengthOf(name) > LIMITS.categoryLength) return { code: 'categoryTooLong', name };
    // An emoji looks the same with and without its selector.
    const identity = keyOf(name) || name.replaceAll('\ufe0f', '');
    if (seen.has(identity)) return { code: 'categoryRepeated', name };
    seen.add(identity);
  }
  return undefined;
}
