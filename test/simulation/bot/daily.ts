import type { ServerRole } from '../../../src/demo/stand-in/index.ts';
import { ensure } from '../findings.ts';
import { listedWords } from '../words.ts';
import { Calendar } from './calendar.ts';
import { afterMove, catchUp, DAY, downtime, HOUR, MINUTE, passAwake, SECOND, stopFaults } from './course.ts';
import { auditDailyPosts, auditDraws, postsByRound } from './daily-audit.ts';
import type { Scene } from './mishaps.ts';
import { Player, TEMPERS } from './player.ts';
import { APRIL, auditSeason, MARCH } from './season-audit.ts';
import type { Stage } from './stage.ts';

/** The clocks of Berlin go forward in the first night, and the month ends three days later. */
const START = Date.parse('2026-03-28T11:00Z');

interface Community extends Scene {
  /** The first is a moderator. */
  players: Player[];
  calendar: Calendar;
  weather: number;
  /** The bot's own role, and the winners'. */
  roles: Record<'bots' | 'champion', ServerRole>;
}

/**
 * The daily round from the end of March to the end of April's season. Odd seeds play a pack, and even ones the usual
 * mix. In half of each, nobody plays after March until the round has paused.
 */
export async function playDays(stage: Stage, seed: number) {
  const { random, clock } = stage;
  await stage.wait(START - clock.now());
  const community = await setUp(stage, seed % 2 === 1);
  const { players, calendar, roles } = community;
  // A round is final when the one after it closes.
  do await playToNextRound(community);
  while (calendar.rounds.at(-2).openedAt < MARCH.until);
  await auditSeason(community, calendar, MARCH, roles.champion);
  if (random.chance(0.5)) await forgetWinner(community);
  if (seed % 4 < 2) {
    while (!calendar.isPaused) await turnDay(community);
    await playToNextRound(community);
  }

  await players[0].ask('daily');
  await players[0].press('endDaily');
  await players[0].press('endDaily');
  await passAwake(stage, APRIL.until - MINUTE - clock.now());
  await crossHour(community, APRIL.until);
  await settle(community);
  await auditSeason(community, calendar, APRIL, roles.champion);
  auditDraws(stage);
}

async function setUp(stage: Stage, hasPack: boolean): Promise<Community> {
  const { server, general: channel, random } = stage;
  const players = ['Mod', 'Ada', 'Bob', 'Cy', 'Di'].map((name, index) => {
    const person = server.addMember(name, { permissions: index === 0 ? ['ManageMessages'] : [] });
    person.goTo(channel);
    return new Player(stage, person, random.chance(0.2) ? TEMPERS.doubleClicking : TEMPERS.prompt);
  });
  const people = players.map(({ person }) => person);
  server.addRole('Moderator', ['ManageRoles']).giveTo(people[0]);
  const roles = { bots: server.addBotsOwnRole(['ManageRoles']), champion: server.addRole('Champion') };
  if (hasPack) await savePack(stage, players[0]);
  const calendar = new Calendar(stage.clock.now());
  await players[0].ask('daily', {
    time: '9',
    zone: 'Berlin',
    role: roles.champion,
    ...(hasPack && { pack: 'garden' }),
  });
  await passAwake(stage, 2 * SECOND);
  const weather = random.pick([0.02, 0.05, 0.1]);
  return { stage, people, channel, deleted: new Set(), players, calendar, weather, roles };
}

/** Its first category has a list, and the second has none. */
async function savePack(stage: Stage, moderator: Player) {
  await moderator.ask('packs');
  await moderator.tapAndWait('newPack');
  const [name, categories, answers] = moderator.person.form.fields.map(({ label }) => label);
  const words = [...'ABCDEFGHIJKLMNOPQRSTUVWYZ'].flatMap(listedWords).join(', ');
  moderator.submit({ [name]: 'Garden', [categories]: 'Bloom, Whatnot', [answers]: `Bloom: ${words}` });
  await stage.scheduler.drain();
}

async function playToNextRound(community: Community) {
  const { stage, players, calendar, weather } = community;
  const { random } = stage;
  if (calendar.isPaused) await resume(community);
  if (random.chance(0.7)) await playEarly(stage, [players[0], random.pick(players.slice(1))]);
  stage.weather = weather;
  await playDay(community, players);
  await turnDay(community, random.pick(players));
}

/** `lastMinute` opens their form just before the set hour. */
async function turnDay(community: Community, lastMinute?: Player) {
  const { stage, calendar } = community;
  const { random, clock, ledger } = stage;
  const [id] = postsByRound(stage).at(-1);
  await passAwake(stage, calendar.nextHour - random.pick([100, 135, 200]) * SECOND - clock.now());
  await lastMinute?.tapOnToday('dayWrite');
  await crossHour(community, calendar.nextHour, lastMinute);
  const turnedAt = clock.now();
  if (random.chance(0.3)) await downtime(stage, random.pick([SECOND, 20 * MINUTE]));
  await settle(community, () =>
    calendar.turn(turnedAt, !!ledger.referees.get(id)?.totals.some(({ userId }) => userId !== null)),
  );
  auditDailyPosts(community, calendar);
}

/** The turn of a day or a month takes few requests, so it gets worse weather. */
async function crossHour(community: Community, hour: number, lastMinute?: Player) {
  const { stage, weather, roles } = community;
  const { random, clock } = stage;
  stage.weather = 3 * weather;
  if (stage.strikes('rolesWithdrawn', 1)) roles.bots.setPermissions([]);
  await afterMove(community);
  const away = random.chance(0.3) ? random.pick([10 * MINUTE, 5 * HOUR, 2 * DAY + HOUR]) : 0;
  if (away > 0) await downtime(stage, away);
  else await passAwake(stage, random.pick([60, 125]) * SECOND);
  lastMinute?.handIn();
  await passAwake(stage, Math.max(0, hour - clock.now()) + 2 * SECOND);
}

/** The faults stop, and the bot and the players make up for them. */
async function settle(community: Community, beforeDeletions = () => {}) {
  const { stage, players, roles } = community;
  await stopFaults(stage);
  roles.bots.setPermissions(['ManageRoles']);
  // A post that Discord has refused is tried again after an hour.
  await passAwake(stage, HOUR + MINUTE);
  beforeDeletions();
  for (const player of players) if (hasFailedToDelete(stage, player)) await player.deleteData();
  await passAwake(stage, MINUTE);
  await catchUp(community);
}

/** No post comes during the pause. Then two people press Resume at once, which opens one round. */
async function resume(community: Community) {
  const { stage, players, calendar, weather } = community;
  const { random } = stage;
  await passAwake(stage, random.pick([DAY, 2 * DAY + 14 * HOUR]));
  auditDailyPosts(community, calendar);
  calendar.open(stage.clock.now());
  stage.weather = 3 * weather;
  for (const player of players.slice(1, 3)) player.tap('resumeDaily');
  await afterMove(community);
  await passAwake(stage, MINUTE);
  await stopFaults(stage);
  // Faults may have cost both presses.
  await players[3].ask('daily');
  await players[3].press('resumeDaily');
  await settle(community);
  auditDailyPosts(community, calendar);
  stage.observer.coverage.count('day:resumed');
}

/** Whoever deletes their data loses the role, and nobody gets it in their place. */
async function forgetWinner(community: Community) {
  const { stage, players, weather, roles } = community;
  const [name, ...others] = roles.champion.holders;
  const winner = players.find(({ person }) => person.name === name);
  if (!winner) return;
  stage.weather = 3 * weather;
  await winner.deleteData();
  await passAwake(stage, MINUTE);
  await settle(community);
  const hasAsked = [...stage.ledger.visits.values()].findLast(({ userId }) => userId === winner.person.id);
  if (hasAsked?.packet.data.custom_id !== 'do=forget') await winner.deleteData();
  await passAwake(stage, MINUTE);
  const { holders } = roles.champion;
  ensure(holders.join() === others.join(), 'role', () => `[${holders}] have it after ${name} has gone`);
  stage.observer.coverage.count('role:forgotten');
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
