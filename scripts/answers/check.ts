// Prints what the last build measured for each list, and then the table of docs/known-answers.md.
import { modeFor, percentOf, readFigures, tableOf } from './measure.ts';

const all = readFigures();
for (const list of all) {
  const outside = list.outside.map((each) => `${percentOf(each)}% of ${each.entries} in ${each.name}`);
  const known = [...outside, `${list.wrong}% of the wrong answers`].join(', ');
  console.log(`${list.language}/${list.id} (${modeFor(list)}) knows ${known}`);
}
console.log(`\n${tableOf(all)}`);
