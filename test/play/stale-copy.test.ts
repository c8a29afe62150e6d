import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { DATABASE_KINDS, type DatabaseKind } from '../support/databases.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };

/**
 * Ada has two conflicts to rule on. Discord sends her presses in the DM to one bot, and all that happens on the
 * server to another, which learns of her rulings only from the database.
 */
async function rulingWithTwoBots(kind: DatabaseKind) {
  const evening = await gameEvening({ database: kind, bot: { shards: { ids: [1], count: 2 } } });
  const { discord, database, clock } = evening;
  const other = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    database,
    clock,
    log: createLogger('silent'),
    shards: { ids: [0], count: 2 },
    painter: async () => BLANK_PNG,
    schedule: () => async () => {},
  });
  onTestFinished(other.stop);
  const { afterAction } = discord;
  discord.afterAction = () => other.idle().then(afterAction);

  const servers = [discord.createServer(), discord.createServer()];
  const server = servers.find(({ id }) => (BigInt(id) >> 22n) % 2n === 1n) ?? expect.unreachable();
  const channel = server.createChannel('games');
  const board = () => channel.messages[channel.messages.length - 1];
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => server.addMember(name));
  await startGame([ada, bob, cy], { categories: 'City', letters: 'DM', rounds: 2 });
  const texts = ['ville', 'ordor', 'qburg'].map((ending) => letterOn(board()) + ending);
  await writeAndPass([ada, bob, cy], 'City', texts);
  await strikeAndConfirm(ada, 'City', 'ordor', 'qburg');
  await confirmAll([bob, cy]);
  const rule = (label: string) => {
    clock.advance(1000);
    return ada.press(label, { on: ada.dms[0] });
  };
  return { ...evening, ada, bob, cy, board, rule };
}

describe.each(DATABASE_KINDS)('a copy that is out of date (%s)', (kind) => {
  test('refuses nothing that the saved game allows', async () => {
    const { ada, board, rule } = await rulingWithTwoBots(kind);
    await rule('Invalid');
    await rule('Invalid');
    expect(labelsOn(board())).toContain('Resolve');
    await ada.command('/slf start');
    expect(labelsOn(board())).toContain('Write');
  });

  test('overwrites nothing', async () => {
    const { cy, board, rule, tick } = await rulingWithTwoBots(kind);
    await rule('Invalid');
    await cy.command('/slf leave');
    await rule('Invalid');
    await tick();
    expect(board().plain).toMatch(/Cy.*left/);
    expect(standingsOn(board())[0]).toBe('1. Ada 20 (+20)');
  });

  test('allows nothing that the saved game refuses', async () => {
    const { ada, board, rule, tick } = await rulingWithTwoBots(kind);
    const { message: on } = await ada.press('Resolve', { on: board() });
    await rule('Invalid');
    await rule('Invalid');
    await ada.press('Keep suggestions', { on });
    await tick();
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)', '2. Cy 0 (+0)']);
  });

  test('keeps no invited person out of a game that has become private', async () => {
    const { ada, bob, cy, database } = await gameEvening({ database: kind });
    await openLobby([ada]);
    await ada.command('/slf invite', { players: `<@${bob.id}>` });
    // This is what another process would have saved.
    await database.db.execute(
      sql`update games set settings = settings || '{"inviteOnly": true}', version = version + 1`,
    );
    await bob.command('/slf join');
    expect((await cy.command('/slf join')).text).toMatch(/invit/i);
    expect((await ada.command('/slf status')).text).toMatch(/Players \(2\)/);
  });

  test('gives way to a precedent that is set or removed while the round is written', async () => {
    const { ada, bob, server, member } = await gameEvening({ database: kind });
    const [di, ed, mo] = [member('Di'), member('Ed'), member('Mo', { permissions: ['ManageGuild'] })];
    const elsewhere = server.createChannel('elsewhere');
    for (const player of [di, ed]) player.goTo(elsewhere);
    await startGame([ada, bob], ONE_ROUND);

    await startGame([di, ed], ONE_ROUND);
    await writeAndPass([di, ed], 'City', ['Mainz', 'Mordor']);
    for (const player of [di, ed]) await strikeAndConfirm(player, 'City', 'Mordor');
    await startGame([di, ed], ONE_ROUND);
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']);
    expect((await ada.press('Rate')).message?.plain).toMatch(/❌\sMordor.*📌/);

    await mo.command('/slf precedents');
    await mo.choose('Remove one', ['Mordor']);
    await writeAndPass([di, ed], 'City', ['Mainz', 'Mordor']);
    expect((await di.press('Rate')).message?.plain).toMatch(/^[^📌]*Mordor[^📌]*$/u);
  });
});

test.runIf(DATABASE_KINDS.includes('server'))(
  'an action that the database refuses does not fail those that share its commit',
  async () => {
    const { ada, bob, cy, member, discord, database, tolerate } = await gameEvening({ database: 'server' });
    tolerate('could not handle an interaction');
    await startGame([ada, bob, cy], ONE_ROUND);
    await write(ada, { City: 'Mainz' });
    for (const player of [ada, bob, cy]) await player.press('Write');
    await database.db.execute(sql`alter table games add check (state::text not like '%Mordor%')`);

    discord.afterAction = undefined;
    const { submits } = await database.longTransaction(async (tx) => {
      await tx.execute(sql`select from games for update`);
      const cities = ['Madrid', 'Mordor', 'Minden'];
      const submits = [ada, bob, cy].map((player, seat) => player.submit({ City: cities[seat] }));
      // Help needs no database, and its answer shows that the bot has the submits too.
      await member('Di').command('/slf help');
      return { submits };
    });
    const answers = await Promise.all(submits);
    expect(answers.map(({ message }) => labelsOn(message).includes('Stop!'))).toEqual([true, false, true]);
  },
);
