import { LRUCache } from 'lru-cache';
import type { AnswerList } from '../../game/known-answers.ts';
import type { Language, Spelling } from '../../game/language.ts';
import type { PackWithAnswers } from '../../game/packs.ts';
import { nameKeyOf } from '../../game/text/key.ts';
import { nameAndRemark, namesIn, withoutInfinitive } from '../../game/text/names.ts';
import { readAnswers } from '../../game/text/pack-answers.ts';
import { withAndWithoutArticle, withArticles } from '../../game/text/wording.ts';
import { LANGUAGES, rulesOf } from '../../locales/index.ts';
import type { Thing } from './format.ts';
import { listsFor } from './index.ts';
import { answerList } from './list.ts';
import { indexOf, loadVocabulary } from './load.ts';

/** A pack that was pushed out is indexed again when it is next needed. */
const PACKS_IN_MEMORY = 100;
/** A list that knows this share of another category's answers is akin to it, as Food is to Fruit. */
const AKIN_FROM = 1 / 4;

/** A category for which the pack has answers. */
interface Kind {
  category: string;
  things: Thing[];
  own: AnswerList;
  /** With the built-in answers. */
  list: AnswerList;
}

interface PackLists {
  /** By the `nameKeyOf` of each category that has answers. */
  lists: ReadonlyMap<string, AnswerList>;
  /** The game's spelling with the pack's further articles, which hold in all categories. */
  spelling: Spelling;
}

/** The key is all that the lists are made from, so none can be out of date or reach another server. */
const cache = new LRUCache<string, PackLists>({ max: PACKS_IN_MEMORY });

/** The lists of a server's pack, each of which includes the built-in list of its category. */
export async function packListsFor(language: Language, pack: PackWithAnswers): Promise<PackLists> {
  const key = JSON.stringify([language, pack.categories, pack.answers]);
  const lists = cache.get(key) ?? (await indexed(language, pack));
  cache.set(key, lists);
  return lists;
}

async function indexed(language: Language, pack: PackWithAnswers): Promise<PackLists> {
  const { answers } = readAnswers(pack.answers, pack.categories);
  const spelling = withArticles(rulesOf(language), furtherArticlesOf(language, pack));
  const vocabulary = await loadVocabulary(language);
  const kinds: Kind[] = [];
  for (const [at, category] of pack.categories.entries()) {
    const things = (answers[at] ?? []).map((answer) => thingOf(answer, spelling));
    const [builtIn] = things.length > 0 ? await listsFor(language, [category]) : [];
    if (!builtIn) continue;
    const own = answerList({
      style: builtIn.style,
      spelling,
      vocabulary,
      parts: [await indexOf(things, builtIn.style, spelling)],
      famous: [],
      // The pack's words are the ones being practised, so any near miss of one is taken for a slip.
      isNearlyComplete: true,
      isComplete: false,
      otherKindOf: () => undefined,
    });
    kinds.push({ category, things, own, list: inFrontOf(own, builtIn) });
  }
  const lists = new Map(
    kinds.map(({ category, list }) => [nameKeyOf(category), doubting(kinds, list, spelling)]),
  );
  return { lists, spelling };
}

/** Makes a list doubt the words that the pack has in a category of another kind. */
function doubting(kinds: readonly Kind[], list: AnswerList, spelling: Spelling): AnswerList {
  const others = kinds.filter(
    ({ things }) =>
      things.filter(({ names }) => names.some((name) => list.thingOf(name))).length <
      things.length * AKIN_FROM,
  );
  const otherKindOf = (entry: string): string | undefined =>
    others.find(({ own }) => namesIn(entry, own.style, spelling).some(own.hasName))?.category;
  return {
    ...list,
    nearMissOf: (entry) => (otherKindOf(entry) === undefined ? list.nearMissOf(entry) : undefined),
    misspellingsOf(known) {
      const find = list.misspellingsOf(known);
      return (entry) => (otherKindOf(entry) === undefined ? find(entry) : -1);
    },
    doubtAbout(entry) {
      const name = otherKindOf(entry);
      return name === undefined ? list.doubtAbout(entry) : { kind: 'otherKind', name };
    },
  };
}

/** A French vocabulary in an English game adds the French articles, so that "la pomme" has the letter P. */
export function furtherArticlesOf(language: Language, pack: PackWithAnswers): string[] {
  const spelling = rulesOf(language);
  const answers = readAnswers(pack.answers, pack.categories).answers.flat();
  const articlesIn = (other: Spelling): number => {
    const led = answers.filter((answer) => withAndWithoutArticle(answer, other).length > 1);
    // A single Los Angeles does not make a vocabulary Spanish.
    return led.length * 2 > answers.length
      ? led.length
      : led.filter((answer) => withoutArticle(answer, other) !== answer).length;
  };
  const likeliest = LANGUAGES.map(rulesOf).reduce<Spelling>(
    (best, other) => (articlesIn(other) > articlesIn(best) ? other : best),
    spelling,
  );
  return likeliest === spelling ? [] : [...likeliest.articles];
}

/** Between two capitals, as in La Paz and The Who, the article belongs to the name. */
function withoutArticle(answer: string, spelling: Spelling): string {
  const [, rest] = withAndWithoutArticle(answer, spelling);
  return rest !== undefined && [answer, rest].some((text) => /^\p{Ll}/u.test(text)) ? rest : answer;
}

function thingOf(answer: string, spelling: Spelling): Thing {
  const { name } = nameAndRemark(answer, 'nouns');
  const names = [/^to /.test(name) ? withoutInfinitive(name) : withoutArticle(name, spelling)];
  return { names, shown: names, isWellKnown: true };
}

function inFrontOf(own: AnswerList, builtIn: AnswerList): AnswerList {
  const ownOr = (letter: string, others: string[]): string[] =>
    own.wellKnownFor(letter).length > 0 ? own.wellKnownFor(letter) : others;
  return {
    ...builtIn,
    thingOf(entry) {
      const name = own.thingOf(entry);
      // The built-in list knows more names of a thing, and so joins a pack's USA to United States.
      return builtIn.thingOf(entry) ?? (name && (builtIn.thingOf(name) ?? name));
    },
    hasName: (entry) => own.hasName(entry) || builtIn.hasName(entry),
    nearMissOf: (entry) => own.nearMissOf(entry) ?? builtIn.nearMissOf(entry),
    misspellingsOf(known) {
      // Each rival's entry is compared by the list that knows it.
      const finders = [own, builtIn].map((list) =>
        list.misspellingsOf(
          known.map((text) => ((own.thingOf(text) === undefined ? builtIn : own) === list ? text : '')),
        ),
      );
      return (entry) =>
        finders
          .map((find) => find(entry))
          .filter((index) => index !== -1)
          .sort((a, b) => a - b)[0] ?? -1;
    },
    wellKnownFor: (letter) => ownOr(letter, builtIn.wellKnownFor(letter)),
    famousFor: (letter) => ownOr(letter, builtIn.famousFor(letter)),
    hasNoAnswerFor: (letter) => own.wellKnownFor(letter).length === 0 && builtIn.hasNoAnswerFor(letter),
  };
}
