import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createLogger } from '../../../src/cli/log.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { slfBot } from '../../cli/program.ts';
import { DATABASE_KINDS, type DatabaseKind, databaseEnv, freshLocation } from '../../support/databases.ts';
import { gameEvening } from '../../support/evening.ts';
import { mailServer } from '../../support/mail-server.ts';
import { rehome } from '../rehome.ts';
import { playToTheEnd } from '../scenes.ts';
import notes from './backup.json' with { type: 'json' };
import customIds from './custom-ids.json' with { type: 'json' };

const BACKUP = fileURLToPath(new URL('backup.slf.gz', import.meta.url));
const NOT_UNDERSTOOD = /went wrong|There is no game|no pack|cannot read “|actions a minute/i;

/** The backup, restored by the built program, with the bot running on it a second after it was made. */
async function restored(kind: DatabaseKind) {
  const location = await freshLocation(kind);
  expect(await slfBot(['restore', BACKUP], databaseEnv(location))).toMatchObject({ code: 0 });
  const database = await openDatabase(location, createLogger('silent'));
  const post = await mailServer();
  const evening = await gameEvening({ database, startsAt: notes.savedAt, bot: { mail: post.settings } });
  const { server, clock, member, tolerate } = evening;
  // The stand-in derives a server's id from the clock, and does not hold the messages of that time.
  expect(server.id).toBe(notes.serverId);
  tolerate(10003, 10008);
  clock.advance(1000);
  const ada = member('Ada', { permissions: ['ManageMessages', 'ManageGuild'] });
  const [bob, cy, di] = ['Bob', 'Cy', 'Di'].map((name) => member(name));
  const people = [ada, bob, cy, di];
  const channels = new Map(notes.games.map(({ name }) => [name, server.createChannel(name)]));
  await rehome(database.db, [
    ...notes.userIds.map((id, seat) => [id, people[seat].id]),
    ...notes.games.map(({ name, channelId }) => [channelId, channels.get(name).id]),
  ]);
  const goTo = (name: string) => {
    for (const person of people) person.goTo(channels.get(name));
    return channels.get(name);
  };
  return { ...evening, ada, bob, cy, di, people, goTo };
}

test.each(DATABASE_KINDS)('the backup opens whole, and its games play on (%s)', async (kind) => {
  const { ada, bob, cy, di, goTo, channel } = await restored(kind);
  const shown = async (line: string, input = {}) => (await ada.command(line, input)).message?.plain;
  expect(await shown('/slf stats')).toMatch(/Games: 1.*Wins: 1.*Points per round: 10/s);
  expect(await shown('/slf leaderboard')).toMatch(/Ada.*1 win in 1 game.*Bob.*0 wins.*Cy.*0 wins/s);
  expect(await shown('/slf history')).toContain('Ada 20');
  expect(await shown('/slf precedents')).toContain('City, K: Kburg · invalid');
  expect(await shown('/slf packs')).toMatch(/Club night · 2 categories.*1 round · 90 s each.*Letters: M/s);
  await ada.command('/slf create', { pack: 'Club night' });
  expect(channel.messages.at(-1)?.plain).toMatch(/Cheese · Castle.*1 round · 90 s each/s);

  goTo('kicked');
  expect((await di.command('/slf join')).text).toMatch(/removed|kicked/);
  goTo('private');
  expect((await di.command('/slf join')).text).toContain('for invited people');
  expect(await shown('/slf invite', { emails: 'cy@guest.test' })).toMatch(/already/i);
  await bob.command('/slf join');
  await cy.command('/slf join', { id: notes.secretId });

  for (const { name, phase, totals } of notes.games) {
    if (!totals || phase === 'finished') continue;
    const place = goTo(name);
    await playToTheEnd([ada, bob, cy]);
    const board = place.messages.at(-1)?.plain ?? '';
    const pointsOf = ({ name }) => Number(new RegExp(`^\\d+\\. .*${name} (\\d+) \\(`, 'm').exec(board)?.[1]);
    expect([ada, bob, cy].map(pointsOf), `${name}\n${board}`).toEqual(totals);
    // The first game's totals show the precedent at work. The others' must not depend on what was ruled before.
    if (name === 'lobby')
      await ada.forge('do=usePrecedents&answer=no', { on: (await ada.command('/slf help')).message });
  }
});

test('every custom id is understood and answered', async () => {
  const { people, goTo, clock } = await restored('embedded');
  for (const { game, presses } of customIds) {
    goTo(game);
    for (const { customId, values, fields, stale, by = 'Ada', shows = '.' } of presses) {
      clock.advance(600);
      const person = people.find(({ name }) => name === by);
      const { message: on } = await person.command('/slf help');
      const answer = await person.forge(customId, { values, fields, on });
      const text = String(answer.message ?? answer.form);
      expect.soft(text, customId).not.toMatch(NOT_UNDERSTOOD);
      // An id that cannot be read is "out of date" too, but leads to no game's next step.
      if (stale) expect.soft(answer.message?.buttons.length, customId).toBeGreaterThan(0);
      else expect.soft(text, customId).not.toMatch(/out of date/);
      expect.soft(text, customId).toMatch(new RegExp(shows, 's'));
    }
  }
});
