import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Spelling } from '../../game/language.ts';
import { otherFormsOf } from '../../game/text/forms.ts';
import { aliasesOf, entryKeyOf } from '../../game/text/key.ts';

const patterns = z.array(z.string().transform((source) => new RegExp(source, 'gu')));

/** A language's `phrasing.txt`: patterns for the words around a name. docs/known-answers.md explains each line. */
export const phrasing = z.object({
  small: patterns,
  or: patterns,
  thing: patterns,
  any: patterns,
  kind: patterns,
  famous: patterns,
});
export type Phrasing = z.infer<typeof phrasing>;

/** These stand among the words of a gist. No typed word can be like them. */
const OR = '/';
const THING = '*';

const RECENT_NAMES = 1000;
const WITHOUT_MARKS = { ownLetters: [], spellsOutUmlauts: false };

/** What the lists must tell about themselves for a name to be read. */
interface Lists {
  /** "Types of bird" are birds, but "Types of film" are no films. It is the other way round with "Famous". */
  hasProperNames(id: string): boolean;
  /** The list that answers just what these lists answer together. */
  unionOf(ids: readonly string[]): string | undefined;
}

/** Finds the list of a category by its name, also if that is phrased differently from all the known ones. */
export class CategoryNames {
  readonly #spelling: Spelling;
  readonly #phrasing: Phrasing;
  readonly #lists: Lists;
  readonly #named: readonly (readonly [id: string, name: string])[];
  readonly #idsByKey = new Map<string, string>();
  /** A game asks for its categories with every action. */
  readonly #recent = new LRUCache<string, { id: string | undefined }>({
    max: RECENT_NAMES,
    memoMethod: (name) => ({ id: this.#byKey(name) ?? this.#byPhrase(this.#plain(name)) }),
  });
  /** Made when a name is first not found as it is, which no built-in pack leads to. */
  #gists: { id: string; words: string[] }[] | undefined;

  constructor(
    named: readonly (readonly [string, string])[],
    spelling: Spelling,
    phrasing: Phrasing,
    lists: Lists,
  ) {
    this.#named = named;
    this.#spelling = spelling;
    this.#phrasing = phrasing;
    this.#lists = lists;
    for (const [id, name] of named)
      for (const key of aliasesOf(name, spelling)) if (!this.#idsByKey.has(key)) this.#idsByKey.set(key, id);
  }

  idFor(name: string): string | undefined {
    return this.#recent.memo(name).id;
  }

  #byKey(name: string): string | undefined {
    const keys = aliasesOf(name, this.#spelling);
    return [...keys, ...otherFormsOf(keys, 'nouns', this.#spelling)]
      .map((key) => this.#idsByKey.get(key))
      .find((id) => id !== undefined);
  }

  #byPhrase(plain: string): string | undefined {
    return this.#byGist(plain) ?? this.#withoutFrame(plain) ?? this.#ofAlternatives(plain);
  }

  /** Each word may be in either number. */
  #byGist(plain: string): string | undefined {
    this.#gists ??= this.#named.map(([id, name]) => ({ id, words: this.#gistOf(this.#plain(name)) }));
    const forms = this.#gistOf(plain).map((word) => [word, ...otherFormsOf([word], 'nouns', this.#spelling)]);
    return this.#gists.find(
      ({ words }) => words.length === forms.length && words.every((word, at) => forms[at]?.includes(word)),
    )?.id;
  }

  #withoutFrame(plain: string): string | undefined {
    for (const frame of ['any', 'kind', 'famous'] as const) {
      const rest = replaced(plain, this.#phrasing[frame], '');
      const id = rest === plain ? undefined : (this.#byKey(rest) ?? this.#byPhrase(rest));
      if (id !== undefined && (frame === 'any' || this.#lists.hasProperNames(id) === (frame === 'famous')))
        return id;
    }
    return undefined;
  }

  #ofAlternatives(plain: string): string | undefined {
    const parts = plain.split(` ${OR} `);
    if (parts.length < 2) return undefined;
    const ids = parts.flatMap((part) => this.#byKey(part) ?? this.#byGist(part) ?? []);
    return ids.length === parts.length ? this.#lists.unionOf(ids) : undefined;
  }

  /** Small letters without marks or small words, and one sign for every way to say "or". */
  #plain(name: string): string {
    const words = name
      .split(/([/&+])|[^\p{L}\p{M}\p{N}/&+]+/u)
      .map((word = '') => (/^[/&+]$/.test(word) ? OR : entryKeyOf(word, WITHOUT_MARKS)));
    return replaced(replaced(words.join(' '), this.#phrasing.or, OR), this.#phrasing.small, '');
  }

  /** "Cold things" has the gist of "Something cold", and "Lake or sea" that of "Seas and lakes". */
  #gistOf(plain: string): string[] {
    const rest = replaced(plain, this.#phrasing.thing, '');
    const words = rest.split(` ${OR} `).sort().join(` ${OR} `).split(' ');
    return rest === plain ? words : [THING, ...words];
  }
}

function replaced(text: string, patterns: readonly RegExp[], by: string): string {
  const tidy = (each: string): string => each.replace(/ +/g, ' ').trim();
  return patterns.reduce((rest, pattern) => tidy(rest.replace(pattern, ` ${by} `)), tidy(text));
}
