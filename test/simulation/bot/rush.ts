import type { CommandInput } from '../../../src/demo/stand-in/index.ts';
import { liveRound } from '../../../src/game/roster.ts';
import type { Game } from '../../../src/game/state.ts';
import { houseRuleOptions } from '../house-rules.ts';
import { finish } from './finish.ts';
import type { Scene } from './mishaps.ts';
import type { Player } from './player.ts';
import type { Stage } from './stage.ts';

const SECOND = 1000;
const ROUNDS = 2;
const PAGES = { categories: 'City, Country, River, Name, Animal, Job', form: 'pages' };
const STRICT = { rules: 'stop-penalty, late-stop, alliteration, favourite', fresh: 1, scoring: 'silent' };
/** The first has time for a form's later pages. In the second, sheets wait for each other until the time is over. */
const STRICT_ROUNDS: Certain[] = [
  { stop: true, spareMs: 8 * SECOND, latency: 0 },
  { spareMs: 200, latency: 400 },
];

/** What a round does not leave to chance. Its sheets come in the grace, and one comes after it. */
interface Certain {
  stop?: true;
  spareMs: number;
  latency: number;
}

/**
 * A game in which everyone hands in at the last moment, while the database is slow. Some edit a full sheet, one may
 * be back from sitting out a round, and one may be too late, or stay in their form for a whole round. In the last rating, one may be kicked.
 *
 * Two variants in three are strict, and go through what chance alone would seldom bring together.
 */
export async function rush(scene: Scene, players: Player[], options: CommandInput, variant: number) {
  const { stage, channel } = scene;
  const { random } = stage;
  for (const { person } of players) person.goTo(channel);
  const isStrict = variant % 3 < 2;
  const timing = { rounds: ROUNDS, timeout: 40, grace: isStrict ? 10 : random.pick([0, 10]) };
  const form = variant % 3 === 0 || random.chance(0.2) ? PAGES : { categories: 'City, River' };
  await players[0].ask('create', {
    scoring: options.scoring,
    language: options.language,
    letters: options.letters,
    ...form,
    ...timing,
    ...(random.chance(0.75) && houseRuleOptions(random, 2)),
    ...(isStrict && STRICT),
    private: false,
    host: false,
  });
  for (const player of players.slice(1)) await player.ask('join');
  const { id } = stage.ledger.games.at(-1) as Game;
  const game = () => stage.ledger.referees.get(id)?.game as Game;
  const sitsOut = variant % 2 === 0 ? players.at(-1) : undefined;
  const lingers = sitsOut ? undefined : players.at(-1);
  for (let round = 1; round <= ROUNDS; round += 1) {
    const present = players.filter((player) => player !== lingers && (round > 1 || player !== sitsOut));
    if (game().stage.phase !== 'writing') await players[0].ask('start');
    if (round === 1) await lingers?.openForm();
    if (game().members.some(({ absent }) => absent)) stage.observer.coverage.count('rush:backAgain');
    await rushRound(stage, present, game, isStrict ? STRICT_ROUNDS[round - 1] : undefined);
    if (isStrict && round === 1) await strikeThenAdmit(stage, present, game());
    if (round === ROUNDS && random.chance(0.4))
      await players[0].ask('kick', { player: random.pick(players.slice(1)).person });
    await confirmAll(stage, present);
    await finish(scene, id, present, round);
    stage.privateMessages.countSpared();
    if (round < ROUNDS) await correctByMore(stage, players[0]);
  }
  lingers?.handIn();
  await stage.scheduler.drain();
}

async function rushRound(stage: Stage, players: Player[], game: () => Game, certain?: Certain) {
  const { random, observer } = stage;
  const caller = certain?.stop || random.chance(certain ? 0.3 : 0.6) ? players[0] : undefined;
  const writers = players.filter((player) => player !== caller);
  await caller?.fillSheet();
  for (const player of writers) {
    if (random.chance(0.3)) {
      await player.fillSheet();
      observer.coverage.count('rush:editsFullSheet');
    }
    await player.openForm();
  }
  const straggler = certain || random.chance(0.6) ? writers.pop() : undefined;
  if (caller && game().settings.houseRules.includes('late-stop') && (certain?.stop || random.chance(0.7)))
    await stage.wait(30 * SECOND);
  await caller?.ask('stop');
  const isInGrace = game().settings.graceSeconds > 0 && (certain || random.chance(0.7));
  if (isInGrace && game().stage.phase === 'writing') await sweepUntil(stage, deadlineOf(stage, game()));
  const spareMs = certain?.spareMs ?? random.pick([200, SECOND, 3 * SECOND, 8 * SECOND]);
  await sweepUntil(stage, deadlineOf(stage, game()) - spareMs);

  stage.latency = certain?.latency ?? random.pick([0, 400, 400, 800]);
  for (const player of writers) player.handIn();
  do {
    await stage.wait(400);
    for (const player of writers) player.turnPage();
  } while (writers.some((player) => player.isWaiting));
  stage.latency = 0;
  await stage.scheduler.drain();
  while (['writing', 'grace'].includes(game().stage.phase))
    await sweepUntil(stage, deadlineOf(stage, game()) + SECOND);

  straggler?.handIn();
  await stage.scheduler.drain();
  if (liveRound(game())?.late.length) observer.coverage.count('rush:lateSheet');
}

/**
 * Everybody strikes an entry of whoever called Stop. The bot then forgets their panels in a restart, so that
 * admitting the late sheet sends them new ones unasked, with marks on them.
 */
async function strikeThenAdmit(stage: Stage, players: Player[], { stage: rating }: Game) {
  if (rating.phase !== 'rating') return;
  const line = rating.judging.lines[0].findIndex(({ writers }) => writers.includes(rating.ending.by));
  for (const player of players) {
    await player.ask('status');
    if (!(await player.press('rate'))) continue;
    if (player === players[0]) await player.press('strikeLines');
    await player.strike(`0.${line}`);
  }
  stage.restart();
  await stage.scheduler.drain();
  for (const player of players) await player.ask('status');
  if (await players[0].press('late')) await players[0].press('admit');
}

async function confirmAll({ random }: Stage, players: Player[]) {
  for (const player of players) {
    await player.ask('status');
    if (!(await player.press('rate'))) continue;
    if (random.chance(0.6)) await player.press('strikeLines');
    await player.press('favour');
    await player.press('confirm');
  }
}

/** Between rounds, the initiator strikes something after all, by the board's own way to Correct. */
async function correctByMore({ scheduler }: Stage, initiator: Player) {
  await scheduler.drain();
  const message = initiator.person.messages.findLast(({ ephemeral }) => !ephemeral);
  const id = message?.buttons.find(({ customId }) => customId?.startsWith('do=more'))?.customId;
  if (!id) return;
  initiator.use({ message, id, kind: 'more' });
  await scheduler.drain();
  if (await initiator.press('rate')) await initiator.press('strikeLines');
}

function deadlineOf({ clock }: Stage, { stage }: Game) {
  return ('deadline' in stage ? stage.deadline : null) ?? clock.now();
}

async function sweepUntil(stage: Stage, moment: number) {
  await stage.wait(Math.max(0, moment - stage.clock.now()));
  await stage.scheduler.run();
  stage.throwIfFailed();
}
