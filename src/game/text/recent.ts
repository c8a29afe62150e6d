import type { Spelling } from '../language.ts';

const RECENT_TEXTS = 128;

/** Keeps the results for the last texts, since judging asks about one entry again and again. None may be changed. */
export function keptForRecent<Result>(
  workOut: (text: string, spelling: Spelling) => Result,
): (text: string, spelling: Spelling) => Result {
  const bySpelling = new WeakMap<Spelling, Map<string, Result>>();
  return (text, spelling) => {
    const recent = bySpelling.get(spelling) ?? new Map<string, Result>();
    const kept = recent.get(text);
    if (kept !== undefined) return kept;
    const result = workOut(text, spelling);
    if (recent.size >= RECENT_TEXTS) recent.clear();
    bySpelling.set(spelling, recent.set(text, result));
    return result;
  };
}
