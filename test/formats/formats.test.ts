import { describe, expect, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { INTENT_NAMES, makeCustomId, parseCustomId } from '../../src/discord/intents/intents.ts';
import { openDatabase } from '../../src/store/database.ts';
import { readRecord } from '../../src/store/entries.ts';
import { readGame } from '../../src/store/games.ts';
import { FORMAT } from '../../src/store/upgrades.ts';
import { gameEvening } from '../support/evening.ts';
import { FIXTURES } from './fixtures.ts';
import OTHER_CUSTOM_IDS from './other-custom-ids.json' with { type: 'json' };
import { rehome } from './rehome.ts';
import { RELEASES } from './releases.ts';
import { playToTheEnd } from './scenes.ts';

test('the format that this version writes has a fixture', () => {
  expect(FIXTURES.map(({ name }) => name)).toContain(`format-${FORMAT}`);
});

test('every intent has a custom id on record, and each is read with all its fields', () => {
  const recorded = [
    ...FIXTURES.flatMap(({ notes }) => [notes, ...Object.values(notes.features ?? {})]).flatMap(
      ({ customIds }) => customIds,
    ),
    ...RELEASES.flatMap(({ customIds }) => customIds.flatMap(({ presses }) => presses)),
  ];
  const customIds = [...recorded.map(({ customId }) => customId), ...OTHER_CUSTOM_IDS];
  const fields = (customId: string) => Object.fromEntries(new URLSearchParams(customId));
  for (const customId of customIds) {
    const intent = parseCustomId(customId);
    expect(intent && fields(makeCustomId(intent)), customId).toMatchObject(fields(customId));
  }
  const names = new Set(customIds.map((customId) => parseCustomId(customId).do));
  const missing = INTENT_NAMES.filter((name) => !names.has(name));
  expect(missing, 'Add an id of each to other-custom-ids.json').toEqual([]);
});

describe.each(FIXTURES)('$name', ({ notes, copies }) => {
  test.each(copies)('every game is played to its end, from $source', async ({ fill }) => {
    const database = await openDatabase(await fill(), createLogger('silent'));
    const { ada, bob, cy, discord, clock, tolerate } = await gameEvening({
      database,
      startsAt: notes.savedAt + 1000,
    });
    // The stand-in does not hold the messages of that time.
    tolerate(10003, 10008);
    const players = [ada, bob, cy];
    const server = discord.createServer();
    for (const player of players) server.addMember(player);
    const channels = notes.games.map(({ name }) => server.createChannel(name));
    await rehome(
      database.db,
      [
        [notes.serverId, server.id],
        ...notes.userIds.map((id, seat) => [id, players[seat].id]),
        ...notes.games.map(({ channelId }, index) => [channelId, channels[index].id]),
      ],
      ['games', 'players'],
    );

    for (const [index, { name, id, phase, totals }] of notes.games.entries()) {
      const phaseNow = async () => (await readGame(database.db, id))?.game.stage.phase;
      expect(await phaseNow(), name).toBe(phase);
      for (const player of players) player.goTo(channels[index]);
      if (phase !== 'finished') await playToTheEnd(players);
      expect(await phaseNow(), name).toBe('finished');
      const record = await readRecord(database.db, id, 2);
      expect(
        record?.totals.toSorted((a, b) => a.seat - b.seat).map(({ points }) => points),
        name,
      ).toEqual(totals);
    }

    clock.advance(60_000);
    const { message: on } = await ada.command('/slf help');
    const oneOfEachKind = new Map(
      notes.customIds
        .filter(({ isButton }) => isButton)
        .map(({ customId }) => [parseCustomId(customId)?.do, customId]),
    );
    for (const customId of oneOfEachKind.values())
      expect((await ada.forge(customId, { on })).text, customId).not.toMatch(/went wrong|There is no game/);
  });
});
