import { dueAt } from '../../../src/game/time.ts';
import { ensure } from '../findings.ts';
import { afterMove, catchUp, clearUp, downtime, MINUTE, passAwake, SECOND } from './course.ts';
import { auditExport } from './figures.ts';
import type { Scene } from './mishaps.ts';
import { Player, TEMPERS } from './player.ts';
import type { Stage } from './stage.ts';

const PEOPLE = 32;
/** About so many play the second round, which is then rated whole. */
const STAYING = 6;

/** An autoplay game whose first round fills a room. The bot's deadlines alone move it on and end it. */
export async function playRoom(stage: Stage, seed: number) {
  const { random, ledger } = stage;
  const channel = random.pick(stage.channels);
  const [moderator, ...crowd] = Array.from({ length: PEOPLE + 1 }, (_, index) => {
    const person = stage.server.addMember(`Fan${index}`, {
      permissions: index === 0 ? ['ManageMessages'] : [],
    });
    person.goTo(channel);
    return new Player(stage, person, random.chance(0.1) ? TEMPERS.doubleClicking : TEMPERS.prompt);
  });
  const scene = { stage, people: crowd.map(({ person }) => person), channel, deleted: new Set<string>() };
  await crowd[0].ask('create', {
    autoplay: true,
    categories: 'City, River',
    letters: 'KMT',
    timeout: random.pick([90, 300]),
    language: random.pick(['en', 'de']),
  });
  for (const player of crowd.slice(1, 4)) await player.ask('join');
  // A crowd makes so many requests that a little weather brings many faults.
  stage.weather = random.pick([0.01, 0.02, 0.04]);
  const now = () => ledger.games[0];
  const phase = () => now().stage.phase;
  const waitOut = async (...phases: string[]) => {
    const { scoredRounds } = now();
    for (let turn = 0; phases.includes(phase()) && now().scoredRounds === scoredRounds; turn += 1) {
      ensure(turn < 30, 'stuck', () => `autoplay stays in the phase ${phase()}`);
      await passAwake(stage, Math.max(SECOND, dueAt(now()) - stage.clock.now()));
      await afterMove(scene);
    }
  };
  const mayRestart = () => random.chance(0.3) && downtime(stage, random.pick([SECOND, 2 * MINUTE]));

  for (const players of [crowd, random.some(crowd, STAYING / PEOPLE)]) {
    await waitOut('lobby', 'scored');
    const [slow, late] = [random.some(players, 0.1), random.some(players, 0.1)];
    // Whoever got no form tries again, and asks for the status if there is no board.
    for (let attempt = 0; attempt < 3; attempt += 1)
      await inWaves(
        scene,
        players.filter(({ person }) => !person.form),
        (each) => each.tap('write') || each.type('status'),
      );
    await inWaves(scene, players, (each) => !slow.includes(each) && !late.includes(each) && each.handIn());
    if (random.chance(0.3)) await random.pick(players).deleteData();
    await mayRestart();
    await waitOut('writing');
    await inWaves(scene, slow, (each) => !late.includes(each) && each.handIn());
    await waitOut('grace');
    await inWaves(scene, late, (each) => each.handIn());
    // Among few raters, an objection can stand alone.
    const raters = players === crowd && seed % 2 === 0 ? players.slice(-3) : random.some(players, 0.7);
    await inWaves(scene, raters, (each) => each.tap('rate'));
    for (const share of [1, 0.8, 0.5])
      await inWaves(scene, random.some(raters, share), (each) => each.tap('strikeLines'));
    if (players === crowd || random.chance(0.5)) await moderator.hideEntry();
    if (players === crowd || random.chance(0.3)) await random.pick(players).deleteData();
    await inWaves(scene, random.some(raters, seed % 2 === 0 ? 0.2 : 0.7), (each) => each.tap('confirm'));
    await mayRestart();
    await waitOut('rating');
  }

  await clearUp(scene);
  await passAwake(stage, 15 * MINUTE);
  ensure(phase() === 'finished', 'stuck', () => `autoplay goes on without players, in the phase ${phase()}`);
  await catchUp(scene);
  await auditExport(stage, crowd[0]);
}

/** Several people act at once, and faults come and go between the waves. */
async function inWaves(scene: Scene, players: Player[], act: (player: Player) => void) {
  const { stage } = scene;
  for (const player of players) {
    act(player);
    if (stage.random.chance(0.7)) continue;
    if (stage.isDown) await passAwake(stage, SECOND);
    await afterMove(scene);
  }
  await passAwake(stage, SECOND);
}
