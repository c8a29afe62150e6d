import { SnowflakeUtil } from 'discord.js';
import { expect } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { type DatabaseLocation, openDatabase } from '../../src/store/database.ts';
import { slfBot } from '../cli/program.ts';
import type { FakeClock } from '../support/clock.ts';
import { type DatabaseKind, databaseEnv, freshLocation } from '../support/databases.ts';
import { type EveningOptions, gameEvening } from '../support/evening.ts';
import { mailServer } from '../support/mail-server.ts';
import { rehome } from './rehome.ts';
import type { Release } from './releases.ts';
import { playToTheEnd } from './scenes.ts';

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];
/** A press that comes sooner after an answer may be taken for a double tap. */
const PAUSE_MS = 1100;

/** The release's backup, restored by the built program, with the bot running on it. */
export async function restored(release: Release, kind: DatabaseKind) {
  const location = await freshLocation(kind);
  expect(await slfBot(['restore', release.backup], databaseEnv(location))).toMatchObject({ code: 0 });
  return reopened(release, location);
}

/** The bot running on the release's data a second after it was saved, with its people and places. */
export async function reopened(
  { notes }: Pick<Release, 'notes'>,
  location: DatabaseLocation,
  bot: EveningOptions['bot'] = {},
) {
  const database = await openDatabase(location, createLogger('silent'));
  const post = await mailServer();
  const startsAt = notes.startedAt ?? notes.savedAt;
  const evening = await gameEvening({ database, startsAt, bot: { ...bot, mail: post.settings } });
  const { discord, server, clock, member, tolerate } = evening;
  // The stand-in does not hold the messages of that time.
  tolerate(10003, 10008);

  // It derives ids from the clock. Those that are keys, or stored as hashes, must come out as they were.
  const moveTo = (time: number) => clock.advance(Math.max(0, time - clock.now()));
  expect(server.id).toBe(notes.serverId);
  clock.advance(1000);
  const people: Person[] = notes.userIds.map((id, seat) => {
    moveTo(SnowflakeUtil.timestampFrom(id));
    return member(NAMES[seat], seat === 0 ? { permissions: ['ManageMessages', 'ManageGuild'] } : {});
  });
  const [ada, bob, cy, di, ed] = people;
  const places = new Map();
  if (notes.groupId) {
    moveTo(SnowflakeUtil.timestampFrom(notes.groupId));
    places.set(notes.groupId, discord.createGroupDm(people));
    expect(places.get(notes.groupId).id).toBe(notes.groupId);
    for (const person of people) {
      person.installApp();
      person.goTo(evening.channel);
    }
  }
  moveTo(notes.savedAt + 1000);
  for (const { name, channelId } of notes.games)
    if (!places.has(channelId)) places.set(channelId, server.createChannel(name));
  await rehome(database.db, [
    ...notes.userIds.map((id, seat) => [id, people[seat].id]),
    ...[...places].map(([channelId, { id }]) => [channelId, id]),
  ]);
  for (const person of people) pauseBeforePresses(person, clock);

  const gameNamed = (wanted: string) => notes.games.find(({ name }) => name === wanted);
  const goTo = (name: string) => {
    const place = places.get(gameNamed(name).channelId);
    for (const person of people) person.goTo(place);
    return place;
  };
  /** Plays these games to their end, where each side must have the total that is noted for it. */
  const playOn = async (names: string[]) => {
    for (const name of names) {
      const { totals, sides = NAMES.slice(0, 3) } = gameNamed(name);
      const place = goTo(name);
      await playToTheEnd([ada, bob, cy]);
      const board = place.messages.at(-1)?.plain ?? '';
      const pointsOf = (side: string) =>
        Number(new RegExp(`^\\d+\\. .*${side} (\\d+) \\(`, 'm').exec(board)?.[1]);
      expect.soft(sides.map(pointsOf), `${name}\n${board}`).toEqual(totals);
    }
  };
  return {
    ...evening,
    ...{ ada, bob, cy, di, ed, people, post, goTo, playOn },
    /** The games that have a total to reach, but for those named. */
    liveGames: (except: string[]): string[] =>
      notes.games
        .filter(({ name, phase, totals }) => totals && phase !== 'finished' && !except.includes(name))
        .map(({ name }) => name),
    shown: async (line: string, input = {}) => (await ada.command(line, input)).message?.plain,
    usePrecedents: async (answer: 'yes' | 'no') =>
      ada.forge(`do=usePrecedents&answer=${answer}`, { on: (await ada.command('/slf help')).message }),
  };
}

function pauseBeforePresses(person: Person, clock: FakeClock) {
  for (const method of ['press', 'choose', 'forge'] as const) {
    const act = person[method].bind(person);
    person[method] = (...input) => {
      clock.advance(PAUSE_MS);
      return act(...input);
    };
  }
}
