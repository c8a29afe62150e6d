import { expect, onTestFinished } from 'vitest';
import {
  type Person,
  type StandInOptions,
  startStandIn,
  type TextChannel,
} from '../../src/demo/stand-in/index.ts';
import { wordsIn } from '../../src/locales/index.ts';
import { DATABASE_KINDS, type DatabaseKind, databaseEnv, freshLocation } from '../support/databases.ts';
import { unhurried } from '../support/human-second.ts';
import { startProcess } from '../support/process.ts';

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
          .map((person) => unhurried(takesStopgaps ? person : awaitRealAnswers(person))),
        boardWith,
        drawnLetter: async () => /Letter: (.)/.exec((await boardWith('Still writing')).plain)?.[1],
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

/**
 * Has a person wait for the real answer where a busy machine brings the stopgap first, since only that one
 * says that the action is saved. A form cannot follow a stopgap, so they press again, as it tells them to.
 */
export function awaitRealAnswers(person: Person) {
  const { slow } = wordsIn('en').refusal;
  for (const method of ['command', 'press', 'submit'] as const) {
    const act = person[method].bind(person);
    person[method] = async (...input) => {
      const answer = await act(...input);
      if (!answer.text.includes(slow)) return answer;
      if (input[0] === 'Write') return person.press('Write');
      const current = () => person.messages.concat(person.dms).find(({ id }) => id === answer.message?.id);
      await expect.poll(current).not.toBe(answer.message);
      return { ...answer, message: current(), text: current()?.text ?? '' };
    };
  }
  return person;
}

const textsIn = (channel: TextChannel) => channel.messages.map(({ plain }) => plain);

export const isPost = ({ method, route }: { method: string; route: string }) =>
  method === 'POST' && route === '/channels/{channel_id}/messages';
