import pMemoize from 'p-memoize';
import type { Language, LanguageRules } from '../../game/language.ts';
import { otherFormsOf } from '../../game/text/forms.ts';
import { aliasesOf } from '../../game/text/key.ts';
import { rulesOf } from '../../locales/index.ts';
import { namesInFolder, readData } from './files.ts';
import { allTraits, type BuiltInfo, builtLists, type ListTraits, listTraits, partsOf } from './format.ts';

const DEFAULT_TRAITS = listTraits.parse({});

interface Contents {
  traits: ReadonlyMap<string, ListTraits>;
  built: ReadonlyMap<string, BuiltInfo>;
  written: readonly string[];
  /** The lines of `categories.txt`, each of the form `id: Name; Other name`. */
  categories: readonly string[];
}

/** Which lists a language has, what people call them, and how they relate. It holds no answers. */
export class Catalogue {
  readonly built: Contents['built'];
  readonly written: Contents['written'];
  readonly #rules: LanguageRules;
  readonly #traits: Contents['traits'];
  readonly #idsByKey = new Map<string, string>();
  readonly #names = new Map<string, string>();

  constructor(rules: LanguageRules, { traits, built, written, categories }: Contents) {
    this.built = built;
    this.written = written;
    this.#rules = rules;
    this.#traits = traits;
    for (const pack of Object.values(rules.packs))
      for (const [id, name] of Object.entries(pack.categories)) this.#addName(id, name);
    for (const line of categories) {
      const [id = '', names = ''] = partsOf(line, /(?<=^\w+):/);
      for (const name of partsOf(names, ';')) this.#addName(id, name);
    }
    // A list that nothing names is found by the name of its file.
    for (const id of written) if (!this.#names.has(id)) this.#addName(id, id);
  }

  /** The list of a category, whether its name is typed in the singular or the plural. */
  idFor(category: string): string | undefined {
    const keys = aliasesOf(category, this.#rules);
    return [...keys, ...otherFormsOf(keys, 'nouns', this.#rules)]
      .map((key) => this.#idsByKey.get(key))
      .find((id) => id !== undefined);
  }

  /** Every list that has a file, in the order of their traits. */
  get ids(): string[] {
    return [...new Set([...this.#traits.keys(), ...this.written])].filter((id) => this.#hasFile(id));
  }

  /** A list without a file of its own is as complete as all that it includes. */
  isNearlyComplete(id: string): boolean {
    return this.#hasFile(id)
      ? this.built.get(id)?.isNearlyComplete === true
      : this.traitsOf(id).includes.every((part) => this.#hasFile(part) && this.isNearlyComplete(part));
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
    return [...new Set([id, ...this.traitsOf(id).includes.flatMap((part) => this.#withIncluded(part))])];
  }

  #addName(id: string, name: string): void {
    if (this.partsOf(id).length === 0) return;
    if (!this.#names.has(id)) this.#names.set(id, name);
    for (const key of aliasesOf(name, this.#rules)) if (!this.#idsByKey.has(key)) this.#idsByKey.set(key, id);
  }
}

/** Undefined for a language that has no folder of lists. */
export const loadCatalogue = pMemoize(async (language: Language): Promise<Catalogue | undefined> => {
  if (!(await namesInFolder('.')).includes(language)) return undefined;
  const [traits, built, written, categories] = await Promise.all([
    readData('traits.json'),
    readData(`${language}/built/lists.json`),
    namesInFolder(`${language}/lists/`),
    readData(`${language}/categories.txt`),
  ]);
  return new Catalogue(rulesOf(language), {
    traits: new Map(Object.entries(allTraits.parse(JSON.parse(traits)))),
    built: new Map(Object.entries(builtLists.parse(JSON.parse(built)))),
    written,
    categories: partsOf(categories, '\n'),
  });
});
