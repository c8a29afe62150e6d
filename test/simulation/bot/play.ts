import type { CommandInput } from '../../../src/demo/stand-in/index.ts';
import { findMember, isInitiator, occupants } from '../../../src/game/roster.ts';
import type { Game } from '../../../src/game/state.ts';
import { houseRuleOptions, seatOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { withCompany } from './company.ts';
import { afterMove, catchUp, clearUp } from './course.ts';
import { auditExport, auditFigures, auditPrecedents } from './figures.ts';
import { finish, untilDue, whoStays } from './finish.ts';
import type { Scene } from './mishaps.ts';
import { Player, TEMPERS } from './player.ts';
import { rush } from './rush.ts';
import type { Stage } from './stage.ts';

/**
 * Plays one evening through the whole bot: with faults first, then to its end with whoever stays.
 * Regulars first play two calm games, with the same few words, so that precedents are set and met.
 * Those in a hurry first play a game of last moments. Some bring company: teams, guests and computers.
 * Some meet in a group DM, where the bot has only tokens.
 */
export async function playEvening(stage: Stage, seed: number) {
  const { random } = stage;
  const areRegulars = seed % 7 === 0;
  const areInHurry = !areRegulars && seed % 4 === 1;
  const hasCompany = !areRegulars && seed % 4 === 2;
  stage.habit = areRegulars ? 0.9 : 0;
  const players = ['Ada', 'Bob', 'Cy', 'Di']
    .slice(0, areRegulars ? 3 : areInHurry || hasCompany ? 4 : random.pick([1, 2, 2, 2, 3, 3, 4]))
    .map((name) => {
      const person = stage.server.addMember(name, {
        permissions: random.chance(0.15) ? ['ManageMessages'] : [],
      });
      return new Player(
        stage,
        person,
        random.chance(areRegulars ? 0.8 : 0.4) ? TEMPERS.prompt : random.pick(Object.values(TEMPERS)),
      );
    });
  const people = players.map(({ person }) => person);
  if (seed % 5 === 0) stage.meetInGroup(people);
  const scene = { stage, people, channel: random.pick(stage.channels), deleted: new Set<string>() };
  const options = {
    ...optionsFor(random),
    ...(hasCompany && seatOptions(random)),
    ...(areRegulars && REGULARS),
  };
  // Counts the evenings of one kind, so that each of its variants is certain to come up.
  const variant = Math.floor(seed / 4);
  const preludes = areRegulars
    ? [calmRound, calmRound]
    : areInHurry
      ? [rush]
      : hasCompany
        ? [withCompany]
        : [];
  for (const play of [...preludes, storm]) {
    await play(scene, players, options, variant);
    await clearUp(scene);
    for (const game of stage.ledger.games) await finish(scene, game.id, whoStays(random, players, game));
    if (areRegulars) await lookBack(scene, players);
    await auditPrecedents(stage);
  }
  await catchUp(scene);
  await auditFigures(stage, players);
  await auditExport(stage, random.pick(players));
}

const REGULARS = { categories: 'City', rounds: 1, letters: 'K', host: false, fresh: 0 };

function optionsFor(random: Random): CommandInput {
  const many = 'City, Country, River, Name, Animal, Job';
  return {
    ...random.pick<CommandInput>([
      { categories: 'City' },
      { categories: 'City' },
      { categories: 'City, River' },
      { categories: many },
      { pack: 'classic' },
    ]),
    form: random.pick(['box', 'pages']),
    host: random.chance(0.2),
    private: random.chance(0.25),
    rounds: random.pick([1, 1, 1, 2]),
    letters: 'KMT',
    ...random.pick([{ grace: 0 }, { grace: 0 }, { grace: 10 }, {}]),
    scoring: random.chance(0.2) ? 'table' : 'silent',
    language: random.pick(['en', 'de']),
    ...(random.chance(0.3) && { timeout: random.pick([10, 60]) }),
    ...(random.chance(0.65) && houseRuleOptions(random, 2)),
  };
}

function liveGame({ ledger }: Stage) {
  return ledger.games.findLast(({ stage }) => stage.phase !== 'finished');
}

async function storm(scene: Scene, players: Player[], options: CommandInput) {
  const { stage, people } = scene;
  const earlier = stage.ledger.games.length;
  const { random } = stage;
  stage.weather = random.pick([0, 0.02, 0.05, 0.1]);
  for (
    let left = random.pick(stage.habit > 0 ? [18] : [6, 12, 18, 36]) * players.length;
    left > 0;
    left -= 1
  ) {
    const game = liveGame(stage) ?? stage.ledger.games.slice(earlier).at(-1);
    if (game?.stage.phase === 'finished') left -= 5;
    scene.channel = stage.channels.find(({ id }) => id === game?.venueId) ?? scene.channel;
    const leads = ({ person }: Player) => !!game && isInitiator(game, { userId: person.id });
    const isRuling = game?.stage.phase === 'ruling';
    const player =
      random.weighted(players, (each) => each.temper.pace * (isRuling && leads(each) ? 4 : 1)) ?? players[0];
    player.person.goTo(game && random.chance(0.03) ? random.pick(stage.channels) : scene.channel);
    if (game?.stage.phase === 'lobby' && occupants(game).length === 1 && random.chance(0.8))
      gather(scene, players, game);
    if (game) player.move(people, leads(player));
    else player.type('create', options);
    // Often the next player acts while this is still under way.
    if (random.chance(0.2) && game) continue;
    await afterMove(scene, !!game);
    if (random.chance(0.2))
      await stage.wait(random.chance(0.2) ? untilDue(stage, game) : random.int(200, 2000));
  }
}

/** As far as the rating. */
async function calmRound(scene: Scene, players: Player[], options: CommandInput) {
  const { stage, channel } = scene;
  for (const { person } of players) person.goTo(channel);
  await players[0].ask('create', { ...options, private: false });
  for (const player of players.slice(1)) await player.ask('join');
  await players[0].ask('start');
  for (const player of players) await player.write();
  // What everybody strikes in the first game is a precedent in the second.
  if (stage.ledger.games.length === 1)
    for (const player of players) {
      await player.ask('status');
      if (await player.press('rate')) await player.strike('0.0', '0.1', '0.2');
    }
  stage.throwIfFailed();
}

function gather({ stage, channel }: Scene, players: Player[], game: Game) {
  for (const player of players.filter(({ person }) => !findMember(game, person.id))) {
    player.person.goTo(channel);
    if (stage.random.chance(0.8)) player.join(game);
    else player.type('join');
  }
}

/** The initiator corrects the last round, and a manager looks at what the server has settled. */
async function lookBack({ stage, channel }: Scene, players: Player[]) {
  const { random, ledger } = stage;
  const game = ledger.games.at(-1);
  const initiator = players.find(({ person }) => game && isInitiator(game, { userId: person.id }));
  // A correction would take back the precedents that the first game has set.
  if (ledger.games.length > 1 || random.chance(0.2)) {
    await initiator?.ask('status');
    for (const kind of ['rate', 'strikeLines', 'category', 'mark', 'mark', 'mark'])
      await initiator?.press(kind);
  }

  const manager = new Player(stage, stage.newcomer('Max', ['ManageGuild']));
  manager.person.goTo(channel);
  await manager.ask('precedents');
  if (random.chance(0.1) && (await manager.press('usePrecedents'))) ledger.memory.isOn = !ledger.memory.isOn;
  if (random.chance(0.1) && (await manager.press('askRemovePrecedents'))) {
    await manager.press('removePrecedents');
    ledger.memory.remove(() => true);
  }
}
