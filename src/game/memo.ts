// A game never changes in place, so whatever follows from one of its objects holds for as long as that object lives.

/**
 * Keeps the result of a pure function with its first argument, and works it out again only if another argument
 * differs. All callers share that result, so none may change it.
 */
export function memoised<Key extends object, Rest extends unknown[], Result>(
  workOut: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const known = new WeakMap<Key, { rest: Rest; result: Result }>();
  return (key, ...rest) => {
    const last = known.get(key);
    if (last?.rest.length === rest.length && last.rest.every((each, index) => each === rest[index]))
      return last.result;
    const result = workOut(key, ...rest);
    known.set(key, { rest, result });
    return result;
  };
}
