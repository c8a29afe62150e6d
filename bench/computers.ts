// Plays each level of the computer against a model of a player, and against the level below.
// npm run bench:computers -- [--games 1000] [--language en] [--seed 1]
import { parseArgs } from 'node:util';
import { Random } from '../test/simulation/random.ts';
import { compareLevels } from './computers/tables.ts';

const LEAST_LEAD = 0.8;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    language: { type: 'string', default: 'en' },
    seed: { type: 'string', default: '1' },
  },
});

const levels = await compareLevels(
  values.language,
  Number(values.games),
  new Random(Number(values.seed)).next,
);
const percent = (share: number | undefined): string =>
  share === undefined ? '' : `${(share * 100).toFixed(1)}%`;

console.log(
  '| Level | Beats the level below | Beats the model | Points, and the model’s |\n|---|---|---|---|',
);
for (const { level, beatsBelow, beatsModel, points, modelPoints } of levels)
  console.log(
    `| ${level} | ${percent(beatsBelow)} | ${percent(beatsModel)} | ${Math.round(points)}, ${Math.round(modelPoints)} |`,
  );

if (levels.some(({ beatsBelow = 1 }) => beatsBelow < LEAST_LEAD)) {
  console.error(`A level beats the one below in fewer than ${percent(LEAST_LEAD)} of the games.`);
  process.exitCode = 1;
}
