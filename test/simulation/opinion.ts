/** For each entry's key: null if struck, otherwise a token that it shares with those that are the same. */
export type Opinion = Map<string, object | null>;

/** Of one key, that it is valid; of two, that they are the same. */
export function says(opinion: Opinion, keys: string[]) {
  return keys.every((key) => opinion.get(key) && opinion.get(key) === opinion.get(keys[0]));
}

export function join(opinion: Opinion, [a, b]: string[]) {
  const [kept, dropped] = [opinion.get(a) ?? null, opinion.get(b)];
  for (const [key, group] of opinion) if (group === dropped) opinion.set(key, kept);
}

export function pairsOf(keys: string[]) {
  return keys.flatMap((a) => keys.filter((b) => a < b).map((b) => [a, b]));
}

/** Makes an entry valid, beside the first valid one that `start` holds to be the same. */
export function putBack(opinion: Opinion, key: string, start: Opinion) {
  const partner = [...opinion.keys()].find(
    (other) => other !== key && opinion.get(other) && says(start, [key, other]),
  );
  opinion.set(key, opinion.get(partner ?? '') ?? {});
}

export function rename(opinion: Opinion, from: string, to: string) {
  const all = [...opinion];
  opinion.clear();
  for (const [key, group] of all) opinion.set(key === from ? to : key, group);
}
