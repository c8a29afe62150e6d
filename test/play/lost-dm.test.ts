import { expect, it } from 'vitest';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, startGame, writeAndPass } from '../support/moves.ts';

it('sends a new DM in the next round, though the last was ruled on before the bot had noted it', async () => {
  const { discord, channel, ada, bob, cy, board, wait, tolerate } = await gameEvening({
    database: DATABASE_KINDS.at(-1),
  });
  tolerate('could not deliver, will try again');
  const dispute = async () => {
    const letter = /Letter: (.)/.exec(board().plain)?.[1];
    await writeAndPass([ada, bob, cy], 'City', [`${letter}ville`, `${letter}burg`, `${letter}ordor`]);
    await bob.press('Rate');
    await bob.press('City');
    await bob.press('Invalid', { under: 'ordor' });
    await bob.press('Confirm');
    await confirmAll([ada, cy]);
  };
  await startGame([ada, bob, cy], { categories: 'City', rounds: 2 });
  discord.faults.add({
    kind: 'lost',
    when: ({ method, params }) => method === 'POST' && ![undefined, channel.id].includes(params.channel_id),
  });
  await dispute();
  await ada.press('Invalid', { on: ada.dms[0] });
  await wait(2);
  await ada.press('Next round', { on: board() });
  await dispute();
  // An edit of the old one would notify nobody.
  expect(ada.dms).toHaveLength(2);
});
