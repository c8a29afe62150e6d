// The build's last step. It packs an empty database, so that a host's first start only has to unpack it.
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'tar';
import { PREPARED_CLUSTER, runInitdb } from './create-cluster.ts';

const [archive = PREPARED_CLUSTER] = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), 'slf-cluster-'));
try {
  await runInitdb(folder);
  await create({ file: `${archive}.partial`, cwd: folder, gzip: true, portable: true }, ['.']);
  await rename(`${archive}.partial`, archive);
} finally {
  await rm(folder, { recursive: true, force: true });
}
