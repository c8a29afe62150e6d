import { parseArgs } from 'node:util';
import { z } from 'zod';
import { LIMITS, ROOM } from '../../src/game/limits.ts';

const NAMES = [
  'counts',
  'saturation',
  'hold',
  'distance',
  'crowd',
  'memory',
  'size',
  'start',
  'phones',
  'room',
  'daily',
] as const;
export type ScenarioName = (typeof NAMES)[number];

const KINDS = ['postgres', 'embedded'] as const;
export type DatabaseKind = (typeof KINDS)[number];

const amount = (usual: number, help: string) => z.coerce.number().positive().default(usual).describe(help);
const whole = (usual: number, help: string) => z.coerce.number().int().min(0).default(usual).describe(help);
const some = (usual: number, help: string) => z.coerce.number().int().min(1).default(usual).describe(help);

const flags = z.object({
  node: z
    .string()
    .default(process.execPath)
    .describe('the Node that runs the bot, the baseline and the floor'),
  dist: z.string().default('dist').describe('the build, which is copied at the start'),
  json: z.string().optional().describe('a file for the results'),
  'cpu-prof': z.boolean().default(false).describe('profiles the bot and prints its top functions'),
  seed: whole(1, 'for what the players write, and when'),
  databases: z
    .string()
    .transform((list) => list.split(',').map((kind) => kind.trim()))
    .pipe(z.array(z.enum(KINDS)))
    .default([...KINDS])
    .describe('hold, memory, start, phones: on which to run'),
  repeats: some(5, 'saturation, hold, distance, size, start, phones: measurements of each side'),
  seconds: amount(4, 'saturation, size, phones: the length of one measurement; distance takes twice that'),
  warmup: amount(30, 'saturation, distance, size: seconds at full speed before the first'),
  share: amount(0.4, 'saturation: the set rate, as a share of the rate at which the baseline saturates'),
  sustained: amount(30, 'saturation: seconds at that rate'),
  tables: some(24, 'actions under way at once at full speed, and the fewest games at a set rate'),
  gap: amount(1, 'counts: seconds between players'),
  players: some(25, 'counts, distance: players in the large game'),
  teams: z.coerce
    .number()
    .int()
    .min(2)
    .max(25)
    .default(25)
    .describe('hold, distance: teams of six in the game of teams'),
  rate: amount(60, 'size: interactions a second; distance gets 40% of that, and phones a third'),
  near: amount(30, 'distance: milliseconds to the database, for the time to answer'),
  far: amount(80, 'distance: the same, for the submits at once and the teams'),
  live: some(1000, 'crowd: live games'),
  round: amount(120, 'crowd, daily: seconds a round of a live game'),
  window: amount(45, 'crowd: seconds measured'),
  phones: some(100, 'phones: how many play in one game'),
  grace: some(10, 'crowd, daily: seconds of the grace, which runs out in every fourth round'),
  idle: amount(4, 'memory: seconds of rest before it is read'),
  played: whole(10_000, 'memory: short games played; 0 leaves that part out'),
  open: some(10_000, 'size: open games in the large case; the small one has a tenth'),
  entries: some(1_000_000, 'size: stored entries in the large case; the small one has a tenth'),
  people: z.coerce.number().int().gt(ROOM.sides).max(LIMITS.players).default(300).describe('room: players'),
  rounds: some(2, 'room: rounds'),
  writing: some(60, 'room: seconds of writing in a round'),
  reading: amount(8, 'room: seconds that a rater takes for a share, on average'),
  servers: some(1000, 'daily: servers with the same hour'),
  languages: some(8, 'daily: languages among them'),
  beside: some(100, 'daily: live games that are played meanwhile'),
  calm: amount(30, 'daily: seconds measured before the hour'),
  after: amount(15, 'daily: seconds measured after the last post, while older posts are edited'),
});
export type Options = z.infer<typeof flags>;

/** Creating embedded databases would take longer than all the rest. */
const SMOKE = {
  databases: 'postgres',
  ...{ near: 1, far: 2, teams: 2, phones: 3 },
  ...{ repeats: 1, seconds: 0.3, warmup: 0.1, sustained: 0.1, tables: 2, gap: 0.01, players: 5, rate: 10 },
  ...{ live: 4, round: 1, window: 1.5, grace: 1, idle: 0.1, played: 6, open: 20, entries: 1000 },
  ...{ people: 26, rounds: 1, writing: 10, reading: 0.1 },
  ...{ servers: 4, languages: 2, beside: 1, calm: 0.5, after: 0.5 },
};

function help(): string {
  const usual: Record<string, unknown> = flags.parse({});
  const lines = Object.entries(flags.shape).map(
    ([name, { description }]) =>
      `  --${name.padEnd(10)} ${description}${usual[name] ? ` (${usual[name]})` : ''}`,
  );
  return [
    `Usage: npm run bench -- [smoke] [${NAMES.join(' | ')}]... [flags]`,
    'Measures the last build, on Linux. Without a name, every scenario runs; smoke runs them at toy size.',
    'A wrong score or a refused request fails the run. A missed goal is only printed.',
    'BENCH_DATABASE_URL names a Postgres server on which it may create databases, in place of a throw-away one.',
    '',
    ...lines,
  ].join('\n');
}

function refuse(problem: string): never {
  console.error(`${problem}\nSee npm run bench -- --help`);
  process.exit(2);
}

export function readCommandLine(args: string[]): {
  names: ScenarioName[];
  options: Options;
  isSmoke: boolean;
} {
  if (args.includes('--help')) {
    console.log(help());
    process.exit();
  }
  const { values, positionals } = split(args);
  const isSmoke = positionals.includes('smoke');
  const names = positionals
    .filter((word) => word !== 'smoke')
    .map((word) => NAMES.find((name) => name === word) ?? refuse(`There is no scenario "${word}".`));
  const { data: options, error } = flags.safeParse({ ...(isSmoke && SMOKE), ...values });
  if (error) refuse(error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join('\n'));
  return { names: names.length > 0 ? names : [...NAMES], options, isSmoke };
}

function split(args: string[]): { values: object; positionals: string[] } {
  const options = Object.fromEntries(
    Object.keys(flags.shape).map((name) => [
      name,
      { type: name === 'cpu-prof' ? 'boolean' : 'string' } as const,
    ]),
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}
