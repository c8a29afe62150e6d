import { ensure } from './findings.ts';
import { type Memory, nameOf, type Settled } from './memory.ts';
import { join, type Opinion, pairsOf, putBack, rename, says } from './opinion.ts';
import { bareKey, plainKey } from './words.ts';

export type Press =
  | { strike: string }
  | { alone: string }
  | { link: string; to: string }
  | { struckAre: string[]; among: string[] };

export type Mark = 'solo' | 'unique' | 'duplicate' | 'struck' | 'empty';

/** How a category is judged, and where its precedents come from and go to. */
export interface Setting {
  byMajority: boolean;
  letter: string;
  topic: string;
  /** The category asks for people, who also count by their surname. */
  isOfPeople(): boolean;
  memory: Memory;
  count(name: string): void;
}

/** Whether a round may set a precedent on an entry: not if it was played alone, or the entry is hidden. */
type Teaches = (key: string) => boolean;

/** One category of one round, scored by the rules as the manual states them. It shares no code with the game. */
export class CategoryModel {
  readonly #setting: Setting;
  /** As they stood when each entry came up for rating. */
  readonly #precedents: Settled = new Map();
  readonly #entries = new Map<number, string>();
  readonly #texts = new Map<number, string>();
  /** By rater: the key of their favourite, if that is in this category. */
  readonly #picks = new Map<number, string>();
  readonly #suggestion: Opinion = new Map();
  readonly #ratings = new Map<number, Opinion>();
  /** By rater who had confirmed before a sheet was admitted: the keys that they have yet to see. */
  readonly unseen = new Map<number, Opinion>();
  /** `by` is missing where all that remained was settled at once. */
  readonly #rulings = new Map<string, { yes: boolean; by?: number }>();
  /** The keys that computers objected to, since no person was there to. */
  readonly #objected = new Set<string>();
  /** Nobody is asked to rule, so it takes a majority of at least this many to change the suggestion. */
  quorum: number | undefined;
  #retired = 0;
  #scored: { first: Opinion; now: Opinion } | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  get keys() {
    return [...new Set(this.#entries.values())];
  }

  keyOf(seat: number) {
    return this.#entries.get(seat) ?? '';
  }

  textOf(seat: number) {
    return this.#texts.get(seat) ?? '';
  }

  write(seat: number, text: string) {
    this.#texts.set(seat, text);
    const [old, key] = [this.keyOf(seat), plainKey(text)];
    if (key === '') this.#entries.delete(seat);
    else this.#entries.set(seat, key);
    if (this.#suggestion.has(old) && !this.keys.includes(old)) this.#retire(old);
  }

  /** Gives every line that is new its suggested mark, in each rating too. */
  reveal(isObjectedTo: (text: string) => boolean) {
    const fresh = this.keys.filter((key) => !this.#suggestion.has(key)).sort();
    if (fresh.length === 0) return;
    const { memory, topic, count } = this.#setting;
    for (const [seat, text] of this.#texts) {
      if (!fresh.includes(this.keyOf(seat)) || !isObjectedTo(text)) continue;
      this.#objected.add(this.keyOf(seat));
      count('computer:objects');
    }
    for (const keys of [...fresh.map((key) => [key]), ...pairsOf(this.keys)]) {
      const yes = keys.some((key) => fresh.includes(key)) ? memory.recall(topic, keys) : undefined;
      if (yes === undefined) continue;
      this.#precedents.set(nameOf(keys), yes);
      count(`precedent:${(keys.length === 1 ? ['invalid', 'valid'] : ['different', 'same'])[Number(yes)]}`);
    }
    const suggested = this.#suggest();
    for (const opinion of [this.#suggestion, ...this.#ratings.values()]) {
      for (const key of fresh) {
        if (suggested.get(key)) putBack(opinion, key, suggested);
        else opinion.set(key, null);
      }
    }
  }

  fitsLetter(key: string) {
    const begins = [key, bareKey(key)].some((each) => each.startsWith(this.#setting.letter.toLowerCase()));
    return begins || this.#fitsBySurname(key) || this.#fitsAsRealName(key);
  }

  isSuggestedValid(key: string) {
    const isOneLetter = new Set(key).size === 1;
    const counts = this.fitsLetter(key) && !isOneLetter;
    return this.#precedents.get(key) ?? (counts && !this.#objected.has(key));
  }

  /** A line shows a spelling without the space if it has one, and that has no surname. */
  #fitsBySurname(key: string) {
    const { letter, isOfPeople } = this.#setting;
    const texts = [...this.#texts.values()].filter((text) => plainKey(text) === key);
    const surnames = texts.map((text) => plainKey(text.split(' ').slice(1).at(-1) ?? ''));
    return isOfPeople() && texts.length > 0 && surnames.every((name) => name[0] === letter.toLowerCase());
  }

  /** Computers write names such as "Die Toten Hosen" under T, and "Robert De Niro" under D. */
  #fitsAsRealName(key: string) {
    const { letter, isOfPeople } = this.#setting;
    const text = [...this.#texts.values()].find((each) => plainKey(each) === key) ?? '';
    const hasParticle = isOfPeople() && letter === 'D' && / d(a|e|el|er) /i.test(text);
    return hasParticle || /^(?:A|Das|Die|Ein) (.)/.exec(text)?.[1].toUpperCase() === letter;
  }

  /** Unlike `isSuggestedValid`, it also knows a line whose text has been erased. */
  standsAsSuggested(key: string) {
    return !!this.#suggestion.get(key);
  }

  rate(seat: number, press: Press) {
    const rating = this.#ratings.get(seat) ?? new Map(this.#suggestion);
    this.#ratings.set(seat, rating);
    this.#apply(press, rating, this.#suggestion);
  }

  /** Returns each side whose entry now has another mark, with both marks. */
  rateAtTable(press: Press) {
    const before = [...this.#entries.keys()].map((seat) => ({ seat, from: this.suggestedFor(seat) }));
    this.#apply(press, this.#suggestion, new Map());
    return before
      .map((each) => ({ ...each, to: this.suggestedFor(each.seat) }))
      .filter(({ from, to }) => from !== to);
  }

  hasConfirmed(seat: number, keys: string[], confirmed: Set<number>) {
    return (
      confirmed.has(seat) || (this.unseen.has(seat) && !keys.some((key) => this.unseen.get(seat).has(key)))
    );
  }

  /** Whether a side's own rating has its entry struck, or as the same as a differently spelt one. */
  isMarkedDown(seat: number) {
    const [own, key] = [this.#ratings.get(seat) ?? this.#suggestion, this.keyOf(seat)];
    return !own.get(key) || this.keys.some((other) => other !== key && says(own, [key, other]));
  }

  /** As this player's panel shows it. */
  isValidFor(seat: number, key: string) {
    return !!(this.#scored?.now ?? this.#ratings.get(seat) ?? this.#suggestion).get(key);
  }

  /** Without a key, the rater has no favourite here. */
  pick(seat: number, key?: string) {
    if (key === undefined) this.#picks.delete(seat);
    else this.#picks.set(seat, key);
  }

  /** How many picked an entry that is valid in the end, which is not their own and which they have not struck. */
  picksOf(key: string) {
    if (!this.#scored?.now.get(key)) return 0;
    const stands = (seat: number) => this.keyOf(seat) !== key && this.#ratings.get(seat)?.get(key) !== null;
    return [...this.#picks].filter(([seat, picked]) => picked === key && stands(seat)).length;
  }

  /** A line whose writers have all had their texts erased keeps its marks, but no later entry can join it. */
  erase(seats: Set<number>) {
    for (const key of this.keys) {
      const writers = [...this.#entries.keys()].filter((seat) => this.keyOf(seat) === key);
      if (!writers.every((seat) => seats.has(seat))) continue;
      const ghost = `#${this.#retired++}`;
      for (const seat of writers) this.#entries.set(seat, ghost);
      for (const [seat, picked] of this.#picks) if (picked === key) this.#picks.set(seat, ghost);
      for (const opinion of [this.#suggestion, ...this.#ratings.values(), ...this.unseen.values()])
        rename(opinion, key, ghost);
      for (const [name, ruling] of [...this.#rulings])
        this.#rulings.set(nameOf(name.split('=').map((each) => (each === key ? ghost : each))), ruling);
    }
  }

  dropRating(seat: number) {
    this.#ratings.delete(seat);
    this.unseen.delete(seat);
    this.#picks.delete(seat);
  }

  /** Without an answer, the ruling is taken back. */
  rule(keys: string[], yes?: boolean, by?: number) {
    if (yes === undefined) this.#rulings.delete(nameOf(keys));
    else this.#rulings.set(nameOf(keys), { yes, by });
  }

  ruleRest(confirmed: Set<number>, keepsSuggestion: boolean) {
    for (const size of [1, 2]) {
      for (const keys of this.merge(confirmed).conflicts.filter(({ length }) => length === size))
        this.rule(keys, says(this.#suggestion, keys) === keepsSuggestion);
    }
  }

  ruleAsRated(confirmed: Set<number>, seat: number) {
    const own = this.#ratings.get(seat) ?? this.#suggestion;
    for (const size of [1, 2]) {
      for (const keys of this.merge(confirmed).conflicts.filter(({ length }) => length === size))
        this.rule(keys, says(size === 1 || keys.every((key) => own.get(key)) ? own : this.#suggestion, keys));
    }
  }

  merge(confirmed: Set<number>) {
    const disputed: string[][] = [];
    const answer = (keys: string[]) => {
      const votes = this.#votesOn(keys, confirmed);
      if (votes.length === 0) return says(this.#suggestion, keys);
      if (this.quorum && !(this.#needsRuling(votes) && this.#rulings.has(nameOf(keys)))) {
        const suggested = says(this.#suggestion, keys);
        const objected = votes.filter((vote) => vote !== suggested).length;
        return objected >= this.quorum && 2 * objected > votes.length ? !suggested : suggested;
      }
      if (!this.#needsRuling(votes)) return 2 * votes.filter(Boolean).length > votes.length;
      if (!this.#rulings.has(nameOf(keys))) disputed.push(keys);
      return this.#rulings.get(nameOf(keys))?.yes ?? false;
    };
    const merged: Opinion = new Map(this.keys.map((key) => [key, answer([key]) ? {} : null]));
    const valid = this.keys.filter((key) => merged.get(key));
    for (const pair of pairsOf(valid).filter(answer)) join(merged, pair);
    const matters = (keys: string[]) => keys.some((key) => this.#markIn(merged, key) !== 'duplicate');
    return { merged, conflicts: disputed.filter(matters) };
  }

  score(confirmed: Set<number>, teaches: Teaches) {
    const { merged, conflicts } = this.merge(confirmed);
    ensure(conflicts.length === 0, 'score', () => `scored with a conflict open on ${conflicts[0]}`);
    this.#scored = { first: merged, now: new Map(merged) };
    for (const keys of this.#questions(teaches, [merged])) {
      const votes = this.#votesOn(keys, confirmed);
      const { yes = false, by } = this.#rulings.get(nameOf(keys)) ?? {};
      if (this.#needsRuling(votes)) {
        if (this.#setting.byMajority) this.#setting.count('majority:tie');
        if (by !== undefined && !this.#favours(by, keys, yes)) this.#teach('ruling', keys, yes);
      } else if (new Set(votes).size > 1) {
        this.#setting.count(
          `majority:${says(merged, keys) === says(this.#suggestion, keys) ? 'upheld' : 'overturned'}`,
        );
      } else if (votes.length > 1 && votes[0] !== says(this.#suggestion, keys))
        this.#teach('agreement', keys, votes[0]);
    }
  }

  /** Votes say only which entries count. Which are the same stays as suggested. */
  scoreByVotes(overturned: string[]) {
    const now = new Map(this.#suggestion);
    const struckAre = overturned.filter((key) => this.#suggestion.get(key));
    this.#apply({ among: overturned, struckAre }, now, this.#suggestion);
    this.#scored = { first: now, now: new Map(now) };
  }

  correct(press: Press, by: number, teaches: Teaches) {
    if (!this.#scored) return;
    const { first, now } = this.#scored;
    const before = new Map(now);
    this.#apply(press, now, first);
    for (const keys of this.#questions(teaches, [before, now])) {
      const yes = says(now, keys);
      if (yes === says(before, keys)) continue;
      if (!this.#favours(by, keys, yes)) this.#teach('correction', keys, yes);
      else if (yes === says(first, keys)) this.#teach('undone', keys);
    }
  }

  suggestedFor(seat: number) {
    return this.#markIn(this.#suggestion, this.keyOf(seat));
  }

  markOf(seat: number) {
    return this.#markIn(this.#scored?.now ?? new Map(), this.keyOf(seat));
  }

  #needsRuling(votes: boolean[]) {
    const [yes, no] = [true, false].map((answer) => votes.filter((vote) => vote === answer).length);
    return yes > 0 && no > 0 && (yes === no || !this.#setting.byMajority);
  }

  #suggest() {
    const opinion: Opinion = new Map(this.keys.map((key) => [key, this.isSuggestedValid(key) ? {} : null]));
    for (const pair of pairsOf(this.keys.filter((key) => opinion.get(key))))
      if (this.#precedents.get(nameOf(pair)) ?? bareKey(pair[0]) === bareKey(pair[1])) join(opinion, pair);
    return opinion;
  }

  #votesOn(keys: string[], confirmed: Set<number>) {
    const votes = [...this.#ratings.values()];
    for (const seat of new Set([...confirmed, ...this.unseen.keys()]))
      if (!this.#ratings.has(seat) && this.hasConfirmed(seat, keys, confirmed)) votes.push(this.#suggestion);
    return votes
      .filter((vote) => keys.length === 1 || keys.every((key) => vote.get(key)))
      .map((vote) => says(vote, keys));
  }

  #questions(teaches: Teaches, opinions: Opinion[]) {
    const keys = this.keys.filter(teaches);
    const valid = keys.filter((key) => opinions.every((opinion) => opinion.get(key)));
    return [...keys.map((key) => [key]), ...pairsOf(valid)];
  }

  /** Valid, or not the same as another, is what gains points. */
  #favours(seat: number, keys: string[], yes: boolean) {
    return keys.includes(this.keyOf(seat)) && yes === (keys.length === 1);
  }

  #teach(source: string, keys: string[], yes?: boolean) {
    this.#setting.count(`lesson:${source}`);
    this.#setting.memory.learn(this.#setting.topic, keys, yes);
  }

  /** A line that nobody writes any more leaves its group as it is. Written again, it is a new line. */
  #retire(key: string) {
    for (const [seat, picked] of this.#picks) if (picked === key) this.#picks.delete(seat);
    const ghost = `#${this.#retired++}`;
    for (const opinion of [this.#suggestion, ...this.#ratings.values(), ...this.unseen.values()])
      rename(opinion, key, ghost);
    for (const name of this.#rulings.keys()) if (name.split('=').includes(key)) this.#rulings.delete(name);
  }

  #markIn(opinion: Opinion, key: string): Mark {
    if (!opinion.get(key)) return key === '' ? 'empty' : 'struck';
    const valid = [...this.#entries.values()].filter((each) => opinion.get(each));
    if (valid.length === 1) return 'solo';
    return valid.filter((each) => opinion.get(each) === opinion.get(key)).length > 1 ? 'duplicate' : 'unique';
  }

  #apply(press: Press, opinion: Opinion, start: Opinion) {
    if ('strike' in press) opinion.set(press.strike, null);
    else if ('link' in press) opinion.set(press.link, opinion.get(press.to) ?? null);
    else if ('alone' in press) {
      const writers = [...this.#entries.values()].filter((key) => key === press.alone).length;
      if (writers > 1 && !opinion.get(press.alone)) putBack(opinion, press.alone, start);
      else opinion.set(press.alone, {});
    } else {
      for (const key of press.among) {
        if (press.struckAre.includes(key)) opinion.set(key, null);
        else if (!opinion.get(key)) putBack(opinion, key, start);
      }
    }
  }
}
