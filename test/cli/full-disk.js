// Loaded into the bot before it starts. The disk reports 14 MB free, and takes nothing more once FULL_FLAG exists.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { writeSync } = fs;
fs.promises.statfs = async () => ({ bsize: 2 ** 20, blocks: 1000, bavail: 14 });
fs.writeSync = (fd, ...rest) => {
  if (fd > 2 && fs.existsSync(process.env.FULL_FLAG))
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  return writeSync(fd, ...rest);
};
syncBuiltinESMExports();
