import type { Language } from '../../../src/game/language.ts';
import type { Chance } from './chance.ts';

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';
const KEYBOARDS: Record<Language, string> = {
  de: 'qwertzuiopü asdfghjklöä yxcvbnm',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  pt: 'qwertyuiop asdfghjklç zxcvbnm',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
};
const VOWELS = ['aeiou', 'аеиоуя'];

/** Makes up what people type when they know no answer, and how they misspell one. */
export class Typist {
  readonly #rows: string[];
  readonly #chance: Chance;

  constructor(language: Language, chance: Chance) {
    this.#rows = (KEYBOARDS[language] ?? QWERTY).split(' ');
    this.#chance = chance;
  }

  /** One entry of each kind of mash. Each is the letter and three to eight further keys. */
  mashFor(letter: string): Record<string, string> {
    const chance = this.#chance;
    const [, homeRow = ''] = this.#rows;
    const mash = (next: (last: string) => string): string => {
      let text = letter.toLowerCase();
      for (let left = 3 + chance.below(6); left > 0; left--) text += next(text.slice(-1));
      return letter + text.slice(1);
    };
    const row = chance.pick(this.#rows);
    let at = chance.below(row.length - 3);
    return {
      'any keys': mash(() => chance.pick(this.#rows.join(''))),
      'home row': mash(() => chance.pick(homeRow)),
      'neighbouring keys': mash((last) => this.#neighbourOf(last)),
      'along a row': mash(() => row.charAt(at++ % row.length)),
    };
  }

  /** One misspelling of each kind that the word allows. The first letter stays, since the round gives it. */
  slipsOf(word: string): Record<string, string> {
    const places = [...word.matchAll(/(?<=\p{L})\p{L}/gu)].map(({ index }) => index);
    const vowelsAt = (at: number): string | undefined => VOWELS.find((set) => set.includes(word.charAt(at)));
    const slip = (among: number[], length: number, typed: (text: string, at: number) => string): string => {
      const [at] = this.#chance.sample(among, 1);
      if (at === undefined) return word;
      return word.slice(0, at) + typed(word.slice(at, at + length), at) + word.slice(at + length);
    };
    const pairs = places.filter((at) => places.includes(at + 1));
    return {
      'letter left out': slip(places, 1, () => ''),
      'letter doubled': slip(places, 1, (letter) => letter + letter),
      'double letter once': slip(
        pairs.filter((at) => word[at] === word[at + 1]),
        1,
        () => '',
      ),
      'letters swapped': slip(pairs, 2, (pair) => pair.charAt(1) + pair.charAt(0)),
      'neighbouring key': slip(places, 1, (letter) => this.#neighbourOf(letter)),
      'other vowel': slip(places.filter(vowelsAt), 1, (vowel, at) =>
        this.#chance.pick(vowelsAt(at)?.replace(vowel, '') ?? ''),
      ),
    };
  }

  /** A letter that the keyboard lacks is taken for the one that it is made from. */
  #neighbourOf(letter: string): string {
    const key = this.#rows.join('').includes(letter)
      ? letter
      : letter.toLowerCase().normalize('NFD').charAt(0);
    const row = this.#rows.findIndex((each) => each.includes(key));
    const at = this.#rows[row]?.indexOf(key) ?? 0;
    const neighbours = [
      this.#rows[row - 1]?.slice(at, at + 2),
      this.#rows[row]?.[at - 1],
      this.#rows[row]?.[at + 1],
      this.#rows[row + 1]?.slice(Math.max(at - 1, 0), at + 1),
    ];
    return this.#chance.pick(neighbours.join(''));
  }
}
