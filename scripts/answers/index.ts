// Writes answers/*/index, which says what a language's lists know together. It needs nothing but the lists.
import { mkdirSync, writeFileSync } from 'node:fs';
import { DATA_FOLDER } from '../../src/app/answers/format.ts';
import { LANGUAGES } from '../../src/locales/index.ts';
import { indexFilesOf } from './index-files.ts';

for (const language of process.argv.length > 2 ? process.argv.slice(2) : LANGUAGES) {
  const folder = new URL(`${language}/index/`, DATA_FOLDER);
  for (const [name, text] of Object.entries(await indexFilesOf(language))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(new URL(name, folder), text);
  }
}
