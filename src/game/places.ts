/** Numbers a list that is sorted by `compare`. Equals share a place, and the places after them are skipped. */
export function withPlaces<Item extends object>(
  sorted: readonly Item[],
  compare: (a: Item, b: Item) => number,
): (Item & { place: number })[] {
  let place = 0;
  return sorted.map((item, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above, item) !== 0) place = index + 1;
    return { ...item, place };
  });
}
