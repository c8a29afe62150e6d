// What a process and its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** Empty for a process that has just ended. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the name, which may hold spaces. */
function statOf(pid: number): number[] {
  return read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
}

export function parentOf(pid: number): number | undefined {
  return statOf(pid)[1];
}

function familyOf(root: number): number[] {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  const children = pids.filter((pid) => parentOf(pid) === root);
  return [root, ...children];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** User and system time, with that of children, ended or not. */
export function cpuMs(pid: number): number {
  return sum(familyOf(pid).flatMap((each) => statOf(each).slice(11, 15))) * MS_PER_TICK;
}

function megabytes(pid: number, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(read(pid, 'status'))?.[1] ?? 0) / 1024;
}

export function residentMb(pid: number): number {
  return sum(familyOf(pid).map((each) => megabytes(each, 'VmRSS')));
}

/** Returns how to end the watch and learn the peak. The kernel's own mark would leave out child processes. */
export function watchPeakMb(pid: number): () => number {
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, residentMb(pid));
  }, 50).unref();
  return () => {
    clearInterval(timer);
    return Math.max(peak, megabytes(pid, 'VmHWM'));
  };
}
