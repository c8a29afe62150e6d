/** Stands before a word's first letter and after its last. */
const EDGE = '_';
/** How many sightings of its own a context needs to count as much as the shorter context behind it. */
const SMOOTHING = 8;
/** Keys that are hit by chance end after about so many letters. */
const WORD_LENGTH = 7;

/** Each run of three letters in a word, its edges included. */
export function trigramsOf(word: string): string[] {
  const letters = [EDGE, ...word, EDGE];
  return letters.slice(2).map((third, at) => `${letters[at]}${letters[at + 1]}${third}`);
}

/** How often each letter follows two others in a language's words. */
export class Trigrams {
  /** Runs of one to three letters. A run that ends in a dot stands for any letter in that place. */
  readonly #counts = new Map<string, number>();
  /** Of the trigrams that were asked for. The language's letters limit their number. */
  readonly #scores = new Map<string, number>();
  readonly #letters: number;

  /** The text has a trigram and its count on each line. `letters` is the size of the alphabet. */
  constructor(text: string, letters: number) {
    this.#letters = letters;
    for (const line of text.trimEnd().split('\n')) {
      const [trigram = '', count] = line.split(' ');
      const [first = '', second = '', third = ''] = trigram;
      for (const context of [first + second, second, ''])
        for (const run of [context + third, `${context}.`])
          this.#counts.set(run, this.#countOf(run) + Number(count));
    }
  }

  /**
   * The logarithm of how much likelier the word is in this language than as keys that were hit by chance. It is 0
   * for a word with digits or in another script, of which nothing can be said.
   */
  likenessOf(word: string): number {
    if ([...word].some((letter) => this.#countOf(letter) === 0)) return 0;
    return trigramsOf(word).reduce(
      (sum, trigram) => sum + (this.#scores.get(trigram) ?? this.#score(trigram)),
      0,
    );
  }

  #score(trigram: string): number {
    const [first = '', second = '', third = ''] = trigram;
    const chance = ['', second, first + second].reduce(
      (shorter, context) =>
        (this.#countOf(context + third) + SMOOTHING * shorter) / (this.#countOf(`${context}.`) + SMOOTHING),
      0,
    );
    const score = Math.log(chance * (third === EDGE ? WORD_LENGTH : this.#letters));
    this.#scores.set(trigram, score);
    return score;
  }

  #countOf(run: string): number {
    return this.#counts.get(run) ?? 0;
  }
}
