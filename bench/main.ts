// The benchmark: the built bot in a process of its own, played through the stand-in. See `npm run bench -- --help`.
import { writeFileSync } from 'node:fs';
import { type Options, readCommandLine, type ScenarioName } from './load/options.ts';
import { printProfiles } from './load/profile.ts';
import { describeMachine, type Figure, printFigures } from './load/report.ts';
import { openRig, type Rig } from './load/rig.ts';
import { counts } from './load/scenarios/counts.ts';
import { crowd } from './load/scenarios/crowd.ts';
import { daily } from './load/scenarios/daily.ts';
import { distance } from './load/scenarios/distance.ts';
import { hold } from './load/scenarios/hold.ts';
import { memory } from './load/scenarios/memory.ts';
import { phones } from './load/scenarios/phones.ts';
import { room } from './load/scenarios/room.ts';
import { saturation } from './load/scenarios/saturation.ts';
import { size } from './load/scenarios/size.ts';
import { start } from './load/scenarios/start.ts';

const SCENARIOS: Record<ScenarioName, (rig: Rig, options: Options) => Promise<Figure[]>> = {
  counts,
  saturation,
  hold,
  distance,
  crowd,
  memory,
  size,
  start,
  phones,
  room,
  daily,
};

const { names, options, isSmoke } = readCommandLine(process.argv.slice(2));
const rig = await openRig(options, isSmoke);
const machine = describeMachine(options.node, rig.postgres);
const results: Record<string, { seconds: number; figures: Figure[]; failure?: string }> = {};
console.log(Object.values(machine).join(' · '));

async function run(name: ScenarioName): Promise<void> {
  const began = performance.now();
  const outcome = await SCENARIOS[name](rig, options).then(
    (figures) => ({ figures, failure: undefined }),
    (error: Error) => ({ figures: [], failure: error.stack }),
  );
  const seconds = Math.round((performance.now() - began) / 1000);
  results[name] = { seconds, ...outcome };
  console.log(`\n${name} (${seconds} s)`);
  if (outcome.failure) {
    console.log(`  FAILED: ${outcome.failure}`);
    process.exitCode = 1;
    // Its players may still be at it, and would disturb whatever is measured next.
    if (names.length > 0) console.log(`\nNot run: ${names.splice(0).join(', ')}`);
  } else if (isSmoke) console.log('  works');
  else printFigures(outcome.figures);
  if (rig.profiles) printProfiles(rig.profiles);
  if (options.json)
    writeFileSync(options.json, `${JSON.stringify({ machine, options, results }, finite, 2)}\n`);
}

/** JSON would turn the time to an answer that never came into null. */
function finite(_key: string, value: unknown): unknown {
  return value === Number.POSITIVE_INFINITY ? 'never' : value;
}

// No time counts in the smoke run, so its scenarios may share the cores.
const lanes = Array.from({ length: isSmoke ? 3 : 1 }, async () => {
  for (let name = names.shift(); name; name = names.shift()) await run(name);
});
await Promise.all(lanes).finally(rig.close);
// The players of a failed scenario may still be waiting.
process.exit();
