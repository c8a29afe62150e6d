import { NAME_SEPARATOR } from '../../src/app/answers/format.ts';
import type { Language } from '../../src/game/language.ts';
import { readSections } from './sections.ts';
import type { Thing } from './things.ts';

const FEMININE: Record<string, string> = {
  arzt: 'ärztin',
  anwalt: 'anwältin',
  koch: 'köchin',
  mann: 'frau',
  Arzt: 'Ärztin',
  Anwalt: 'Anwältin',
  Koch: 'Köchin',
};

export function ownThings(language: Language, ...headings: string[]): Thing[] {
  const sections = readSections(`own/${language}.txt`);
  return headings.flatMap((heading) => {
    const items = sections.get(heading);
    if (!items) throw new Error(`own/${language}.txt has no [${heading}].`);
    return items.map((item) => item.split(NAME_SEPARATOR).flatMap(withFeminine));
  });
}

function withFeminine(name: string): string[] {
  if (name.endsWith('+')) return [name.slice(0, -1), name.replace(/e?\+$/, 'in')];
  const [stem = '', ending] = name.split('~');
  if (ending === undefined) return [name];
  if (!FEMININE[ending]) throw new Error(`No feminine form is known for ${name}.`);
  return [stem + ending, stem + FEMININE[ending]];
}
