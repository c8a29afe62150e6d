import { basename } from 'node:path';
import { type StandIn, startStandIn } from '../../src/demo/stand-in/index.ts';
import { heardByBot } from '../../test/support/human-second.ts';
import { type Launch, launch, type Program } from './program.ts';
import { type Random, seeded } from './random.ts';
import type { Rig } from './rig.ts';
import { Tally } from './tally.ts';
import { cpuMs } from './usage.ts';
import { Venues } from './venue.ts';

const ANSWER_PATIENCE_MS = 15_000;
/** A late callback and a 429 are measured. Any other refusal makes the run wrong. */
const UNKNOWN_MESSAGE = 10008;
const UNKNOWN_INTERACTION = 10062;
const TOO_MANY_REQUESTS = 429;

/** Milliseconds of processor time. */
export type Cpu = Record<'program' | 'postgres' | 'generator', number>;

/** A program, the Discord that it is connected to, and what was seen there. */
export interface Session {
  discord: StandIn;
  program: Program;
  venues: Venues;
  tally: Tally;
  random: Random;
  /** Requests so far. */
  calls: { all: number; global: number };
  cpu(): Cpu;
  limit(isOn: boolean): Promise<void>;
}

/** Runs `work` against a program that is ready, and ends both it and its Discord afterwards. */
export async function inSession<T>(
  rig: Rig,
  setup: Launch & { servers: number },
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const discord = await startStandIn({ logRequests: false, answerTimeoutMs: ANSWER_PATIENCE_MS });
  // A bot that shares the cores may hear late of its own answer, and take the next press for a double tap.
  if (rig.isSmoke) discord.afterAction = () => heardByBot(discord);
  const venues = new Venues(discord, setup.servers);
  const calls = countCalls(discord);
  const tally = new Tally();
  const program = launch(rig, discord, { probed: setup.program === 'bot', ...setup });
  const session: Session = {
    ...{ discord, program, venues, tally, calls },
    random: seeded(rig.options.seed),
    cpu() {
      const { user, system } = process.cpuUsage();
      const postgres = 'DATABASE_URL' in setup.place ? rig.postgres.cpuMs() : 0;
      return { program: cpuMs(program.pid), postgres, generator: (user + system) / 1000 };
    },
    async limit(isOn) {
      await program.order(isOn ? 'limits on' : 'limits off');
      discord.rateLimits = isOn;
    },
  };
  try {
    await program.ready;
    const result = await Promise.race([work(session), program.crashed, tally.failed]);
    const output = await program.stop();
    checkRefusals(discord, venues, setup.program);
    if (setup.program === 'baseline') checkCount(output, tally);
    if (tally.checked === 0) throw new Error(`No game came to its end:\n${output}`);
    return result;
  } finally {
    await program.stop();
    await discord.close();
  }
}

function countCalls(discord: StandIn): Session['calls'] {
  const calls = { all: 0, global: 0 };
  discord.faults.decide = ({ countsAgainstGlobalLimit }) => {
    calls.all += 1;
    if (countsAgainstGlobalLimit) calls.global += 1;
    return undefined;
  };
  return calls;
}

export function rateLimited({ refused }: StandIn): number {
  return refused.filter(({ status }) => status === TOO_MANY_REQUESTS).length;
}

function checkRefusals({ refused }: StandIn, venues: Venues, program: Launch['program']): void {
  const cleared = new Set(venues.all.flatMap((venue) => [...venue.cleared]));
  const fault = refused.find(
    ({ status, code, method, route, path }) =>
      status !== TOO_MANY_REQUESTS &&
      code !== UNKNOWN_INTERACTION &&
      // A busy bot may get to a record's picture only after the benchmark itself has deleted that record.
      !(code === UNKNOWN_MESSAGE && cleared.has(basename(path))) &&
      // Players dismiss their private messages after a game, which the bot cannot know.
      !(
        code === UNKNOWN_MESSAGE &&
        (method === 'DELETE' || program === 'baseline') &&
        route.startsWith('/webhooks/')
      ),
  );
  if (fault) throw new Error(`Discord refused ${fault.method} ${fault.route}: ${fault.code} ${fault.reason}`);
}

function checkCount(output: string, { answers, lost }: Tally): void {
  const counted = Number(/Counted (\d+)/.exec(output)?.[1]);
  if (counted >= answers.length - lost && counted <= answers.length) return;
  throw new Error(`The baseline counted ${counted} of ${answers.length} interactions.`);
}
