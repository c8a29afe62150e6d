import type { Options } from '../options.ts';
import { type Pace, pause } from '../pace.ts';
import { type Figure, figure } from '../report.ts';
import type { Rig } from '../rig.ts';
import { inSession, type Session } from '../session.ts';
import { Table } from '../table.ts';

type Counts = Record<'actions' | 'calls' | 'global', number>;

/** One undisputed round. No limit holds the bot back, so it saves no call by falling behind. */
export async function counts(rig: Rig, { gap, players }: Options): Promise<Figure[]> {
  const [few, many] = await Promise.all([countRound(rig, 4, 6, gap), countRound(rig, players, 12, gap)]);
  const scaled = (count: number): { atMost: number } => ({ atMost: (count * players) / 4 });
  const large = `${players} players, 12 categories`;
  return [
    figure('4 players, 6 categories: actions', few.actions, '', { atMost: 14 }),
    figure('4 players, 6 categories: calls', few.calls, '', { atMost: 40 }),
    figure('4 players, 6 categories: under the global limit', few.global, '', { atMost: 12 }),
    figure(`${large}: actions`, many.actions),
    figure(`${large}: calls`, many.calls, '', scaled(few.calls)),
    figure(`${large}: under the global limit`, many.global, '', scaled(few.global)),
  ];
}

async function countRound(rig: Rig, players: number, categories: number, gap: number): Promise<Counts> {
  return inSession(
    rig,
    { program: 'bot', place: await rig.newPlace('postgres'), servers: 1 },
    async (session) => {
      const pace: Pace = async (step, followsOn) => {
        if (table.round > 0 && !followsOn) await pause(gap);
        return step(performance.now());
      };
      const table: Table = new Table(session, { players, categories, rounds: 2 }, pace);
      await table.openLobby();
      const before = await whenQuiet(session, gap);
      await table.playRound();
      const after = await whenQuiet(session, gap);
      await session.tally.follow(table.end());
      return {
        actions: after.actions - before.actions,
        calls: after.calls - before.calls,
        global: after.global - before.global,
      };
    },
  );
}

async function whenQuiet({ calls, tally }: Session, gap: number): Promise<Counts> {
  for (let seen = -1; seen !== calls.all; await pause(2 * gap)) seen = calls.all;
  return { actions: tally.answers.length, calls: calls.all, global: calls.global };
}
