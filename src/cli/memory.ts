import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const LOADING_MS = 10_000;
const CHECK_MS = 250;
/** Node 20 and 22 would go on to 32 MB, and Node 24 to 128 MB. */
const MAX_YOUNG_GENERATION_BYTES = 16 * 2 ** 20;
const MANY_GAMES = 400;

// On a host with much memory, V8 would let garbage grow to several times the live heap before collecting it.
const USUAL = '--heap-growing-percent=40 --no-optimize-for-size';
const COMPACT = '--heap-growing-percent=30 --optimize-for-size';

/**
 * Keeps V8 from taking memory that the bot does not need. Its size limits can be set only on Node's command line,
 * which is the host's, but how fast it grows can be changed at any time.
 */
export function keepHeapSmall(): void {
  setFlags('collection', USUAL);
  // Node 22 and 24 parse drizzle's large package.json anew for each of its imports. V8 would answer that garbage
  // by growing its young generation for good, so growth is allowed only after the program has loaded.
  allowGrowth(false);
  const check = (): void => allowGrowth(youngGenerationBytes() < MAX_YOUNG_GENERATION_BYTES * 0.75);
  setTimeout(() => setInterval(check, CHECK_MS).unref(), LOADING_MS).unref();
}

/**
 * Games live for minutes among short-lived garbage, and many of them would leave half of the heap as gaps.
 * Closing those costs a third more processor time, which a bot with few games is spared.
 */
export function compactHeapWhenCrowded(games: () => number): void {
  setInterval(() => setFlags('collection', games() >= MANY_GAMES ? COMPACT : USUAL), CHECK_MS).unref();
}

export function youngGenerationBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
}

function allowGrowth(allowed: boolean): void {
  setFlags('growth', `--semi-space-growth-factor=${allowed ? 2 : 1}`);
}

const flagsInForce = new Map<string, string>();

/** The checks come four times a second and seldom change anything, so V8 is told only what is new. */
function setFlags(topic: 'collection' | 'growth', flags: string): void {
  if (flagsInForce.get(topic) !== flags) setFlagsFromString(flags);
  flagsInForce.set(topic, flags);
}
