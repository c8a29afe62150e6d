import type { Style } from '../known-answers.ts';
import type { Spelling } from '../language.ts';
import { startsWithLetter } from './key.ts';
import { kindAndName, landformName, withAndWithoutArticle } from './wording.ts';

const PLACES: readonly Style[] = ['places', 'rivers', 'landforms'];
/** A category without a list has the style of nouns, and may well ask for verbs. */
const VERBS: readonly Style[] = ['verbs', 'nouns'];
/** These hold in every game, since a pack's vocabulary may be in another language. */
const INFINITIVE = /^to (?=\p{L})/iu;
const REFLEXIVE = /^(?:sich |se |s['’ ](?=[aeéèêhiou]))(?=\p{L})/iu;
const REMARK = /^(.*\S)\s*\(([^()]+)\)$/;
const AFTER_COMMA = /^([^,]+),(.+)$/;
/** "г. Москва" and "R. Thames", but not the initials of "L.A." */
const ABBREVIATED_KIND = /^\p{L}{1,3}\.\s*(\p{L}{2}.*)/u;
/** Such rivers keep their Spanish or Portuguese name in other languages. */
const RIO = /^r[ií]o (?:(?:de|del|d[ao]s?|las?|los) )*(?=\p{L})/iu;
/** What follows a name without being its surname. */
const AFTER_SURNAME = /[ ,]+(?:[IVX]+|[JS]r|\d+)\.?$/i;
const PARTICLE = /^(?:van|von|der|den|de|del|della|da|di|du|dos|la|le|al|el|bin|ben)$/i;

/** Takes "Dune (2021)" apart, and among places also "Paris, France". */
export function nameAndRemark(text: string, style: Style): { name: string; remark?: string } {
  const [, name, remark] =
    REMARK.exec(text) ?? (PLACES.includes(style) ? AFTER_COMMA.exec(text) : null) ?? [];
  return name === undefined || remark === undefined ? { name: text } : { name, remark };
}

/**
 * The entry, and what is left of it as its remark, its article, a verb's "to" and the word for its kind are passed
 * over. Only among places does "River" name the kind: a river otter is an animal with R, and River Phoenix a person.
 */
export function namesIn(text: string, style: Style, spelling: Spelling): string[] {
  const { name } = nameAndRemark(text, style);
  const names = [text, ...withAndWithoutArticle(name, spelling)];
  if (PLACES.includes(style)) {
    const afterKind = style === 'places' ? kindAndName(name, spelling)?.name : landformName(name, spelling);
    names.push(afterKind ?? afterAbbreviation(name, spelling) ?? text);
  }
  if (VERBS.includes(style)) names.push(withoutInfinitive(name));
  return [...new Set(names)];
}

export function withoutInfinitive(text: string): string {
  return text.replace(INFINITIVE, '');
}

/** The "St." of St. Louis is part of the name, and is known as a spelling of "Saint". */
function afterAbbreviation(text: string, { sameWords }: Spelling): string | undefined {
  const abbreviation = text.slice(0, text.indexOf('.')).toLowerCase();
  return sameWords.some((words) => words.includes(abbreviation))
    ? undefined
    : ABBREVIATED_KIND.exec(text)?.[1];
}

/**
 * The parts that stand for the whole: "Gogh" and "van Gogh" for Vincent van Gogh, "promener" for se promener, and
 * "Plata" for Rio de la Plata.
 */
export function shortNamesIn(text: string, style: Style): string[] {
  if (VERBS.includes(style) && REFLEXIVE.test(text)) return [text.replace(REFLEXIVE, '')];
  if ((style === 'rivers' || style === 'landforms') && RIO.test(text)) return [text.replace(RIO, '')];
  if (style !== 'people') return [];
  const words = nameAndRemark(text, style)
    .name.replace(AFTER_SURNAME, '')
    .split(/ |(?<=\.)(?=\p{L}{2})/u);
  const surnames: string[] = [];
  for (let at = words.length - 1; at > 0; at--) {
    if (surnames.length > 0 && !PARTICLE.test(words[at] ?? '')) break;
    surnames.push(words.slice(at).join(' '));
  }
  return surnames;
}

/** The entry or that part of it by which it has the letter in a category of this style, if there is one. */
export function nameWithLetter(
  text: string,
  letter: string,
  style: Style,
  spelling: Spelling,
): string | undefined {
  if (startsWithLetter(text, letter, spelling)) return text;
  return [...namesIn(text, style, spelling).slice(1), ...shortNamesIn(text, style)].find((name) =>
    startsWithLetter(name, letter, spelling),
  );
}
