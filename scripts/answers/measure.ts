import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { ListInfo } from '../../src/app/answers/format.ts';
import { indexOf } from '../../src/app/answers/load.ts';
import { aliasesOf } from '../../src/game/text/key.ts';
import { LIST_IDS, LIST_LANGUAGES, type ListId, type ListLanguage } from './languages.ts';
import { readSections } from './sections.ts';

/** What the last build measured. */
export const FIGURES_FILE = new URL('figures.jsonl', import.meta.url);

const WRONG_ANSWERS = 100;
const MOST_WRONG_KNOWN = 5;
/** A short list holds only the commonest answers, so knowing it is too easy to justify doubt. */
const LEAST_ENTRIES = { toMeasure: 50, toDoubt: 100 };
const LEAST_PERCENT_KNOWN = 90;
/** No list of these can be nearly complete, so an entry that it lacks is no reason for doubt. */
const OPEN_ENDED: readonly ListId[] = ['name', 'girl', 'boy', 'surname', 'object'];

const figures = z.object({
  language: z.string(),
  id: z.enum(LIST_IDS),
  /** How many of the wrong answers the list knows. */
  wrong: z.number(),
  outside: z.array(z.object({ name: z.string(), entries: z.number(), known: z.number() })),
});
export type Figures = z.infer<typeof figures>;

export function readFigures(): Figures[] {
  const lines = readFileSync(FIGURES_FILE, 'utf8').trimEnd().split('\n');
  return lines.map((line) => figures.parse(JSON.parse(line)));
}

/** Only counts leave this function. Whoever edits a list must not learn which entries it missed. */
export async function measure(
  language: ListLanguage,
  id: ListId,
  text: string,
  outsideLists: Record<string, readonly string[] | undefined>,
): Promise<Figures> {
  const names = await indexOf(text, language.spelling);
  const knownOf = (entries: readonly string[]): number =>
    entries.filter((entry) => names.thingOf(aliasesOf(entry, language.spelling)) !== undefined).length;
  const outside = Object.entries(outsideLists)
    .map(([name, entries]) => ({ name, entries: [...new Set(entries)] }))
    .filter(({ entries }) => entries.length >= LEAST_ENTRIES.toMeasure)
    .map(({ name, entries }) => ({ name, entries: entries.length, known: knownOf(entries) }));
  return { language: language.code, id, wrong: knownOf(wrongAnswersOf(language, id)), outside };
}

export function modeFor({ id, wrong, outside }: Omit<Figures, 'language'>): ListInfo['mode'] | 'unused' {
  if (wrong > MOST_WRONG_KNOWN) return 'unused';
  if (OPEN_ENDED.includes(id)) return 'confirming';
  const entries = outside.reduce((sum, list) => sum + list.entries, 0);
  const knowsEnough = (lowestPercent(outside) ?? 0) >= LEAST_PERCENT_KNOWN;
  return knowsEnough && entries >= LEAST_ENTRIES.toDoubt ? 'full' : 'positive';
}

/** As it stands in docs/known-answers.md. */
export function tableOf(all: readonly Figures[]): string {
  const cellOf = (list: Figures | undefined): string => {
    if (!list) return '';
    const percent = `${lowestPercent(list.outside) ?? '?'}`;
    return { full: `**${percent}**`, positive: percent, confirming: percent, unused: 'unused' }[
      modeFor(list)
    ];
  };
  const codes = LIST_LANGUAGES.map(({ code }) => code);
  const rows = LIST_IDS.map((id) => [
    id,
    ...codes.map((code) => cellOf(all.find((list) => list.language === code && list.id === id))),
  ]);
  const head = ['List', ...codes];
  return [head, head.map(() => '-'), ...rows].map((cells) => `|${cells.join('|')}|`).join('\n');
}

/** Rounded down, so that no list is shown at the limit that lies below it. */
export function percentOf({ known, entries }: Figures['outside'][number]): number {
  return Math.floor((100 * known) / entries);
}

function lowestPercent(outside: Figures['outside']): number | undefined {
  return outside.length === 0 ? undefined : Math.min(...outside.map(percentOf));
}

function wrongAnswersOf({ code }: ListLanguage, id: ListId): string[] {
  const probes = readSections(`probes/${code}.txt`);
  const wrong = [id === 'place' ? 'city' : id, 'everyday'].flatMap((heading) => probes.get(heading) ?? []);
  if (wrong.length < WRONG_ANSWERS) throw new Error(`${code}/${id} needs ${WRONG_ANSWERS} wrong answers.`);
  return wrong.slice(0, WRONG_ANSWERS);
}
