import { NAME_SEPARATOR, withoutMark } from '../../src/app/answers/format.ts';
import { entryKeyOf } from '../../src/game/text/key.ts';
import type { ListLanguage } from './languages.ts';
import { readSections } from './sections.ts';
import { capitalised, type Thing, wellKnown } from './things.ts';

/** After a name, this adds its feminine form. */
const WITH_FEMININE = '+';
/** A name in brackets is recognised but never shown, though its thing is well known. */
const RARE_NAME = /^\((.+)\)$/;

/** The lists that we wrote for one language, and its rules for the forms of a word. */
export class OwnLists {
  readonly #language: ListLanguage;
  readonly #sections: Map<string, string[]>;

  constructor(language: ListLanguage) {
    this.#language = language;
    this.#sections = readSections(`own/${language.code}.txt`);
  }

  /** The well-known things under the headings, and then the rare ones. A language need not have every heading. */
  things(...headings: string[]): Thing[] {
    const under = (heading: string): Thing[] =>
      (this.#sections.get(heading) ?? []).map((item) =>
        item.split(NAME_SEPARATOR).flatMap((name) => this.#expanded(name)),
      );
    return [
      ...headings
        .flatMap(under)
        .map((thing) => thing.map((name) => RARE_NAME.exec(name)?.[1] ?? wellKnown(name))),
      ...headings.flatMap((heading) => under(`${heading} rare`)),
    ];
  }

  /** The usual names of the things that most people think of first. */
  famous(heading: string): string[] {
    return this.#sections.get(`${heading} famous`) ?? [];
  }

  /** Plurals are made from the names on a list, and no entry is ever stemmed. One that is itself a name is left out. */
  withPlurals(things: readonly Thing[]): Thing[] {
    const keyOf = (name: string): string => entryKeyOf(name, this.#language.spelling);
    const names = new Set(things.flat().map(keyOf));
    // Only in English does a name of several words change nothing but its end.
    const hasPlural = (name: string): boolean => this.#language.code === 'en' || !/ |-d[aeo]-/.test(name);
    return things.map((thing) => {
      const plurals = thing.filter(hasPlural).flatMap((name) => this.#forms('plural', withoutMark(name)));
      return [...thing, ...plurals.filter((plural) => !names.has(keyOf(plural)))];
    });
  }

  withFeminine(name: string): Thing {
    return name.includes(' ') ? [name] : [name, ...this.#forms('feminine', name)];
  }

  #expanded(name: string): string[] {
    return name.endsWith(WITH_FEMININE) ? this.withFeminine(name.slice(0, -1)) : [name];
  }

  /** A rule reads `ending>new ending|another`, and the longest ending wins. `^` is the start of the name. */
  #forms(heading: 'plural' | 'feminine', name: string): string[] {
    const whole = `^${name.toLowerCase()}`;
    const [rule] = (this.#sections.get(heading) ?? [])
      .filter((each) => whole.endsWith(each.slice(0, each.indexOf('>'))))
      .sort((a, b) => b.indexOf('>') - a.indexOf('>'));
    if (rule === undefined) return [];
    const [ending = '', endings = ''] = rule.replace('^', '').split('>');
    const stem = name.slice(0, name.length - ending.length);
    return endings.split(NAME_SEPARATOR).map((each) => capitalised(stem + each));
  }
}
