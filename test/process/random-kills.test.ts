import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Person, Unanswered } from '../../src/demo/stand-in/index.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { standingsOn } from '../support/moves.ts';
import { venue } from './venue.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const SEED = Number(process.env.KILL_SEED ?? 1);

type Venue = Awaited<ReturnType<typeof venue>>;
type Stormy = Awaited<ReturnType<typeof stormy>>;

/** `skip` such moments pass first. A request is killed before or after it takes effect, an event `ms` after it. */
const kill = fc.noBias(
  fc.record({
    at: fc.constantFrom('request', 'answer', 'event'),
    skip: fc.nat(24),
    ms: fc.nat(25),
  }),
);

/** Keeps a bot running, and kills it at each of the seed's moments. */
async function stormy({ discord, launch }: Venue) {
  const plan = fc.sample(kill, { seed: SEED, numRuns: KILLS });
  const counts = { request: 0, answer: 0, event: 0, unanswered: 0, actions: 0 };
  let bot = await launch();
  let next = plan.shift();
  let up = Promise.resolve();
  const strike = (at: 'request' | 'answer' | 'event') => {
    counts[at]++;
    up = bot.kill().then(async ({ signal, stdout }) => {
      expect(signal).toBe('SIGKILL');
      expect(stdout).not.toMatch(/"level":"(error|fatal)"/);
      discord.giveUpWaiting();
      bot = await launch();
      next = plan.shift();
    });
  };
  const due = (isEvent: boolean) => {
    const moment = next;
    if (!moment || (moment.at === 'event') !== isEvent || moment.skip-- > 0) return undefined;
    next = undefined;
    return moment;
  };
  discord.faults.decide = () => {
    const moment = due(false);
    if (!moment) return undefined;
    strike(moment.at);
    return moment.at === 'request' ? { kind: 'serverError' } : { kind: 'lost' };
  };
  discord.onEvent(({ name }) => {
    const moment = name === 'INTERACTION_CREATE' && due(true);
    if (moment) setTimeout(strike, moment.ms, 'event');
  });

  return {
    counts,
    up: () => up,
    isOver: () => counts.request + counts.answer + counts.event === KILLS,
    /** What was answered is never repeated, so its loss would show in the scores. */
    async insist(action: () => Promise<unknown>, stillPossible = () => true) {
      do {
        await up;
        if (!stillPossible()) return;
        counts.actions++;
      } while (await action().then(() => false, isUnanswered));
    },
  };

  function isUnanswered(error: unknown) {
    if (!(error instanceof Unanswered)) throw error;
    counts.unanswered++;
    return true;
  }
}

async function play({ discord, table }: Venue, { insist, up }: Stormy) {
  await up();
  const { players, boardWith, drawnLetter, expectBoards } = table(undefined, { takesStopgaps: true });
  const [ada, bob, cy] = players;
  const press = async (player: Person, label: string, { under = '', inDm = false } = {}) => {
    const find = () =>
      (inDm ? player.dms : player.messages).findLast(({ buttons }) =>
        buttons.some((button) => button.label?.includes(label)),
      );
    await discord.until(() => find() !== undefined).catch(() => expect(player.screen).toContain(`${label}]`));
    await insist(
      () => player.press(label, { on: find(), ...(under && { under }) }),
      () => find() !== undefined,
    );
  };

  await insist(() => ada.command('/slf create', { categories: 'City', rounds: 2 }));
  await boardWith('Players (1)');
  for (const player of [bob, cy]) await press(player, 'Join');
  await boardWith('Players (3)');
  for (const round of [1, 2]) {
    await press(ada, round === 1 ? 'Start' : 'Next round');
    const letter = await drawnLetter();
    for (const [player, word] of [
      [ada, 'ville'],
      [bob, 'VILLE'],
      [cy, 'ordor'],
    ] as const) {
      player.dismissMessages();
      await press(player, 'Write');
      // A process that has just started on a busy machine may be too slow for a form, and says to try again.
      if (!player.form && player.screen.includes('taking too long')) await press(player, 'Write');
      const { form } = player;
      await insist(() => player.submit({ City: letter + word }, { form }));
      await press(player, 'Pass');
    }
    await boardWith('Time to rate');
    for (const player of [bob, ada, cy]) {
      player.dismissMessages();
      await press(player, 'Rate');
      if (player === bob) {
        await press(bob, 'City');
        await press(bob, 'Invalid', { under: 'ordor' });
      }
      await press(player, 'Confirm');
    }
    await press(ada, 'Invalid', { inDm: true });
    const points = 5 * round;
    expect(standingsOn(await boardWith('1. Ada'))).toEqual([
      `1. Ada ${points} (+5)`,
      `1. Bob ${points} (+5)`,
      '3. Cy 0 (+0)',
    ]);
    await expectBoards(round);
    // A repeated press has an answer of its own there.
    expect(
      ada.dms.filter(({ ephemeral }) => !ephemeral),
      ada.screen,
    ).toHaveLength(round);
  }
}

test.each(DATABASE_KINDS)(
  `games outlive ${KILLS} kills at the moments of seed ${SEED} (%s)`,
  async (kind) => {
    const place = await venue(kind);
    const storm = await stormy(place);
    let games = 0;
    for (; !storm.isOver(); games++) await play(place, storm);
    await storm.up();
    expect([...place.discord.callbacks.values()].filter(({ attempted }) => attempted > 1)).toEqual([]);
    if (process.env.KILLS) console.log(kind, { games, ...storm.counts });
  },
  120_000 + KILLS * 20_000,
);
