import { createRequire } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';
import type { Language } from '../../src/game/language.ts';
import { capitalised, type Thing } from './things.ts';

const TABLE = 'conda/share/cartopy/shapefiles/natural_earth/physical/ne_10m_rivers_lake_centerlines.dbf';
const WORD_FOR_RIVER = /^(?:river|r[ií]o|rivière|fleuve|fiume|rzeka|река) | river$/i;
/** The table names some stretches after the lake or the canal that they run through. */
const NO_RIVER = /^(?:lake|lac|lago|jezioro|озеро) |[ck]ana[lł](?:e|\b| )|канал/i;

const rows = z.array(z.looseObject({ featurecla: z.string() }));

/** Each name is a thing of its own, since a row may name a tributary in one column and its main river in another. */
export async function riversOf(folder: string, language: Language): Promise<Thing[]> {
  const { DBFFile } = createRequire(join(folder, 'package.json'))('dbffile');
  const table = await DBFFile.open(join(folder, TABLE), { encoding: 'utf8' });
  const rivers = rows
    .parse(await table.readRecords())
    .filter(({ featurecla }) => !featurecla.startsWith('Canal'));
  return [`name_${language}`, 'name']
    .flatMap((column) => rivers.map((river) => z.string().parse(river[column]).replaceAll('\0', '')))
    .filter((name) => name !== '' && !NO_RIVER.test(name))
    .map((name) => [capitalised(name.replace(/ \(.*/, '').replace(WORD_FOR_RIVER, '').replace(/\s+/g, ' '))]);
}
