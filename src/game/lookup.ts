import { memoised } from './memo.ts';

/** Up to this length, going through a list is quicker than making an index of it. */
const SHORT = 32;

/** Returns a search for the first item with a given value in `field`. It makes an index of each long list, once. */
function finderBy<Field extends string>(field: Field) {
  const positionsIn = memoised((list: readonly Record<Field, unknown>[]) => {
    const positions = new Map<unknown, number>();
    for (let at = list.length - 1; at >= 0; at -= 1) positions.set(list[at]?.[field], at);
    return positions;
  });
  return <Item extends Record<Field, unknown>>(
    list: readonly Item[],
    value: string | number,
  ): Item | undefined =>
    list.length <= SHORT
      ? list.find((item) => item[field] === value)
      : list[positionsIn(list).get(value) ?? list.length];
}

export const findBySeat = finderBy('seat');
export const findByUser = finderBy('userId');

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
