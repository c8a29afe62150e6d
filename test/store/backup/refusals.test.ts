import { createHash } from 'node:crypto';
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { backupCommand, restoreCommand } from '../../../src/store/backup/commands.ts';
import { dump } from '../../../src/store/backup/dump.ts';
import { holderStatus } from '../../../src/store/backup/holder.ts';
import { readBackup } from '../../../src/store/backup/read.ts';
import { saveBackup } from '../../../src/store/backup/save.ts';
import { FolderInUse, openDatabase } from '../../../src/store/database.ts';
import { lockFolder } from '../../../src/store/drivers/folder-lock.ts';
import { games } from '../../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation, openTestDatabase } from '../../support/databases.ts';
import { freshFolder } from '../../support/folders.ts';
import { addGames, contentsOf, inDatabase, log } from './rows.ts';

const gently = { force: false, log };
const forced = { force: true, log };
let packed: Buffer;
let text: string;

function fileWith(contents: Buffer | string) {
  const file = join(freshFolder(), 'backup');
  writeFileSync(file, contents);
  return file;
}

/** Changed, with a checksum to match. */
function resealed(change: (body: string) => string) {
  const body = change(text.replace(/.*\n$/, ''));
  return `${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`;
}

beforeAll(async () => {
  const database = await openTestDatabase(DATABASE_KINDS.at(-1) ?? 'embedded');
  await addGames(database.db, 2);
  const file = fileWith('');
  await dump(database, createWriteStream(file), { now: 0 });
  await database.close();
  packed = readFileSync(file);
  text = gunzipSync(packed).toString();
});

describe('restore', () => {
  it.each([
    ['is empty', () => ''],
    ['is not a backup', () => '-- PostgreSQL database dump\n'],
    ['is not a backup', () => gzipSync('{"format":"other","version":1}\n')],
    ['is not a backup', () => gzipSync(Buffer.alloc(20_000_000))],
    ['is cut off', () => packed.subarray(0, packed.length / 2)],
    ['is cut off', () => gzipSync(text.replace(/.*\n$/, ''))],
    ['is damaged', () => Buffer.concat([packed.subarray(0, -8), Buffer.alloc(8)])],
    ['is damaged or was edited', () => gzipSync(text.replace('Ada', 'Eve'))],
    ['is cut off', () => text.slice(0, -10)],
    ['is cut off', () => text.slice(0, text.lastIndexOf('["') + 5)],
    ['is damaged: there is more text after its checksum', () => `${text}Sent from my phone\n`],
    ['was saved in another encoding', () => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['was saved in another encoding', () => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    [
      'was saved in another encoding',
      () =>
        Buffer.from(
          resealed((body) => body.replace('Ada', 'Jörg')),
          'latin1',
        ),
    ],
    ['is damaged', () => Buffer.concat([packed, packed])],
    ['was made by a newer version', () => resealed((body) => body.replace('"version":1', '"version":2'))],
    ['was made by a newer version', () => resealed((body) => body.replace('"migration":', '"migration":9'))],
    ['was made by a version', () => resealed((body) => body.replace(/"migration":\d+/, '"migration":1'))],
  ])('refuses a file that %s, and makes no data folder (%#)', async (why, contents) => {
    const file = fileWith(contents());
    const folder = join(freshFolder(), 'data');
    await expect(restoreCommand({ kind: 'embedded', folder }, file, forced)).rejects.toMatchObject({
      message: expect.stringContaining(`${file} ${why}`),
      exitCode: 78,
    });
    expect(existsSync(folder)).toBe(false);
  });

  it.each([
    ['CRLF', () => text.replaceAll('\n', '\r\n')],
    ['CR', () => text.replaceAll('\n', '\r')],
    ['a byte order mark', () => `\ufeff${text}`],
    ['no last line break', () => text.trimEnd()],
    ['blank last lines', () => `${text}\n \n`],
    ['all of these, and packed again', () => gzipSync(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n `)],
  ])('takes an unpacked backup that was saved with %s', async (_, contents) => {
    const rowsOf = async (saved: Buffer | string) => {
      const rows: string[] = [];
      return [await readBackup(fileWith(saved), async (_, batch) => void rows.push(...batch)), rows];
    };
    expect(await rowsOf(contents())).toEqual(await rowsOf(packed));
  });

  it('notices a cut from the first byte to the last, and takes a whole file packed or not', async () => {
    const file = fileWith('');
    for (const length of [1, 2, 10, 50, 300, packed.length - 9, packed.length - 8, packed.length - 1]) {
      writeFileSync(file, packed.subarray(0, length));
      await expect(readBackup(file)).rejects.toThrow('Nothing was changed');
    }
    for (const whole of [packed, text])
      expect((await readBackup(fileWith(whole))).rows.get('entries')).toBe(20);
    await expect(readBackup(`${file}-typo`)).rejects.toThrow('does not exist');
    await expect(readBackup(freshFolder())).rejects.toThrow('is a folder');
  });

  it.each(DATABASE_KINDS)(
    'replaces a used %s database only when forced, stopped and able to',
    async (kind) => {
      const location = await freshLocation(kind);
      const file = fileWith(packed);
      const bot = await openDatabase(location, log);
      await addGames(bot.db, 5);
      const before = await contentsOf(bot.db);
      await expect(restoreCommand(location, file, forced)).rejects.toThrow('A bot is running');
      await bot.close();

      await expect(restoreCommand(location, file, gently)).rejects.toThrow('Add --force');
      const orphaned = fileWith(resealed((body) => body.replace('["g2"', '["g9"')));
      await expect(restoreCommand(location, orphaned, forced)).rejects.toThrow(
        '(23503). Nothing was changed',
      );
      if (location.kind === 'embedded') expect(readdirSync(location.folder)).toEqual(['pglite']);
      expect(await inDatabase(location, contentsOf)).toEqual(before);

      // As after an upgrade of PGlite, the old files cannot be opened.
      if (location.kind === 'embedded') writeFileSync(join(location.folder, 'pglite/PG_VERSION'), '18\n');
      await restoreCommand(location, file, forced);
      expect(await inDatabase(location, (db) => db.$count(games))).toBe(2);
    },
  );

  it('is completed by the next start if it was killed between the old files and the new', async () => {
    const location = await freshLocation('embedded');
    const folder = location.kind === 'embedded' ? location.folder : '';
    await inDatabase(location, (db) => addGames(db, 2));
    mkdirSync(join(folder, 'restoring/replaced'), { recursive: true });
    renameSync(join(folder, 'pglite'), join(folder, 'restoring/pglite'));
    expect(await inDatabase(location, (db) => db.$count(games))).toBe(2);
    expect(readdirSync(folder)).toEqual(['pglite']);
  });
});

describe('backup', () => {
  async function heldFolder(onConnection?: Parameters<typeof lockFolder>[1]) {
    const folder = freshFolder();
    mkdirSync(join(folder, 'pglite'));
    onTestFinished(await lockFolder(folder, onConnection));
    return { kind: 'embedded', folder } as const;
  }

  it('names what is wrong with the file or the data folder', async () => {
    const location = await heldFolder();
    const taken = fileWith('mine');
    const free = join(freshFolder(), 'backup');
    await expect(backupCommand(location, taken, gently)).rejects.toThrow('add --force');
    await expect(backupCommand(location, freshFolder(), forced)).rejects.toThrow('is a folder');
    await expect(backupCommand(location, join(free, 'inner'), gently)).rejects.toThrow(
      'folder does not exist',
    );
    await expect(backupCommand({ kind: 'embedded', folder: free }, free, gently)).rejects.toThrow(
      'no database',
    );
    await expect(backupCommand(location, free, gently)).rejects.toThrow(FolderInUse);
    await expect(holderStatus(location.folder)).rejects.toThrow(FolderInUse);
    expect([readFileSync(taken, 'utf8'), readdirSync(join(free, '..'))]).toEqual(['mine', []]);
  });

  it('keeps the old file when the bot stops halfway', async () => {
    const location = await heldFolder((socket) => socket.resume().end(packed.subarray(0, 200)));
    const file = fileWith('mine');
    await expect(backupCommand(location, file, forced)).rejects.toThrow('broke off');
    expect([readFileSync(file, 'utf8'), readdirSync(join(file, '..'))]).toEqual(['mine', ['backup']]);
  });

  it('keeps a file that appeared while it was writing', async () => {
    const file = join(freshFolder(), 'backup');
    const saving = saveBackup(file, false, async (output) => {
      writeFileSync(file, 'mine');
      await new Promise<void>((resolve) => output.end(packed, resolve));
    });
    await expect(saving).rejects.toThrow('already exists');
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });
});
