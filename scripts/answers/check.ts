// Measures the suggestions on public lists, and fails if a goal is missed. Needs what the build needs, and unzip.
// The sources go into a temporary folder, or stay in the folder that is given as an argument.
import { parseArgs } from 'node:util';
import type { Language } from '../../src/game/language.ts';
import { measure, meetsGoals, type Results } from './check/measures.ts';
import { detailsOf, tableOf } from './check/report.ts';
import { withSources } from './fetch.ts';
import { LIST_LANGUAGES } from './languages.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { language: { type: 'string', multiple: true }, details: { type: 'boolean' } },
});
const codes = LIST_LANGUAGES.map(({ code }) => code);
const languages = values.language ?? codes;
if (!languages.every((language) => codes.includes(language))) {
  console.error(`--language takes one of ${codes.join(', ')}.`);
  process.exit(2);
}

await withSources(positionals[0], async (folder) => {
  const all = new Map<Language, Results>();
  for (const language of languages) {
    const results = await measure(folder, language);
    all.set(language, results);
    if (values.details) console.log(`${detailsOf(language, results)}\n`);
    if (!meetsGoals(results)) process.exitCode = 1;
  }
  console.log(tableOf(all));
});
