// Compares the points of those who invent plausible words in the daily round with those of honest players.
// npm run bench:daily -- [--days 500] [--language en] [--pack party] [--raters 0.25] [--fooled 0.15] [--seed 1]
import { parseArgs } from 'node:util';
import { listsFor } from '../src/app/answers/index.ts';
import { loadVocabulary } from '../src/app/answers/load.ts';
import { mixOfPack, usualMix } from '../src/app/daily/mix.ts';
import { builtInPacks } from '../src/game/packs.ts';
import { defaultSettings } from '../src/game/settings.ts';
import { rulesOf } from '../src/locales/index.ts';
import { Random } from '../test/simulation/random.ts';
import { PENALTY, type Points, playDay } from './daily/day.ts';
import { KINDS, type Kind, writerFor } from './daily/players.ts';

const { values } = parseArgs({
  options: {
    days: { type: 'string', default: '500' },
    language: { type: 'string', default: 'en' },
    pack: { type: 'string' },
    raters: { type: 'string', default: '0.25' },
    fooled: { type: 'string', default: '0.15' },
    seed: { type: 'string', default: '1' },
  },
});

const { language } = values;
const days = Number(values.days);
const raters = { share: Number(values.raters), fooled: Number(values.fooled) };
const random = new Random(Number(values.seed));
const usual = defaultSettings(language, rulesOf);
const pack = builtInPacks(rulesOf(language)).find(({ id }) => id === values.pack)?.categories;
if (values.pack !== undefined && !pack) throw new Error(`There is no pack ${values.pack}`);
const vocabulary = await loadVocabulary(language);
const endings = (await listsFor(language, usual.categories))
  .flatMap((list) => usual.letters.flatMap((letter) => list?.wellKnownFor(letter) ?? []))
  .map((word) => word.toLowerCase());

const NAMES: Record<Kind, string> = {
  honest: 'Honest',
  inventsAll: 'Invents all',
  inventsWhereSafe: 'Invents in open categories',
  fillsGaps: 'Only fills gaps',
};
const INVENTORS = KINDS.filter((kind) => kind !== 'honest');
const mean = (points: number[]): number => points.reduce((sum, each) => sum + each, 0) / points.length;

/** Plays days with these players, and gives by kind the mean points of each day. */
async function play(kinds: Kind[], count: number) {
  const means = new Map<Kind, Points[]>();
  for (let day = 0; day < count; day += 1) {
    const { letter, categories } = await (pack
      ? mixOfPack(pack, await listsFor(language, pack), usual.letters, random.next)
      : usualMix(language, usual.letters, random.next));
    const lists = await listsFor(language, categories);
    const writers = lists.flatMap((list) =>
      list ? writerFor({ list, letter, vocabulary, endings, random }) : [],
    );
    const sheets = kinds.map((kind) => writers.map((write) => write(kind)));
    const points = playDay({ settings: { ...usual, categories }, letter, lists, sheets }, raters, random);
    for (const kind of new Set(kinds)) {
      const own = points.filter((_, seat) => kinds[seat] === kind);
      const of = (field: keyof Points): number => mean(own.map((each) => each[field]));
      const ofDay = { final: of('final'), unguarded: of('unguarded'), penalised: of('penalised') };
      means.set(kind, [...(means.get(kind) ?? []), ofDay]);
    }
  }
  return means;
}

function report(size: number, kind: Kind, means: Awaited<ReturnType<typeof play>>): void {
  const [own = [], honest = []] = [means.get(kind), means.get('honest')];
  const leads = own.map(({ final }, day) => final - (honest[day]?.final ?? 0));
  const lead = mean(leads);
  const margin = 2 * Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / (leads.length - 1));
  const both = (field: keyof Points): string =>
    [own, honest].map((all) => mean(all.map((day) => day[field])).toFixed(1)).join(' : ');
  console.log(
    `| ${size} | ${NAMES[kind]} | ${both('final')} | ${lead.toFixed(1)} ± ${margin.toFixed(1)} | ${both('unguarded')} | ${both('penalised')} |`,
  );
  if (kind !== 'fillsGaps' && lead >= 0) process.exitCode = 1;
}

const honestUpTo = (size: number, inventors: Kind[]): Kind[] =>
  Array.from({ length: size }, (_, seat) => inventors[seat] ?? 'honest');

console.log(
  `| Players | Inventor | Their points : an honest player’s | Difference | Without “Unconfirmed” | If a rejection cost ${PENALTY} |`,
);
console.log('|---|---|---|---|---|---|');
for (const size of [2, 10])
  for (const kind of INVENTORS) report(size, kind, await play(honestUpTo(size, [kind]), days));
// A large day takes long, so it has ten inventors of each kind.
const inventors = INVENTORS.flatMap((kind) => Array.from({ length: 10 }, () => kind));
const large = await play(honestUpTo(1000, inventors), Math.max(2, Math.round(days / 25)));
for (const kind of INVENTORS) report(1000, kind, large);
if (process.exitCode) console.error('Inventing words in place of honest answers has paid.');
