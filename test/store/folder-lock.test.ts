import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectToHolder, FolderInUse, lockFolder } from '../../src/store/drivers/folder-lock.ts';
import { freshFolder } from '../support/folders.ts';

const CONTENDER = `
  const { lockFolder } = await import('${new URL('../../dist/store/drivers/folder-lock.js', import.meta.url)}');
  process.on('message', (folder) => lockFolder(folder).then(() => 'held', (error) => error.code ?? error.message).then((said) => process.send(said)));
  process.send('ready');`;

async function contender() {
  const child = spawn(process.execPath, ['--input-type=module', '-e', CONTENDER], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL') && (await exited));
  onTestFinished(kill);
  await once(child, 'message');
  const lock = async (folder: string) => {
    child.send(folder);
    return (await once(child, 'message'))[0];
  };
  return { lock, kill };
}

describe.each([
  ['a short path', 'data'],
  ['a path too long for a socket', join('Spielstände '.repeat(15).trim(), 'ü'.repeat(100))],
])('the lock on a folder with %s', (_, name) => {
  const makeFolder = () => {
    const folder = join(freshFolder(), name);
    mkdirSync(folder, { recursive: true });
    return folder;
  };

  it('admits one of several processes that start at once, also after each kill -9', async () => {
    const folder = makeFolder();
    const alive = await Promise.all(Array.from({ length: 5 }, contender));
    while (alive.length > 0) {
      const answers = await Promise.all(alive.map(({ lock }) => lock(folder)));
      expect(answers.toSorted()).toEqual(['held', ...alive.slice(1).map(() => 'inUse')]);
      await alive.splice(answers.indexOf('held'), 1)[0]?.kill();
    }
  });

  it('admits one of many, again and again, and leaves nothing behind', async () => {
    const folder = makeFolder();
    for (let round = 0; round < 20; round++) {
      const tries = await Promise.all(Array.from({ length: 10 }, () => lockFolder(folder).catch((e) => e)));
      const winners = tries.filter((each) => !(each instanceof FolderInUse));
      expect(winners).toEqual([expect.any(Function)]);
      await winners[0]();
    }
    expect(readdirSync(folder)).toEqual([]);
  });

  it('holds under another name for the folder, and lets a caller talk to the holder', async () => {
    const folder = makeFolder();
    const alias = join(freshFolder(), 'alias');
    symlinkSync(folder, alias, 'junction');
    const release = await lockFolder(folder, (socket) => socket.end('hello'));
    await expect(lockFolder(alias)).rejects.toBeInstanceOf(FolderInUse);
    const socket = await connectToHolder(folder);
    expect(socket && (await text(socket))).toBe('hello');
    await release();
    expect(await connectToHolder(folder)).toBeUndefined();
  });
});
