import type { CommandInput } from '../../../src/demo/stand-in/index.ts';
import type { Game } from '../../../src/game/state.ts';
import { untilDue } from './finish.ts';
import type { Scene } from './mishaps.ts';
import type { Player } from './player.ts';

/** A game of two teams, a guest and a computer, as far as the rating. Teammates have their forms open together. */
export async function withCompany(
  { stage, channel }: Scene,
  players: Player[],
  options: CommandInput,
  variant: number,
) {
  const { random, scheduler } = stage;
  const [initiator] = players;
  const sponsor = random.pick(players);
  const awaitsStop = variant % 2 === 0;
  const level = awaitsStop ? 'hard' : random.pick(['easy', 'normal', 'hard']);
  for (const { person } of players) person.goTo(channel);
  const seats = { teams: 2, computers: 1, level, private: false, host: false };
  await initiator.ask('create', {
    ...options,
    ...seats,
    // To call Stop, the computer needs rules that allow it and lists for these categories.
    ...(awaitsStop && { rules: undefined, language: 'en' }),
    pack: undefined,
    categories: 'City, Animal',
    fresh: 0,
    timeout: undefined,
  });
  for (const player of players.slice(1)) await player.ask('join');
  await sponsor.ask('status');
  await sponsor.press('settings');
  await sponsor.fillForm('addGuest');
  await initiator.ask('start');
  for (const player of players) await player.openForm();
  for (const player of players) player.handIn();
  await scheduler.drain();

  if (random.chance(0.3)) stage.restart();
  // A hard computer may call Stop at the game's next due moment.
  const dueInMs = untilDue(stage, stage.ledger.games.at(-1));
  await stage.wait(awaitsStop ? dueInMs : random.pick([10_000, 46_000, dueInMs]));
  await scheduler.drain();
  const phase = () => (stage.ledger.games.at(-1) as Game).stage.phase;
  for (const player of players) {
    if (phase() !== 'writing' && phase() !== 'grace') break;
    await player.ask('status');
    await player.press('pass');
  }
  await sponsor.ask('status');
  if (random.chance(0.8)) await sponsor.fillForm('write');
  if (random.chance(0.8)) await sponsor.press('finishTyping');
  for (const player of players) {
    await player.ask('status');
    if (await player.press('rate')) await player.press('strikeLines');
  }
}
