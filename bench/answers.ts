// What the known answers cost with every list of a language loaded. Fails if a limit is passed.
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { loadCatalogue } from '../src/app/answers/catalogue.ts';
import { DATA_FOLDER } from '../src/app/answers/format.ts';
import { listsFor } from '../src/app/answers/index.ts';
import { loadList } from '../src/app/answers/load.ts';
import { lookUp } from '../src/game/judging/hints.ts';
import type { AnswerList } from '../src/game/known-answers.ts';
import { LANGUAGES, rulesOf } from '../src/locales/index.ts';

const [PLAYERS, CATEGORIES, RUNS] = [25, 12, 41];
const LIMITS = { packageMb: 10, memoryMb: 30, roundMs: 20 };

/** All start with S, which has the most cities. */
const TYPICAL = [
  'Stuttgart',
  'Stutgart',
  'Sankt Gallen',
  'Südbrücken',
  'Salzbrug',
  'Sonnenstadt',
  'die Schweiz',
];
const ENTRIES: Record<string, (at: number) => string> = {
  typical: (at) => TYPICAL[at % TYPICAL.length] ?? '',
  'unknown, 8 characters': (at) => `Santer${String.fromCharCode(97 + (at % 26), 97 + (at % 23))}`,
  'unknown, 50 characters': (at) => `Something ${at} `.padEnd(50, 'that no list knows '),
  'unknown, 50 characters, article and umlauts': (at) => `Die Süße ${at} `.padEnd(50, 'Größenwähnsinn '),
};

function heapMb(): number {
  if (!globalThis.gc) throw new Error('Run this with npm run bench:answers.');
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** Processor time, since on a busy machine the clock also counts other programs. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function roundMs(list: AnswerList, entryAt: (at: number) => string): number[] {
  const entries = Array.from({ length: PLAYERS * CATEGORIES }, (_, at) => entryAt(at));
  return Array.from({ length: RUNS }, () => {
    const began = cpuMs();
    for (const entry of entries) lookUp(entry, list, 'S', rulesOf('de'));
    return cpuMs() - began;
  });
}

/** The length of each turn of the event loop until the list is there. */
async function turnsOf(loading: Promise<unknown>): Promise<number[]> {
  const turns: number[] = [];
  let loaded = false;
  const finished = loading.finally(() => {
    loaded = true;
  });
  while (!loaded) {
    const began = cpuMs();
    await setImmediate();
    turns.push(cpuMs() - began);
  }
  await finished;
  return turns;
}

function report(what: string, value: number, limit = Number.POSITIVE_INFINITY): void {
  console.log(`${what}: ${value.toFixed(1)}${value > limit ? `, over the limit of ${limit}` : ''}`);
  if (value > limit) process.exitCode = 1;
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`);
const files = readdirSync(DATA_FOLDER, { recursive: true, encoding: 'utf8' });
const stats = files.map((file) => statSync(new URL(file, DATA_FOLDER))).filter((each) => each.isFile());
const bytes = stats.reduce((sum, { size }) => sum + size, 0);
report('Package, MB', bytes / 1e6, LIMITS.packageMb);

let longestTurn = 0;
for (const language of LANGUAGES) {
  const before = heapMb();
  const began = cpuMs();
  const catalogue = await loadCatalogue(language);
  if (!catalogue) continue;
  for (const id of catalogue.ids) {
    for (const turn of await turnsOf(loadList(language, catalogue, id)))
      longestTurn = Math.max(longestTurn, turn);
  }
  report(`Loading every list (${language}), ms`, cpuMs() - began);
  report('  memory, MB', heapMb() - before, LIMITS.memoryMb);
}
report('Longest turn of the event loop while loading, ms', longestTurn);

// The worst case: every category is the largest list.
const [cities] = await listsFor('de', ['Stadt']);
if (!cities) throw new Error('There is no list of cities.');
for (const [kind, entryAt] of Object.entries(ENTRIES)) {
  const times = roundMs(cities, entryAt);
  report(`${PLAYERS} x ${CATEGORIES} hints (${kind}), first ms`, times[0] ?? 0);
  report('  median ms', times.toSorted((a, b) => a - b)[RUNS >> 1] ?? 0, LIMITS.roundMs);
}
