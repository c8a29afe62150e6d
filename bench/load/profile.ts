import { readdirSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';

const printed = new Set<string>();

/** Sums the profiles that are new in the folder. Each covers a process's whole life, its start included. */
export function printProfiles(folder: string): void {
  const files = readdirSync(folder).filter((name) => !printed.has(name));
  const [functions, packages] = [new Map<string, number>(), new Map<string, number>()];
  for (const name of files) {
    printed.add(name);
    const { nodes }: Profiler.Profile = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    for (const { callFrame, hitCount = 0 } of nodes) {
      const { functionName, url, lineNumber } = callFrame;
      if (functionName === '(idle)') continue;
      const file = url.replace(/^.*\/(node_modules|package)\//, '');
      add(functions, `${functionName || '(anonymous)'} ${file && `${file}:${lineNumber + 1}`}`, hitCount);
      add(
        packages,
        /^(node:|wasm:|(@[^/]+\/|dist\/)?[^/]+)/.exec(file)?.[0] ?? '(native and collector)',
        hitCount,
      );
    }
  }
  printTop('Own time by package, as a share of the time not idle', packages, 14);
  printTop('By function', functions, 30);
  for (const name of files) console.log(`  ${join(folder, name)}`);
}

function add(samples: Map<string, number>, key: string, count: number): void {
  samples.set(key, (samples.get(key) ?? 0) + count);
}

function printTop(title: string, samples: Map<string, number>, count: number): void {
  const total = [...samples.values()].reduce((sum, each) => sum + each, 0);
  console.log(`\n  ${title}`);
  for (const [name, own] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, count)) {
    console.log(`  ${((100 * own) / total).toFixed(1).padStart(5)} %  ${name}`);
  }
}
