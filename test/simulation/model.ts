import { ensure } from './findings.ts';
import { bareKey, plainKey } from './words.ts';

/** For each entry's key: null if struck, otherwise a token that it shares with those that are the same. */
type Opinion = Map<string, object | null>;

export type Press =
  { strike: string } | { alone: string } | { link: string; to: string } | { struckAre: string[] };

/** One category of one round, scored by the rules as the manual states them. It shares no code with the game. */
export class CategoryModel {
  readonly #letter: string;
  readonly #entries = new Map<number, string>();
  readonly #suggestion: Opinion = new Map();
  readonly #ratings = new Map<number, Opinion>();
  readonly #rulings = new Map<string, boolean>();
  #retired = 0;
  #scored: { first: Opinion; now: Opinion } | undefined;

  constructor(letter: string) {
    this.#letter = letter.toLowerCase();
  }

  get keys() {
    return [...new Set(this.#entries.values())];
  }

  keyOf(seat: number) {
    return this.#entries.get(seat) ?? '';
  }

  write(seat: number, text: string) {
    const [old, key] = [this.keyOf(seat), plainKey(text)];
    if (key === '') this.#entries.delete(seat);
    else this.#entries.set(seat, key);
    if (this.#suggestion.has(old) && !this.keys.includes(old)) this.#retire(old);
  }

  /** Gives every line that is new its suggested mark, in each rating too. */
  reveal() {
    const { keys } = this;
    for (const key of keys.filter((each) => !this.#suggestion.has(each))) {
      const twin = keys.find((other) => other !== key && bareKey(other) === bareKey(key));
      const partner = twin && this.fitsLetter(twin) ? twin : '';
      for (const opinion of [this.#suggestion, ...this.#ratings.values()])
        opinion.set(key, this.fitsLetter(key) ? (opinion.get(partner) ?? {}) : null);
    }
  }

  fitsLetter(key: string) {
    return key.startsWith(this.#letter) || bareKey(key).startsWith(this.#letter);
  }

  rate(seat: number, press: Press) {
    const rating = this.#ratings.get(seat) ?? new Map(this.#suggestion);
    this.#ratings.set(seat, rating);
    this.#apply(press, rating, this.#suggestion);
  }

  rateAtTable(press: Press) {
    this.#apply(press, this.#suggestion, new Map());
  }

  dropRating(seat: number) {
    this.#ratings.delete(seat);
  }

  /** Without an answer, the ruling is taken back. */
  rule(keys: string[], yes?: boolean) {
    if (yes === undefined) this.#rulings.delete(nameOf(keys));
    else this.#rulings.set(nameOf(keys), yes);
  }

  ruleRest(confirmed: Set<number>, keepsSuggestion: boolean) {
    for (const size of [1, 2]) {
      for (const keys of this.merge(confirmed).conflicts.filter(({ length }) => length === size))
        this.rule(keys, says(this.#suggestion, keys) === keepsSuggestion);
    }
  }

  merge(confirmed: Set<number>) {
    const votes = [...this.#ratings.values()];
    if ([...confirmed].some((seat) => !this.#ratings.has(seat))) votes.push(this.#suggestion);
    const disputed: string[][] = [];
    const answer = (keys: string[]) => {
      const voters = votes.filter((vote) => keys.length === 1 || keys.every((key) => vote.get(key)));
      const answers = new Set(voters.map((vote) => says(vote, keys)));
      if (answers.size < 2) return [...answers][0] ?? says(this.#suggestion, keys);
      if (!this.#rulings.has(nameOf(keys))) disputed.push(keys);
      return this.#rulings.get(nameOf(keys)) ?? false;
    };
    const merged: Opinion = new Map(this.keys.map((key) => [key, answer([key]) ? {} : null]));
    const valid = this.keys.filter((key) => merged.get(key));
    for (const a of valid) {
      for (const b of valid.filter((other) => a < other && answer([a, other]))) {
        const [kept, dropped] = [merged.get(a) ?? null, merged.get(b)];
        for (const key of valid) if (merged.get(key) === dropped) merged.set(key, kept);
      }
    }
    const matters = (keys: string[]) => keys.some((key) => this.#pointsIn(merged, key) !== 5);
    return { merged, conflicts: disputed.filter(matters) };
  }

  score(confirmed: Set<number>) {
    const { merged, conflicts } = this.merge(confirmed);
    ensure(conflicts.length === 0, 'score', () => `scored with a conflict open on ${conflicts[0]}`);
    this.#scored = { first: merged, now: new Map(merged) };
  }

  correct(press: Press) {
    if (this.#scored) this.#apply(press, this.#scored.now, this.#scored.first);
  }

  pointsOf(seat: number) {
    return this.#pointsIn(this.#scored?.now ?? new Map(), this.keyOf(seat));
  }

  /** A line that nobody writes any more leaves its group as it is. Written again, it is a new line. */
  #retire(key: string) {
    const ghost = `#${this.#retired++}`;
    for (const opinion of [this.#suggestion, ...this.#ratings.values()]) {
      opinion.set(ghost, opinion.get(key) ?? null);
      opinion.delete(key);
    }
    for (const name of this.#rulings.keys()) if (name.split('=').includes(key)) this.#rulings.delete(name);
  }

  #pointsIn(opinion: Opinion, key: string) {
    if (!opinion.get(key)) return 0;
    const valid = [...this.#entries.values()].filter((each) => opinion.get(each));
    if (valid.length === 1) return 20;
    return valid.filter((each) => opinion.get(each) === opinion.get(key)).length > 1 ? 5 : 10;
  }

  #apply(press: Press, opinion: Opinion, start: Opinion) {
    const putBack = (key: string) => {
      const partner = [...opinion.keys()].find(
        (other) => other !== key && opinion.get(other) && says(start, [key, other]),
      );
      opinion.set(key, opinion.get(partner ?? '') ?? {});
    };
    if ('strike' in press) opinion.set(press.strike, null);
    else if ('link' in press) opinion.set(press.link, opinion.get(press.to) ?? null);
    else if ('alone' in press) {
      const writers = [...this.#entries.values()].filter((key) => key === press.alone).length;
      if (writers > 1 && !opinion.get(press.alone)) putBack(press.alone);
      else opinion.set(press.alone, {});
    } else {
      for (const key of this.keys.sort()) {
        if (press.struckAre.includes(key)) opinion.set(key, null);
        else if (!opinion.get(key)) putBack(key);
      }
    }
  }
}

/** Of one key, that it is valid; of two, that they are the same. */
function says(opinion: Opinion, keys: string[]) {
  return keys.every((key) => opinion.get(key) && opinion.get(key) === opinion.get(keys[0]));
}

function nameOf(keys: string[]) {
  return keys.toSorted().join('=');
}
