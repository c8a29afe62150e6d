import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/demo/stand-in/index.ts';
import type { Place, Rig } from './rig.ts';

const BASELINE = fileURLToPath(new URL('../baseline/bot.js', import.meta.url));
const PROBE = new URL('probe.js', import.meta.url).href;
const UNIT = readFileSync(new URL('../../deploy/slf-bot.service', import.meta.url), 'utf8');
/** Every program gets the heap that the systemd unit gives the bot. */
const NODE_OPTIONS = /NODE_OPTIONS=([^"\n]*)/.exec(UNIT)?.[1];
const KEPT_OUTPUT = 4000;

export interface Launch {
  program: 'bot' | 'baseline';
  place: Place;
  /** Further settings. */
  env?: Record<string, string>;
  /** Loads probe.js. Without it, the bot runs exactly as a host's does. */
  probed?: boolean;
}

/** What the probe reports. The holds are the longest since it was last told to watch them. */
export type Reading = Record<'heapBytes' | 'holdMs' | 'holdCpuMs' | 'commits', number>;

export interface Program {
  pid: number;
  ready: Promise<void>;
  /** Rejects when the process ends. */
  crashed: Promise<never>;
  /** Resolves once the probe has obeyed. */
  order(
    order: 'limits on' | 'limits off' | 'read' | 'collect' | 'watch holds' | 'stop watching',
  ): Promise<Reading>;
  /** Turns the baseline into the floor, which makes so many calls to Discord for each interaction. */
  setCalls(calls: number): void;
  /** Resolves with the end of its output. */
  stop(): Promise<string>;
}

export function launch(rig: Rig, discord: StandIn, { program, place, env, probed }: Launch): Program {
  const flags = [
    ...(probed ? ['--expose-gc', '--import', PROBE] : []),
    ...(rig.profiles && program === 'bot' ? ['--cpu-prof', '--cpu-prof-dir', rig.profiles] : []),
  ];
  const script = program === 'bot' ? join(rig.dist, 'cli/main.js') : BASELINE;
  const child = spawn(rig.options.node, [...flags, script], {
    cwd: rig.folder,
    env: {
      NODE_OPTIONS,
      BENCH_PID: String(process.pid),
      BENCH_DIST: rig.dist,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      ...place,
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe', probed || program === 'baseline' ? 'ipc' : 'ignore'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.prependOnceListener('exit', kill);
  const closed = once(child, 'close').finally(() => process.off('exit', kill));

  let output = '';
  const running = new Promise<void>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        if (text.includes(' is running.')) resolve();
        output = (output + text).slice(-KEPT_OUTPUT);
      });
    }
  });
  const crashed = closed.then(([code, signal]) => {
    throw new Error(`The ${program} ended (${code ?? signal}):\n${output}`);
  });
  return {
    pid: child.pid ?? Number.NaN,
    ready: Promise.race([running, crashed]),
    crashed,
    async order(order) {
      child.send(order);
      const [reading] = await Promise.race([once(child, 'message'), crashed]);
      return reading;
    },
    setCalls: (calls) => void child.send(calls),
    async stop() {
      child.kill('SIGTERM');
      await closed;
      return output;
    },
  };
}
