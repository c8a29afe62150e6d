import { readFileSync } from 'node:fs';
import { LANGUAGES_WITH_LISTS } from '../../src/app/answers/categories.ts';
import { DATA_FOLDER, type ListInfo } from '../../src/app/answers/format.ts';
import { indexOf } from '../../src/app/answers/load.ts';
import type { ListId } from '../../src/game/known-answers.ts';
import { LIST_IDS } from '../../src/game/known-answers.ts';
import type { Language } from '../../src/game/language.ts';
import { aliasesOf } from '../../src/game/text/key.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { readSections } from './sections.ts';

const LEAST_PROBES = 100;
const LEAST_KNOWN = 0.7;
const MOST_WRONG = 0.05;
const OURS = 'ours, model-labelled';

interface Shares {
  known: number;
  wrong: number;
}

export interface Measurement {
  language: Language;
  id: ListId;
  source: string;
  things: number;
  /** Undefined for a list that we wrote, which our own probes would flatter. */
  shares: Shares | undefined;
  mode: ListInfo['mode'] | 'unused';
}

export function modeFor(shares: Shares | undefined): Measurement['mode'] {
  if (shares && shares.wrong > MOST_WRONG) return 'unused';
  return shares && shares.known >= LEAST_KNOWN ? 'full' : 'positive';
}

export function measureAll(): Promise<Measurement[]> {
  return Promise.all(LIST_IDS.flatMap((id) => LANGUAGES_WITH_LISTS.map((language) => measure(language, id))));
}

/** As it stands in docs/known-answers.md. */
export function tableOf(measurements: readonly Measurement[]): string {
  const percent = (share?: number): string => (share === undefined ? '–' : `${Math.round(share * 100)}%`);
  const hints = { full: 'all', positive: 'positive only', unused: 'not used' };
  const rows = measurements.map(({ id, language, source, things, shares, mode }) => [
    id,
    language,
    source,
    things.toLocaleString('en'),
    percent(shares?.known),
    percent(shares?.wrong),
    hints[mode],
  ]);
  const head = ['List', 'Language', 'Source', 'Things', 'Plausible known', 'Wrong called known', 'Hints'];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

async function measure(language: Language, id: ListId): Promise<Measurement> {
  const text = readFileSync(new URL(`${language}/${id}.txt`, DATA_FOLDER), 'utf8');
  const source = sourceOf(language, id);
  const shares = source === OURS ? undefined : await sharesOf(text, language, id);
  return { language, id, source, things: text.trimEnd().split('\n').length, shares, mode: modeFor(shares) };
}

export async function sharesOf(text: string, language: Language, id: string): Promise<Shares> {
  const probes = readSections(`probes/${language}.txt`);
  const plausible = probes.get(id) ?? [];
  const wrong = [`${id} wrong`, 'everyday']
    .flatMap((heading) => probes.get(heading) ?? [])
    .slice(0, plausible.length);
  if (wrong.length < LEAST_PROBES)
    throw new Error(`${language}/${id} needs ${LEAST_PROBES} probes of each kind.`);
  const names = await indexOf(text, rulesOf(language));
  const shareOf = (entries: string[]): number =>
    entries.filter((entry) => names.thingOf(aliasesOf(entry, rulesOf(language))) !== undefined).length /
    entries.length;
  return { known: shareOf(plausible), wrong: shareOf(wrong) };
}

function sourceOf(language: Language, id: ListId): string {
  if (id === 'city' || id === 'capital') return 'GeoNames';
  if (id === 'country') return 'CLDR, i18n-iso-countries, our everyday names';
  if (id === 'language') return 'CLDR';
  if (id === 'name' || id === 'girl' || id === 'boy') return 'Faker';
  return language === 'en' ? 'WordNet' : OURS;
}
