import { NAME_SEPARATOR, WELL_KNOWN } from '../../src/app/answers/format.ts';
import type { ListId, ListLanguage } from './languages.ts';
import { OwnLists } from './own.ts';

/** For each list, the headings whose famous names apply to it. */
const HEADINGS: Partial<Record<ListId, string[]>> = {
  city: ['city'],
  country: ['country'],
  river: ['river'],
  name: ['name'],
  girlsName: ['name'],
  boysName: ['name'],
  animal: ['animal'],
  mammal: ['animal'],
  profession: ['profession'],
};

/** Moves a list's famous things to its top, and counts them. */
export function withFamousFirst(
  language: ListLanguage,
  id: ListId,
  list: string,
): { text: string; famous: number | undefined } {
  const own = new OwnLists(language);
  const names = (HEADINGS[id] ?? []).flatMap((heading) => own.famous(heading));
  const marked = new Set(names.map((name) => WELL_KNOWN + name));
  const usualName = (line: string): string => line.split(NAME_SEPARATOR)[0] ?? '';
  const lines = list.trimEnd().split('\n');
  const famous = lines.filter((line) => marked.has(usualName(line)));
  const missing = own
    .famous(id)
    .filter((name) => !famous.some((line) => usualName(line) === WELL_KNOWN + name));
  if (missing.length > 0)
    throw new Error(`Famous in ${language.code}, but no well-known ${id}: ${missing.join(', ')}`);
  const rest = lines.filter((line) => !marked.has(usualName(line)));
  return { text: `${[...famous, ...rest].join('\n')}\n`, famous: famous.length || undefined };
}
