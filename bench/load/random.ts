export type Random = () => number;

/** A linear congruential generator, which is even enough for words and pauses. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** A stream of its own, so that what one game draws does not depend on how fast the others go. */
export function forked(random: Random): Random {
  return seeded(below(2 ** 31, random));
}
