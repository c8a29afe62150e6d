// Plays each level of the computer against a model of a player and against the level below, and counts how often two
// computers write the same: in the default categories, and in those of all packs.
// npm run bench:computers -- [--games 1000] [--language en] [--seed 1] [--answers MOST_FOR_A_LETTER]
import { parseArgs } from 'node:util';
import { distinctCategories } from '../src/game/categories.ts';
import { builtInPacks } from '../src/game/packs.ts';
import { rulesOf } from '../src/locales/index.ts';
import { Random } from '../test/simulation/random.ts';
import { benchLists } from './computers/lists.ts';
import { sameShare } from './computers/pairs.ts';
import { compareLevels } from './computers/tables.ts';

const LEAST_LEAD = 0.8;
const MOST_SAME = 1 / 3;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    language: { type: 'string', default: 'en' },
    seed: { type: 'string', default: '1' },
    answers: { type: 'string' },
  },
});

const { language } = values;
const games = Number(values.games);
const most = values.answers === undefined ? undefined : Number(values.answers);
const random = new Random(Number(values.seed)).next;
const categories = distinctCategories(builtInPacks(rulesOf(language)).flatMap((pack) => pack.categories));
const [lists, ofAllPacks] = await Promise.all([
  benchLists(language, { most }),
  benchLists(language, { categories, most }),
]);

const levels = compareLevels(language, lists, games, random).map((showing) => ({
  ...showing,
  same: [
    sameShare(language, lists, showing.level, games, random),
    // About as many categories in all as above.
    sameShare(
      language,
      ofAllPacks,
      showing.level,
      Math.ceil((games * lists.length) / categories.length),
      random,
    ),
  ],
}));
const percent = (share: number | undefined): string =>
  share === undefined ? '' : `${(share * 100).toFixed(1)}%`;

console.log(
  '| Level | Beats the level below | Beats the model | Points, and the model’s | Two write the same | In all packs |',
);
console.log('|---|---|---|---|---|---|');
for (const { level, beatsBelow, beatsModel, points, modelPoints, same } of levels)
  console.log(
    `| ${level} | ${percent(beatsBelow)} | ${percent(beatsModel)} | ${Math.round(points)}, ${Math.round(modelPoints)} | ${same.map(percent).join(' | ')} |`,
  );

if (levels.some(({ beatsBelow = 1 }) => beatsBelow < LEAST_LEAD)) {
  console.error(`A level beats the one below in fewer than ${percent(LEAST_LEAD)} of the games.`);
  process.exitCode = 1;
}
if (levels.some(({ level, same }) => level === 'easy' && same.some((share) => share >= MOST_SAME))) {
  console.error(`Two easy computers write the same in ${percent(MOST_SAME)} or more of what both fill.`);
  process.exitCode = 1;
}
