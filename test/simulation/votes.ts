import type { LineRef } from '../../src/game/state.ts';

const QUORUM = 2;

/** The votes on single lines, as a room's raters and the next day's players cast them. */
export class Votes {
  /** By `category line`, and then by rater. Null stands for Don't know. */
  readonly #cast = new Map<string, Map<number, boolean | null>>();
  readonly #rulings = new Map<string, boolean | null>();
  /** `rater category line` for all that stood on a share when it was confirmed. */
  readonly #confirmed = new Set<string>();

  cast(rater: number, ref: LineRef, valid: boolean | null) {
    this.#cast.set(nameOf(ref), (this.#cast.get(nameOf(ref)) ?? new Map()).set(rater, valid));
  }

  rule(ref: LineRef, valid: boolean | null) {
    this.#rulings.set(nameOf(ref), valid);
  }

  /** What the rater has left alone is a vote for the suggestion. */
  confirm(rater: number, share: LineRef[]) {
    for (const ref of share) {
      this.#confirmed.add(`${rater} ${nameOf(ref)}`);
      if (!this.#cast.get(nameOf(ref))?.has(rater)) this.cast(rater, ref, null);
    }
  }

  drop(rater: number) {
    for (const votes of this.#cast.values()) votes.delete(rater);
  }

  /** In a room, an objection counts at once, and agreement only once it is confirmed. */
  inRoom(ref: LineRef, suggested: boolean) {
    const votes = [...(this.#cast.get(nameOf(ref)) ?? [])];
    const objected = votes.filter(([, valid]) => valid === !suggested).length;
    const agreed = votes.filter(
      ([rater, valid]) => valid !== !suggested && this.#confirmed.has(`${rater} ${nameOf(ref)}`),
    ).length;
    return { objected, agreed, isOverturned: objected >= QUORUM && objected > agreed };
  }

  /** On a day, a moderator decides, or else two raters who outnumber the others. */
  onDay(ref: LineRef) {
    const votes = [...(this.#cast.get(nameOf(ref))?.values() ?? [])];
    const [yes, no] = [true, false].map((answer) => votes.filter((vote) => vote === answer).length);
    return (
      this.#rulings.get(nameOf(ref)) ?? (Math.max(yes, no) >= QUORUM && yes !== no ? yes > no : undefined)
    );
  }
}

function nameOf({ category, line }: LineRef) {
  return `${category} ${line}`;
}
