import { expect, onTestFinished } from 'vitest';
import { type StandInOptions, startStandIn, type TextChannel } from '../../src/demo/stand-in/index.ts';
import { wordsIn } from '../../src/locales/index.ts';
import { DATABASE_KINDS, type DatabaseKind, databaseEnv, freshLocation } from '../support/databases.ts';
import { unhurried } from '../support/human-second.ts';
import { startProcess } from '../support/process.ts';
import { awaitRealAnswers } from '../support/stopgaps.ts';

/** The one that a process opens soonest. */
export const QUICK_DATABASE = DATABASE_KINDS.at(-1) ?? 'embedded';
export const HAS_SERVER = DATABASE_KINDS.includes('server');

/** A Discord on the real clock and a new database, for any number of processes. */
export async function venue(kind: DatabaseKind = QUICK_DATABASE, options: StandInOptions = {}) {
  const discord = await startStandIn({ answerTimeoutMs: 30_000, ...options });
  onTestFinished(() => discord.close());
  const location = await freshLocation(kind);
  const spawn = (env: Record<string, string> = {}) =>
    startProcess({
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        ...databaseEnv(location),
        ...env,
      },
    });
  return {
    discord,
    location,
    spawn,
    async launch(env: Record<string, string> = {}) {
      const bot = spawn(env);
      await bot.ready();
      return bot;
    },
    /** A new server with a channel and its players. They wait for the real answer after a stopgap, unless that may never come. */
    table(names = ['Ada', 'Bob', 'Cy'], { takesStopgaps = false } = {}) {
      const server = discord.createServer();
      const channel = server.createChannel('games');
      const boardWith = async (text: string) => {
        await discord
          .until(() => channel.messages.at(-1)?.plain.includes(text) ?? false)
          .catch(() => expect(textsIn(channel).at(-1), textsIn(channel).join('\n--\n')).toContain(text));
        return channel.messages[channel.messages.length - 1];
      };
      return {
        server,
        channel,
        players: names
          .map((name) => server.addMember(name))
          .map((person) => unhurried(takesStopgaps ? person : awaitRealAnswers(person, discord), discord)),
        boardWith,
        drawnLetter: async () => /Letter: (.)/.exec((await boardWith('Still writing')).plain)?.[1],
        /** A record's picture is the last thing to be delivered, and the first may take longer than a stop waits. */
        awaitPicture: () => discord.until(() => Boolean(channel.messages.at(-1)?.attachments.length)),
        /** Waits for old boards to be cleared away, which follows the new one by a moment. A stub is no board. */
        async expectBoards(count: number) {
          await expect
            .poll(() => textsIn(channel).filter((text) => text !== wordsIn('en').board.movedOn))
            .toHaveLength(count);
        },
      };
    },
  };
}

const textsIn = (channel: TextChannel) => channel.messages.map(({ plain }) => plain);

export const isPost = ({ method, route }: { method: string; route: string }) =>
  method === 'POST' && route === '/channels/{channel_id}/messages';
