import { startStandIn } from '../../../src/demo/stand-in/index.ts';
import type { Options } from '../options.ts';
import { launch, type Program } from '../program.ts';
import { type Figure, figure } from '../report.ts';
import type { Place, Rig } from '../rig.ts';

const GOAL_MS = { postgres: 2000, embedded: 3000 };

/** From the spawn to the line that says it is running. */
export async function start(rig: Rig, { databases, repeats }: Options): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const kind of databases) {
    const place = await rig.newPlace(kind);
    const times: number[] = [];
    while (times.length <= repeats) times.push(await withBareBot(rig, place, timeToReady));
    figures.push(
      figure(`${kind}: on an existing database`, times.slice(1), 'ms', { under: GOAL_MS[kind] }),
      figure(`${kind}: first start`, times.slice(0, 1), 'ms'),
    );
  }
  return figures;
}

async function timeToReady({ ready }: Program): Promise<number> {
  const began = performance.now();
  await ready;
  return performance.now() - began;
}

/** Hands `work` the bot just spawned, on one server and without the probe. */
export async function withBareBot<T>(rig: Rig, place: Place, work: (bot: Program) => Promise<T>): Promise<T> {
  const discord = await startStandIn();
  discord.createServer().createChannel('games');
  const bot = launch(rig, discord, { program: 'bot', place });
  try {
    return await Promise.race([work(bot), bot.crashed]);
  } finally {
    await bot.stop();
    await discord.close();
  }
}
