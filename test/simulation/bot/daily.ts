import { listedWords } from '../words.ts';
import { afterMove, catchUp, DAY, downtime, HOUR, MINUTE, passAwake, SECOND, stopFaults } from './course.ts';
import { auditDailyPosts, auditSeason, Calendar } from './daily-audit.ts';
import type { Scene } from './mishaps.ts';
import { Player, TEMPERS } from './player.ts';
import type { Stage } from './stage.ts';

/** The clocks of Berlin go forward in the first night, and the month ends three days later. */
const START = Date.parse('2026-03-28T11:00Z');
const LAST_HOUR = Date.parse('2026-04-02T07:00Z');

/** The daily round from the end of March to the end of its season. */
export async function playDays(stage: Stage) {
  const { random, clock } = stage;
  await stage.wait(START - clock.now());
  const channel = stage.general;
  const players = ['Mod', 'Ada', 'Bob', 'Cy', 'Di'].map((name, index) => {
    const person = stage.server.addMember(name, { permissions: index === 0 ? ['ManageMessages'] : [] });
    person.goTo(channel);
    return new Player(stage, person, random.chance(0.2) ? TEMPERS.doubleClicking : TEMPERS.prompt);
  });
  const scene = { stage, people: players.map(({ person }) => person), channel, deleted: new Set<string>() };
  await setUp(stage, players[0]);
  const calendar = new Calendar(clock.now());
  const weather = random.pick([0.02, 0.05, 0.1]);

  for (let isLast = false; !isLast; ) {
    if (random.chance(0.7)) await playEarly(stage, [players[0], random.pick(players.slice(1))]);
    stage.weather = weather;
    await playDay(scene, players);
    const { nextHour } = calendar;
    isLast = nextHour >= LAST_HOUR;
    await passAwake(stage, nextHour - random.pick([100, 135, 200]) * SECOND - clock.now());
    const lastMinute = random.pick(players);
    await lastMinute.tapOnToday('dayWrite');
    // The turn of the day takes few requests, so it gets worse weather.
    stage.weather = 3 * weather;
    await afterMove(scene);
    const away = random.chance(0.3) ? random.pick([10 * MINUTE, 5 * HOUR, 2 * DAY + HOUR]) : 0;
    if (away > 0) await downtime(stage, away);
    else await passAwake(stage, random.pick([60, 125]) * SECOND);
    lastMinute.handIn();
    await passAwake(stage, Math.max(0, nextHour - clock.now()) + 2 * SECOND);
    calendar.turn(clock.now());
    if (random.chance(0.3)) await downtime(stage, random.pick([SECOND, 20 * MINUTE]));
    await stopFaults(stage);
    for (const player of players) if (hasFailedToDelete(stage, player)) await player.deleteData();
    // A post that Discord has refused is tried again after an hour.
    await passAwake(stage, HOUR + MINUTE);
    await catchUp(scene);
    auditDailyPosts(scene, calendar);
  }

  await players[0].ask('daily');
  await players[0].press('endDaily');
  await players[0].press('endDaily');
  await passAwake(stage, DAY + HOUR);
  await catchUp(scene);
  await auditSeason(stage, calendar);
}

/** The pack's first category has a list, and the second has none. */
async function setUp(stage: Stage, moderator: Player) {
  const { person } = moderator;
  await moderator.ask('packs');
  await moderator.tapAndWait('newPack');
  const [name, categories, answers] = person.form.fields.map(({ label }) => label);
  const words = [...'ABCDEFGHIJKLMNOPQRSTUVWYZ'].flatMap(listedWords).join(', ');
  moderator.submit({ [name]: 'Garden', [categories]: 'Bloom, Whatnot', [answers]: `Bloom: ${words}` });
  await stage.scheduler.drain();
  await moderator.ask('daily', { time: '9', zone: 'Berlin', pack: 'garden' });
  await passAwake(stage, 2 * SECOND);
}

/** A deletion that a fault has cut short asks to be tried again. */
function hasFailedToDelete({ ledger }: Stage, { person }: Player) {
  const last = [...ledger.visits.values()].findLast(
    ({ userId, packet }) => userId === person.id && packet.data.custom_id === 'do=forget',
  );
  return !!last && !last.answer.includes('Your data is deleted');
}

/** Amid faults few get as far as rating the day before, so these play before the faults begin. */
async function playEarly({ scheduler }: Stage, players: Player[]) {
  for (const player of players) {
    await player.tapOnToday('dayWrite');
    player.handIn(true);
    await scheduler.drain();
    for (const kind of ['dayRate', 'dayVote', 'dayVote', 'dayVote']) await player.tapAndWait(kind);
  }
}

async function playDay(scene: Scene, players: Player[]) {
  const { stage } = scene;
  const { random } = stage;
  const [moderator] = players;
  const step = async (player: Player, kind: string) => {
    const isOffered = player.tap(kind);
    await afterMove(scene, false);
    return isOffered;
  };
  for (const player of random.some(players, random.pick([0.2, 0.9, 0.9, 0.9]))) {
    if (random.chance(0.3)) await player.tapOnToday('remind');
    await player.tapOnToday('dayWrite');
    await afterMove(scene, false);
    if (random.chance(0.08)) await downtime(stage, 3 * MINUTE);
    else await passAwake(stage, random.pick([1, 1, 1, 60, 125, 135]) * SECOND);
    player.handIn();
    await afterMove(scene, false);
    if (random.chance(0.15) && (await step(player, 'dayWrite'))) player.handIn();
    else if (random.chance(player === moderator ? 0.4 : 0.9) && (await step(player, 'dayRate')))
      for (let left = 4; left > 0 && (await step(player, 'dayVote')); ) left -= 1;
    if (random.chance(0.4)) {
      await player.tapOnToday('dayResult');
      await step(player, 'dayShare');
    }
    if (random.chance(0.12)) await player.deleteData();
  }
  if (random.chance(0.4)) await moderator.hideEntry();
}
