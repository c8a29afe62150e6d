import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import type { Postgres } from './postgres.ts';

export type Goal = { atMost: number } | { atLeast: number } | { under: number };

export interface Figure {
  name: string;
  unit: string;
  /** The median of `values`. */
  value: number;
  values: number[];
  goal?: Goal;
  met?: boolean;
}

/** By nearest rank. NaN without values, which meets no goal. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return (
    (percentile(values, 50) -
      percentile(
        values.map((value) => -value),
        50,
      )) /
    2
  );
}

export function figure(name: string, measured: number | number[], unit = '', goal?: Goal): Figure {
  const values = [measured].flat();
  const value = median(values);
  return { name, unit, value, values, ...(goal && { goal, met: meets(value, goal) }) };
}

/** Each measurement against its neighbour in time, which met the same noise. */
export function ratios(these: readonly number[], those: readonly number[]): number[] {
  return these.map((value, index) => value / (those[index] ?? Number.NaN));
}

function meets(value: number, goal: Goal): boolean {
  if ('atMost' in goal) return value <= goal.atMost;
  return 'under' in goal ? value < goal.under : value >= goal.atLeast;
}

function shown(value: number): string {
  if (Number.isNaN(value)) return 'not measured';
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

function worded(goal: Goal): string {
  if ('atMost' in goal) return `at most ${shown(goal.atMost)}`;
  return 'under' in goal ? `under ${shown(goal.under)}` : `at least ${shown(goal.atLeast)}`;
}

export function printFigures(figures: readonly Figure[]): void {
  const width = Math.max(...figures.map(({ name }) => name.length));
  for (const { name, unit, value, values, goal, met } of figures) {
    const spread =
      values.length > 1 ? ` (${shown(Math.min(...values))} to ${shown(Math.max(...values))})` : '';
    const measured = `${shown(value)} ${unit}`.trim() + spread;
    const verdict = goal ? `goal: ${worded(goal).padEnd(14)} ${met ? 'met' : 'NOT MET'}` : '';
    console.log(`  ${name.padEnd(width)}  ${measured.padEnd(28)} ${verdict}`.trimEnd());
  }
}

export function describeMachine(node: string, postgres: Postgres): Record<string, string> {
  return {
    node: `Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}`,
    postgres: postgres.description,
    processor: `${availableParallelism()} × ${cpus()[0]?.model}`,
    memory: `${Math.round(totalmem() / 2 ** 30)} GiB`,
    load: `load ${loadavg()[0]?.toFixed(1)}`,
  };
}
