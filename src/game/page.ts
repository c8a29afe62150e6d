/** One page of a list that is too long to be read whole. */
export interface Page<Item> {
  items: Item[];
  /** Counted from 0. */
  index: number;
  /** How many pages there are. */
  count: number;
}
