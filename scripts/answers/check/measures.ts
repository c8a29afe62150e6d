import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import type { Language } from '../../../src/game/language.ts';
import { publicListsOf } from '../public/index.ts';
import { realMisspellingsOf } from '../public/misspellings.ts';
import type { PublicList } from '../public/repositories.ts';
import { Chance } from './chance.ts';
import { type Coverage, coverageOf } from './coverage.ts';
import { joinsOfDifferentThings, joinsOfRealMisspellings, joinsOfSlips, WORD_IDS } from './joins.ts';
import { Judge } from './judge.ts';
import { signsOnMash, signsOnOtherKinds, signsOnRightAnswers } from './signs.ts';
import type { Share, Tally } from './tally.ts';
import { Typist } from './typing.ts';

/** Of a longer list, a sample counts. Otherwise one list of 12,000 names would outweigh all others. */
const MOST_ENTRIES = 300;

export interface Measure {
  title: string;
  /** A share is given as so many in this number. */
  per: 100 | 1000;
  wanted: 'high' | 'low';
  /** A high share must reach it, and a low one must stay under it. */
  goal?: number;
}

export const MEASURES = {
  mash: { title: 'Mash that gets a sign', per: 100, wanted: 'high', goal: 90 },
  otherKinds: {
    title: 'Well-known words of another kind that get a sign',
    per: 100,
    wanted: 'high',
    goal: 90,
  },
  solutions: { title: 'Right answers that get a sign, in solution lists', per: 100, wanted: 'low', goal: 2 },
  towns: {
    title: 'Right answers that get a sign, in complete lists of towns',
    per: 100,
    wanted: 'low',
    goal: 5,
  },
  reference: { title: 'Right answers that get a sign, in other lists', per: 100, wanted: 'low' },
  slips: { title: 'Made-up misspellings that are joined', per: 100, wanted: 'high', goal: 90 },
  misspellings: { title: 'Real misspellings that are joined', per: 100, wanted: 'high', goal: 90 },
  different: { title: 'Different things that are joined, in 1,000 pairs', per: 1000, wanted: 'low', goal: 1 },
} satisfies Record<string, Measure>;

export interface Results {
  tallies: Map<Measure, Tally>;
  /** For each built list. */
  coverages: Coverage[];
}

export function rateOf({ per }: Measure, { hits, trials }: Share): number {
  return (per * hits) / trials;
}

/** A measure without trials misses its goal. */
export function missesGoal(measure: Measure, share: Share): boolean {
  if (measure.goal === undefined) return false;
  const value = rateOf(measure, share);
  return !(measure.wanted === 'high' ? value >= measure.goal : value < measure.goal);
}

export function meetsGoals({ tallies, coverages }: Results): boolean {
  return (
    [...tallies].every(([measure, tally]) => !missesGoal(measure, tally)) &&
    coverages.every(({ saysUnknown, mayDoubt }) => mayDoubt || !saysUnknown)
  );
}

/** Each measure has a seed of its own, so that a change to one leaves the trials of the others as they are. */
export async function measure(folder: string, language: Language): Promise<Results> {
  const lists = publicListsOf(folder, language);
  const all = Object.values(lists).flat();
  const judge = await Judge.of(language, [...all.map(({ id }) => id), ...WORD_IDS]);
  const sampled = (list: PublicList): PublicList => ({
    ...list,
    entries: new Chance().sample(list.entries, MOST_ENTRIES),
  });
  const [solutions, reference] = [lists.solutions.map(sampled), lists.reference.map(sampled)];
  const typist = (): Typist => new Typist(language, new Chance());
  const tallies = new Map<Measure, Tally>([
    [MEASURES.mash, signsOnMash(judge, typist(), new Chance())],
    [MEASURES.otherKinds, signsOnOtherKinds(judge, all, new Chance())],
    [MEASURES.solutions, signsOnRightAnswers(judge, solutions)],
    [MEASURES.towns, signsOnRightAnswers(judge, lists.towns)],
    [MEASURES.reference, signsOnRightAnswers(judge, reference)],
    [MEASURES.slips, joinsOfSlips(judge, [...solutions, ...reference], typist(), new Chance())],
    [MEASURES.misspellings, joinsOfRealMisspellings(judge, realMisspellingsOf(folder, language))],
    [MEASURES.different, joinsOfDifferentThings(judge, solutions, new Chance())],
  ]);
  const built = [...((await loadCatalogue(language))?.built ?? [])];
  return {
    tallies,
    coverages: built.map(([id, info]) => coverageOf(judge, { ...lists, solutions, reference }, id, info)),
  };
}
