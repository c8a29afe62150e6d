import { entryKeyOf } from '../../../src/game/text/key.ts';
import { withAndWithoutArticle } from '../../../src/game/text/wording.ts';
import type { Misspelling } from '../public/misspellings.ts';
import type { PublicList } from '../public/repositories.ts';
import type { Chance } from './chance.ts';
import { grouped } from './grouped.ts';
import type { Judge } from './judge.ts';
import { KIND_IDS } from './signs.ts';
import { Tally } from './tally.ts';
import type { Typist } from './typing.ts';

const ANSWERS_TO_MISSPELL = 500;
const SHEETS_PER_ROUND = 10;
/** A list may hold both Egg and Eggs, or Perro and Perra, which are one answer. Mario and Maria are two. */
const ENDING = /[aeio]?s?$/;
const PROPER_NAMES = ['name', 'girlsName', 'boysName', 'surname', 'city', 'capital', 'country', 'river'];
/** LibreOffice corrects everyday words, so they are looked for in these categories too. */
export const WORD_IDS = ['verb', 'adjective', 'feeling', 'characterTrait', 'building', ...KIND_IDS];

/** The known answers are those of the public lists. A slip that is itself on the list is another answer. */
export function joinsOfSlips(
  judge: Judge,
  lists: readonly PublicList[],
  typist: Typist,
  chance: Chance,
): Tally {
  const known = lists.flatMap(({ id, entries }) => {
    const keys = new Set(entries.map((entry) => entryKeyOf(entry, judge.rules)));
    return entries.flatMap((right) => (judge.thingOf(id, right) ? { id, keys, right } : []));
  });
  const tally = new Tally();
  for (const { id, keys, right } of chance.sample(known, ANSWERS_TO_MISSPELL))
    for (const [slip, wrong] of Object.entries(typist.slipsOf(right)))
      if (!keys.has(entryKeyOf(wrong, judge.rules))) addJoin(tally, judge, id, { right, wrong }, { slip });
  return tally;
}

/** A misspelling that has the key of the right word, as with a missing accent, is left out as too easy. */
export function joinsOfRealMisspellings(judge: Judge, misspellings: readonly Misspelling[]): Tally {
  const tally = new Tally();
  for (const { right, wrong } of misspellings) {
    if (entryKeyOf(right, judge.rules) === entryKeyOf(wrong, judge.rules)) continue;
    const id = WORD_IDS.find((each) => judge.thingOf(each, right));
    if (id !== undefined) addJoin(tally, judge, id, { right, wrong }, {});
  }
  return tally;
}

function addJoin(
  tally: Tally,
  judge: Judge,
  id: string,
  { right, wrong }: Misspelling,
  groups: Record<string, string>,
): void {
  const letter = judge.letterOf(right);
  if (letter === undefined || letter !== judge.letterOf(wrong)) return;
  const [, found] = judge.round(id, letter, [right, wrong]);
  const length = right.length < 9 ? `${Math.max(right.length, 3)} letters` : '9 or more letters';
  tally.add(found?.sameAs.includes(0), { ...groups, length, category: id });
}

/** Two entries of one list are taken for different things, although a list may hold two synonyms. */
export function joinsOfDifferentThings(judge: Judge, lists: readonly PublicList[], chance: Chance): Tally {
  const tally = new Tally();
  for (const { source, id, entries } of lists) {
    const stemOf = (entry: string): string =>
      entryKeyOf(withAndWithoutArticle(entry, judge.rules).at(-1) ?? entry, judge.rules).replace(
        PROPER_NAMES.includes(id) ? '' : ENDING,
        '',
      );
    const distinct = new Map(entries.map((entry) => [stemOf(entry), entry]));
    for (const [letter, all] of grouped(chance.sample([...distinct.values()]), (each) =>
      judge.letterOf(each),
    )) {
      while (letter !== undefined && all.length > 1) {
        const written = all.splice(0, SHEETS_PER_ROUND);
        const found = judge.round(id, letter, written);
        const things = written.map((entry) => judge.thingOf(id, entry));
        for (const [at, { sameAs }] of found.entries()) {
          for (let other = 0; other < at; other++) {
            const cause =
              things[at] && things[at] === things[other] ? 'one thing in our list' : 'spelt alike';
            tally.add(sameAs.includes(other) && cause, { list: `${source} ${id}` });
          }
        }
      }
    }
  }
  return tally;
}
