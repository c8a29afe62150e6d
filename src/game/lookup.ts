import { memoised } from './memo.ts';

/** Up to this length, going through a list is quicker than making an index of it. */
const SHORT = 32;

/** Seats are small numbers, and an array is filled much faster than a Map. */
const positionsBySeat = memoised((list: readonly { seat: number }[]) => {
  const positions: number[] = [];
  list.forEach(({ seat }, position) => {
    positions[seat] ??= position;
  });
  return positions;
});

export function findBySeat<Item extends { seat: number }>(
  list: readonly Item[],
  seat: number,
): Item | undefined {
  if (list.length <= SHORT) return list.find((item) => item.seat === seat);
  const position = positionsBySeat(list)[seat];
  return position === undefined ? undefined : list[position];
}

/** One press asks for the same person many times, so the last search is kept. */
const positionOfUser = memoised((list: readonly { userId: string | null }[], userId: string) =>
  list.findIndex((item) => item.userId === userId),
);

export function findByUser<Item extends { userId: string | null }>(
  list: readonly Item[],
  userId: string,
): Item | undefined {
  return list.length <= SHORT
    ? list.find((item) => item.userId === userId)
    : list[positionOfUser(list, userId)];
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(list: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of list) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Adds those of a few items that a list lacks. */
export function union<Item>(list: readonly Item[], few: readonly Item[]): Item[] {
  return list.concat([...new Set(few)].filter((item) => !list.includes(item)));
}
