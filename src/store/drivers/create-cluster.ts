import { chmod, mkdir, readdir, realpath, rename, rm, rmdir } from 'node:fs/promises';
import { MemoryFS, PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/**
 * A folder on disk that PGlite takes for memory, where it lets initdb write directly. For any other it
 * builds the files in memory and moves them as a tar archive, which costs 200 MB more.
 */
class DirectFolder extends MemoryFS {
  readonly #disk: NodeFS;

  constructor(folder: string) {
    super();
    this.#disk = new NodeFS(folder);
  }

  override init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    return this.#disk.init(...args);
  }

  override closeFs(): Promise<void> {
    return this.#disk.closeFs();
  }
}

/** Fills an empty folder with a new database's files, all or none. `settings` are `-c` options. Needs the lock. */
export async function createClusterIfEmpty(path: string, settings: string[]): Promise<void> {
  const folder = await realpath(path);
  if ((await readdir(folder)).length > 0) return;
  const draft = `${folder}-creating`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  const client = await PGlite.create({
    fs: new DirectFolder(draft),
    initDbStartParams: settings,
    startParams: [...PGlite.defaultStartParams, ...settings],
  });
  await client.close();
  // initdb has opened it to the group.
  await chmod(draft, 0o700);
  // Windows renames onto no folder, not even an empty one.
  await rmdir(folder);
  await rename(draft, folder);
}
