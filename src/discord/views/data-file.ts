import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Clock } from '../../app/clock.ts';
import type { PersonalData } from '../../app/privacy.ts';
import type { Upload } from './screen.ts';

/** Below Discord's 10 MiB. */
const LARGEST_PLAIN_FILE = 8_000_000;

/** A keen player has thousands of games, so other work gets its turn after each is written. */
export async function dataFile({ games, ...rest }: PersonalData, clock: Clock): Promise<Upload> {
  const unclosed = JSON.stringify(rest, null, 2).slice(0, -'\n}'.length);
  const parts = [Buffer.from(`${unclosed},\n  "games": [`)];
  for (const [index, game] of games.entries()) {
    const indented = `\n${JSON.stringify(game, null, 2)}`.replaceAll('\n', '\n    ');
    parts.push(Buffer.from(index === 0 ? indented : `,${indented}`));
    await clock.letOthersRun();
  }
  const json = Buffer.concat([...parts, Buffer.from('\n  ]\n}')]);
  return json.length > LARGEST_PLAIN_FILE
    ? { name: 'slf-data.json.gz', data: await promisify(gzip)(json) }
    : { name: 'slf-data.json', data: json };
}
