import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MB = 2 ** 20;
const LOADING_MS = 10_000;
const CHECK_MS = 250;
/** Node 20 and 22 would go on to 32 MB, and Node 24 to 128 MB. */
const MAX_YOUNG_GENERATION_BYTES = 16 * MB;
/** Only hundreds of live games take the old generation past `from`. */
const LARGE_OLD_GENERATION_BYTES = { from: 80 * MB, until: 54 * MB };

const FLAGS = {
  // On a host with much memory, V8 would let garbage grow to several times the live heap before collecting it.
  small: '--heap-growing-percent=40 --no-optimize-for-size',
  // Games live for minutes among short-lived garbage, and would leave half of the heap as gaps. Closing those
  // costs a third more processor time, which a small heap is spared.
  large: '--heap-growing-percent=30 --optimize-for-size',
};

/**
 * Keeps V8 from taking memory that the bot does not need. Its size limits can be set only on Node's command line,
 * which is the host's, but how fast it grows can be changed at any time.
 */
export function keepHeapSmall(): void {
  let isLarge = false;
  const adjust = (): void => {
    isLarge = bytesOf('old_space') > LARGE_OLD_GENERATION_BYTES[isLarge ? 'until' : 'from'];
    const growth = bytesOf('new_space') < MAX_YOUNG_GENERATION_BYTES * 0.75 ? 2 : 1;
    setFlagsFromString(`${FLAGS[isLarge ? 'large' : 'small']} --semi-space-growth-factor=${growth}`);
  };
  // Node 22 and 24 parse drizzle's large package.json anew for each of its imports. V8 would answer that garbage
  // by growing its young generation for good, so growth is allowed only after the program has loaded.
  setFlagsFromString(`${FLAGS.small} --semi-space-growth-factor=1`);
  setTimeout(() => setInterval(adjust, CHECK_MS).unref(), LOADING_MS).unref();
}

export function bytesOf(space: 'new_space' | 'old_space'): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === space)?.space_size ?? 0;
}
