import type { CommandInput } from '../../../src/demo/stand-in/index.ts';
import { isInitiator } from '../../../src/game/roster.ts';
import { ensure } from '../findings.ts';
import { houseRuleOptions, seatOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { afterMove, catchUp, clearUp, DAY, downtime, HOUR, MINUTE, passAwake, SECOND } from './course.ts';
import { auditExport, auditFigures, auditPrecedents } from './figures.ts';
import { finish, whoStays } from './finish.ts';
import { Player, TEMPERS } from './player.ts';
import type { Stage } from './stage.ts';

/** Any rival decides on a late sheet, and nobody is in a hurry to pass. */
const WISHES = { late: 30, admit: 30, admitAll: 30, pass: 1 };
const PAUSES = [5 * SECOND, 25 * SECOND, 45 * SECOND, 140 * SECOND, 20 * MINUTE, 5 * HOUR];

/** A game in own time over several days. Even seeds play it in a group DM. */
export async function playOwnTime(stage: Stage, seed: number) {
  const { random, ledger } = stage;
  const players = ['Ada', 'Bob', 'Cy', 'Di'].slice(0, random.pick([2, 2, 3, 4])).map((name, index) => {
    const person = stage.server.addMember(name, { permissions: index === 1 ? ['ManageMessages'] : [] });
    return new Player(
      stage,
      person,
      random.chance(0.6) ? TEMPERS.prompt : random.pick(Object.values(TEMPERS)),
    );
  });
  const people = players.map(({ person }) => person);
  if (seed % 2 === 0) stage.meetInGroup(people);
  const scene = { stage, people, channel: random.pick(stage.channels), deleted: new Set<string>() };
  for (const person of people) person.goTo(scene.channel);
  await players[0].ask('create', optionsFor(random));
  for (const player of players.slice(1)) await player.ask('join');
  if (random.chance(0.2)) {
    await players[0].ask('status');
    await players[0].press('settings');
    await players[0].fillForm('addGuest');
  }
  await players[0].ask('start');
  if (seed % 4 >= 2) await admitLateSheet(stage, players);

  stage.weather = random.pick([0.02, 0.05, 0.1]);
  const now = () => ledger.games[0];
  for (let left = 25 * players.length; left > 0 && now().stage.phase !== 'finished'; left -= 1) {
    const player = random.weighted(players, ({ temper }) => temper.pace);
    const dice = random.next();
    if (dice < 0.01) player.type('privacy');
    else if (dice < 0.03) players[1].type('hide');
    else player.move(people, isInitiator(now(), { userId: player.person.id }), WISHES);
    if (random.chance(0.15)) continue;
    await afterMove(scene);
    if (random.chance(0.02)) await downtime(stage, random.pick([3 * MINUTE, 3 * HOUR, 3 * DAY]));
    else if (random.chance(0.15))
      await passAwake(stage, random.chance(0.1) ? 50 * HOUR : random.pick(PAUSES));
  }

  await clearUp(scene);
  // Everybody may be gone for good, and then the game has to end by itself.
  if (random.chance(0.4)) {
    await passAwake(stage, 7 * DAY + MINUTE);
    stage.observer.coverage.count('ownTime:abandoned');
    for (const { stage: state } of ledger.games)
      ensure(state.phase === 'finished', 'stuck', () => `after a week it is in the phase ${state.phase}`);
  } else for (const game of ledger.games) await finish(scene, game.id, whoStays(random, players, game));
  // In a group, only a press lets the bot show what time has done.
  if (stage.group) await players[0].tapBoard();
  else await players[1].hideEntry();
  await catchUp(scene);
  await auditPrecedents(stage);
  await auditFigures(stage, players);
  await auditExport(stage, random.pick(players));
}

/** Amid faults, few late sheets get as far as being admitted. */
async function admitLateSheet(stage: Stage, [writer, rival]: Player[]) {
  await writer.openForm();
  await passAwake(stage, 3 * MINUTE);
  writer.handIn(true);
  await rival.fillSheet();
  await rival.ask('status');
  await rival.press('late');
  const control = rival.offered.find(({ id }) => /^do=admit&.*=yes/.test(id));
  if (control) rival.use(control);
  await stage.scheduler.drain();
}

function optionsFor(random: Random): CommandInput {
  return {
    pace: 'own-time',
    categories: random.pick([
      'City',
      'City, River',
      'City, River',
      'City, Country, River, Name, Animal, Job',
    ]),
    form: random.pick(['box', 'pages']),
    rounds: random.pick([2, 3]),
    letters: 'KMT',
    scoring: random.chance(0.15) ? 'table' : 'silent',
    language: random.pick(['en', 'de']),
    ...random.pick([{ grace: 0 }, {}]),
    ...random.pick([{ timeout: 30 }, {}]),
    ...(random.chance(0.4) && houseRuleOptions(random, 1)),
    ...(random.chance(0.4) && seatOptions(random)),
  };
}
