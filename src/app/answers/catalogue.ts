import pMemoize from 'p-memoize';
import type { Language, LanguageRules } from '../../game/language.ts';
import { rulesOf } from '../../locales/index.ts';
import { CategoryNames, type Phrasing, phrasing } from './category-names.ts';
import { namesInFolder, readData } from './files.ts';
import {
  allTraits,
  type BuiltInfo,
  builtLists,
  type ListTraits,
  labelledLines,
  listTraits,
} from './format.ts';

const DEFAULT_TRAITS = listTraits.parse({});

interface Contents {
  traits: ReadonlyMap<string, ListTraits>;
  built: ReadonlyMap<string, BuiltInfo>;
  written: readonly string[];
  /** The lines of `categories.txt`, which give a list further names. */
  categories: readonly (readonly [id: string, names: readonly string[]])[];
  phrasing: Phrasing;
}

/** Which lists a language has, what people call them, and how they relate. It holds no answers. */
export class Catalogue {
  readonly built: Contents['built'];
  readonly written: Contents['written'];
  readonly #traits: Contents['traits'];
  readonly #categoryNames: CategoryNames;
  readonly #names = new Map<string, string>();

  constructor(rules: LanguageRules, { traits, built, written, categories, phrasing }: Contents) {
    this.built = built;
    this.written = written;
    this.#traits = traits;
    const named = [
      ...Object.values(rules.packs).flatMap((pack) => Object.entries(pack.categories)),
      ...categories.flatMap(([id, names]) => names.map((name) => [id, name] as const)),
    ].filter(([id]) => this.partsOf(id).length > 0);
    for (const [id, name] of named) if (!this.#names.has(id)) this.#names.set(id, name);
    // A list that nothing names is found by the name of its file.
    for (const id of written) if (!this.#names.has(id)) named.push([id, id]);
    this.#categoryNames = new CategoryNames(named, rules, phrasing, {
      hasProperNames: (id) => !['nouns', 'creatures'].includes(this.traitsOf(id).style),
      unionOf: (ids) => this.#unionOf(ids),
    });
  }

  /** The list of a category, however its name is phrased. */
  idFor(category: string): string | undefined {
    return this.#categoryNames.idFor(category);
  }

  /** Every list that has a file, in the order of their traits. */
  get ids(): string[] {
    return [...new Set([...this.#traits.keys(), ...this.written])].filter((id) => this.#hasFile(id));
  }

  /** A list without a file of its own is as complete as all that it includes and takes. */
  isNearlyComplete(id: string): boolean {
    const { includes, takes } = this.traitsOf(id);
    return this.#hasFile(id)
      ? this.built.get(id)?.isNearlyComplete === true
      : [...includes, ...takes].every((part) => this.#hasFile(part) && this.isNearlyComplete(part));
  }

  nameOf(id: string): string {
    return this.#names.get(id) ?? id;
  }

  traitsOf(id: string): ListTraits {
    return this.#traits.get(id) ?? DEFAULT_TRAITS;
  }

  /** The list itself and all that it includes, as far as this language has files for them. */
  partsOf(id: string): string[] {
    return this.#withIncluded(id).filter((part) => this.#hasFile(part));
  }

  /** Whether an answer of the other list may well be right in this one. */
  takes(id: string, other: string): boolean {
    const { family } = this.traitsOf(other);
    return this.#withIncluded(id).some((part) =>
      [part, ...this.traitsOf(part).takes].some(
        (taken) => taken === family || this.#withIncluded(taken).includes(other),
      ),
    );
  }

  /** Whether being an answer of the other list says what a word is. Being an animal does not rule out a bird. */
  rulesOut(other: string, id: string): boolean {
    return this.traitsOf(other).isKind && !this.#withIncluded(other).includes(id);
  }

  #hasFile(id: string): boolean {
    return this.built.has(id) || this.written.includes(id);
  }

  #withIncluded(id: string): string[] {
    const { includes } = this.traitsOf(id);
    return includes.length === 0
      ? [id]
      : [...new Set([id, ...includes.flatMap((part) => this.#withIncluded(part))])];
  }

  /** One of the lists that includes the others, or a list that is made of just these. */
  #unionOf(ids: readonly string[]): string | undefined {
    const madeOfThese = [...this.#names.keys()].filter(
      (id) => !this.#hasFile(id) && this.traitsOf(id).includes.every((part) => ids.includes(part)),
    );
    return [...ids, ...madeOfThese].find((id) => ids.every((part) => this.#withIncluded(id).includes(part)));
  }
}

/** Undefined for a language that has no folder of lists. */
export const loadCatalogue = pMemoize(async (language: Language): Promise<Catalogue | undefined> => {
  if (!(await namesInFolder('.')).includes(language)) return undefined;
  const [traits, built, written, categories, phrases] = await Promise.all([
    readData('traits.json'),
    readData(`${language}/built/lists.json`),
    namesInFolder(`${language}/lists/`),
    readData(`${language}/categories.txt`),
    readData(`${language}/phrasing.txt`),
  ]);
  return new Catalogue(rulesOf(language), {
    traits: new Map(Object.entries(allTraits.parse(JSON.parse(traits)))),
    built: new Map(Object.entries(builtLists.parse(JSON.parse(built)))),
    written,
    categories: labelledLines(categories),
    phrasing: phrasing.parse(Object.fromEntries(labelledLines(phrases))),
  });
});
