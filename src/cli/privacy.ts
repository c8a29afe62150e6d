import { z } from 'zod';
import { createApp } from '../app/app.ts';
import { systemClock } from '../app/clock.ts';
import { forgetPerson, personalData } from '../app/privacy.ts';
import { askHolder, type RequestHandler } from '../store/backup/holder.ts';
import { levelOf, releasedMigrations } from '../store/backup/migrations.ts';
import { browserPlayersOf } from '../store/browser-players.ts';
import {
  type Database,
  type DatabaseLocation,
  FolderInUse,
  hasEmbedded,
  isUnavailable,
  openDatabase,
} from '../store/database.ts';
import { StartFailure } from '../store/failure.ts';
import { PRIVACY_ACTIONS, type PrivacyRequest } from './arguments.ts';
import type { Invocation } from './invocation.ts';
import type { Logger } from './log.ts';
import { runCommand } from './run-command.ts';
import { loadStorage } from './settings/config.ts';

const requestWords = z.tuple([z.literal('privacy'), z.enum(PRIVACY_ACTIONS), z.string()]);
const erased = z.object({
  games: z.int(),
  invitations: z.int(),
  reminders: z.int().default(0),
  mails: z.int(),
});

const listed = z.object({ players: z.array(z.object({ userId: z.string(), name: z.string() })) });

/** Downloads or deletes a person's data, for someone who cannot use `/slf privacy`. */
export function privacy(request: PrivacyRequest, { env, cwd }: Invocation): Promise<number> {
  // The log shares standard output with the download, so it holds only errors.
  return runCommand('error', async (log) => {
    const answer = await answerFrom(loadStorage(env, cwd).database, request, log).catch(explain);
    const text = textOf(request, answer);
    // The program exits next, which would cut off what a pipe has not taken yet.
    await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
    return 0;
  });
}

function textOf({ action, userId }: PrivacyRequest, answer: object): string {
  if (action === 'download') return JSON.stringify(answer, null, 2);
  if (action === 'delete') return report(userId, erased.parse(answer));
  const rows = listed.parse(answer).players.map((player) => `${player.userId}  ${player.name}`);
  return rows.join('\n') || `No browser player is stored for a game ${userId}.`;
}

/** How a running bot answers `privacy` for the embedded database, which nobody else can open. */
export function privacyRequestHandler(log: Logger): RequestHandler {
  return async (line, database) => {
    const { data } = requestWords.safeParse(line.split(' '));
    if (!data) return undefined;
    const [command, action, userId] = data;
    return carryOut(database, { command, action, userId }, log);
  };
}

async function answerFrom(location: DatabaseLocation, request: PrivacyRequest, log: Logger): Promise<object> {
  if (location.kind === 'embedded') {
    const { folder } = location;
    if (!hasEmbedded(folder))
      throw new StartFailure(
        `There is no database in ${folder}. Run this where the bot runs, or set DATA_DIR.`,
      );
    const answer = await askHolder(folder, `privacy ${request.action} ${request.userId}`, z.looseObject({}));
    if (answer) return answer;
  }
  // Not migrated, since a bot of an older version may be running on it.
  const database = await openDatabase(location, log, { asTool: true });
  try {
    await requireCurrent(database);
    return await carryOut(database, request, log);
  } finally {
    await database.close();
  }
}

async function requireCurrent({ db }: Database): Promise<void> {
  const level = await levelOf(db);
  if (level === undefined)
    throw new StartFailure('No bot has run on this database. Check DATABASE_URL and DATA_DIR.');
  if (level !== releasedMigrations().at(-1)?.folderMillis)
    throw new StartFailure(
      'The database is from another version of slf-bot. Start the newer of the two once, and use that.',
    );
}

/** A changed game is left undelivered, so a bot's next sweep redraws its boards. */
async function carryOut({ db }: Database, { action, userId }: PrivacyRequest, log: Logger): Promise<object> {
  if (action === 'list') return { players: await browserPlayersOf(db, userId) };
  const app = createApp({ db, log, clock: systemClock, random: Math.random, shards: undefined });
  return action === 'download' ? personalData(app, userId) : forgetPerson(app, userId);
}

function report(userId: string, { games, invitations, mails, reminders }: z.infer<typeof erased>): string {
  if (games + invitations + mails + reminders === 0) return `Nothing is stored about ${userId}.`;
  return [
    `Deleted the data of ${userId}. Games: ${games}, invitations: ${invitations}, mail records: ${mails}.`,
    'The bot redraws the boards within half an hour, or at its next start. Backups keep the data until they are deleted.',
  ].join('\n');
}

function explain(cause: unknown): never {
  const options = { restartMayHelp: true, cause };
  if (cause instanceof FolderInUse)
    throw new StartFailure(
      'The running bot gave no answer. See its log, or stop it and run this again.',
      options,
    );
  if (cause instanceof StartFailure || !isUnavailable(cause)) throw cause;
  throw new StartFailure('The database went away before this was finished. Run it again.', options);
}
