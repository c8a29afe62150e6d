import type { Spelling } from '../language.ts';
import { memoised } from '../memo.ts';
import { anyOf } from './any-of.ts';
import { cleanText } from './clean.ts';
import { keptForRecent } from './recent.ts';

const APOSTROPHE = /[’‘ʼ`´]/g;
const WORD = /[&+]|[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{N}\p{M}]+)*/gu;
const PUNCTUATION = String.raw`[^\p{L}\p{N} ]*`;
/** From two on, since "I" is a word in several languages. */
const NUMERALS = new Map(
  'ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi'
    .split(' ')
    .map((numeral, at) => [numeral, `${at + 2}`]),
);

interface Patterns {
  article: RegExp;
  lastArticle: RegExp;
  kind: RegExp;
  link: RegExp;
  usualWords: Map<string, string>;
  inUsualSpelling: (word: string) => string;
}

const patternsOf = memoised(prepare);

function prepare({ articles, kindWords, linkingWords, sameWords, sameSpellings }: Spelling): Patterns {
  const leading = (words: readonly string[], gap: string): RegExp =>
    new RegExp(`^${PUNCTUATION}(${anyOf(words)})(?:(?<=') ?|${gap})`, 'iu');
  // On a phone, "l'Inde" is often typed as "l Inde".
  const bare = articles.flatMap((article) => /^(.)'$/.exec(article)?.[1] ?? []);
  return {
    // "A. Merkel" starts with an initial, so no full stop may follow an article.
    article: leading([...articles, ...bare], `${PUNCTUATION}(?<!\\.) `),
    lastArticle: new RegExp(`, ?${anyOf(articles)}$`, 'iu'),
    kind: leading(kindWords, '\\. ?|[ -]'),
    link: leading(linkingWords, '[ -]'),
    usualWords: new Map(sameWords.flatMap(([usual, ...others]) => others.map((word) => [word, usual]))),
    inUsualSpelling: respellerOf(sameSpellings),
  };
}

/** Applies rules such as "gr[ae]y>gray", one after the other. */
export function respellerOf(rules: readonly string[]): (word: string) => string {
  const parsed = rules.map((rule) => {
    const [spellings = '', usual = ''] = rule.split('>');
    return { spellings: new RegExp(spellings, 'gu'), usual };
  });
  return (word) => parsed.reduce((each, { spellings, usual }) => each.replace(spellings, usual), word);
}

function tidy(text: string): string {
  return cleanText(text).replace(APOSTROPHE, "'");
}

function after(pattern: RegExp, text: string): string | undefined {
  const lead = pattern.exec(text)?.[0];
  return lead === undefined ? undefined : text.slice(lead.length) || undefined;
}

/** The text itself and, if it starts with an article or ends as "Matrix, The" does, the rest of it. */
export function withAndWithoutArticle(text: string, spelling: Spelling): string[] {
  const { article, lastArticle } = patternsOf(spelling);
  const whole = tidy(text);
  const rest = after(article, whole) ?? whole.replace(lastArticle, '');
  return rest === whole || rest === '' ? [text] : [text, rest];
}

/** Takes "the River Thames" apart into the kind, in its usual spelling, and the name. */
export function kindAndName(text: string, spelling: Spelling): { kind: string; name: string } | undefined {
  const { kind, link } = patternsOf(spelling);
  const phrase = tidy(withAndWithoutArticle(text, spelling).at(-1) ?? '');
  const name = after(kind, phrase);
  // In "Rio de Janeiro", what follows the kind is no name by itself.
  if (name === undefined || link.test(name)) return undefined;
  const [word = ''] = phrase.match(WORD) ?? [];
  return { kind: inUsualWords(word, spelling), name };
}

/** Among rivers, lakes and mountains, linking words are passed over with the kind: "Velhas" of Rio das Velhas. */
export function landformName(text: string, spelling: Spelling): string | undefined {
  const { kind, link } = patternsOf(spelling);
  let name = after(kind, tidy(withAndWithoutArticle(text, spelling).at(-1) ?? ''));
  for (let rest = name; rest !== undefined; rest = after(link, rest)) name = rest;
  return name;
}

/** The text, and what is left of it as its article and the word for its kind are passed over. */
export const readingsOf = keptForRecent((text, spelling): readonly string[] => {
  const readings = withAndWithoutArticle(text, spelling);
  const name = kindAndName(text, spelling)?.name;
  return name === undefined ? readings : [...readings, name];
});

/**
 * With each word that has several spellings in the usual one: "Mt. Tom & Jerry" gets "mount" and "and", and
 * "Rocky II" a 2.
 */
export function inUsualWords(text: string, spelling: Spelling): string {
  const { usualWords, inUsualSpelling } = patternsOf(spelling);
  return text.replace(WORD, (word, at: number) => {
    const small = word.toLowerCase();
    const usual = usualWords.get(small) ?? (at > 0 ? NUMERALS.get(small) : undefined);
    if (usual !== undefined) return ` ${usual} `;
    const respelt = inUsualSpelling(small);
    return respelt === small ? word : respelt;
  });
}

/** "Shrek Two" becomes "Shrek 2". A first word stays, since a digit there would not have the round's letter. */
export function withDigits(text: string, { numberWords }: Spelling): string {
  return text.replace(WORD, (word, at: number) => {
    const number = numberWords.indexOf(word.toLowerCase()) + 1;
    return at > 0 && number > 0 ? String(number) : word;
  });
}

/** The spelling with the articles of another language too. */
export function withArticles(spelling: Spelling, articles: readonly string[] = []): Spelling {
  return articles.length === 0 ? spelling : { ...spelling, articles: [...spelling.articles, ...articles] };
}
