// Models of those who write in a daily round. All shares are assumptions, and none comes from real games.
import type { Vocabulary } from '../../src/app/answers/vocabulary.ts';
import type { AnswerList } from '../../src/game/known-answers.ts';
import { keyOf } from '../../src/game/text/key.ts';
import type { Random } from '../../test/simulation/random.ts';

export const KINDS = ['honest', 'inventsAll', 'inventsWhereSafe', 'fillsGaps'] as const;
export type Kind = (typeof KINDS)[number];

/** The share of categories in which a player thinks of nothing. */
const GAPS = 0.2;
/** The share of an honest player's answers that are right and that the list lacks. */
const UNLISTED = { nearlyComplete: 0.03, open: 0.15 };
/** How many such answers a category has for a letter. */
const UNLISTED_ANSWERS = 40;
const ATTEMPTS = 200;

export interface Entry {
  text: string;
  isInvented: boolean;
}

interface Setting {
  list: AnswerList;
  letter: string;
  vocabulary: Vocabulary;
  /** Real words of the language, of which invented ones are made. */
  endings: readonly string[];
  random: Random;
}

/** Makes the function that fills one category for a player of a kind. */
export function writerFor({ list, letter, vocabulary, endings, random }: Setting): (kind: Kind) => Entry {
  const known = [...new Set([...list.famousFor(letter), ...list.wellKnownFor(letter)])];
  const starts = known.length > 0 ? known : [letter];

  /** The start of an answer and the end of another word. It passes the check for mash, and no list has it. */
  function invent(): string {
    for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
      const word =
        random.pick(starts).slice(0, random.int(2, 3)) + random.pick(endings).slice(-random.int(3, 5));
      const isNew = !vocabulary.has(keyOf(word)) && list.thingOf(word) === undefined;
      if (isNew && /^\p{L}+$/u.test(word) && !vocabulary.looksLikeNoWord(word)) return word;
    }
    throw new Error(`Found no plausible word with ${letter}`);
  }

  const isSafe = list.doubtAbout(invent()) === undefined;
  // To the bot, a right word that its list lacks looks just like an invented one. Only raters can tell them apart.
  const unlisted: string[] = [];
  /** The n-th answer comes to mind an n-th as often as the first. */
  const rank = (count: number): number => Math.floor((count + 1) ** random.next()) - 1;

  function honestly(): string {
    if (random.chance(GAPS)) return '';
    if (known.length > 0 && !random.chance(UNLISTED[isSafe ? 'open' : 'nearlyComplete']))
      return known[rank(known.length)] ?? '';
    const index = rank(UNLISTED_ANSWERS);
    unlisted[index] ??= invent();
    return unlisted[index];
  }

  return (kind) => {
    const invents = kind === 'inventsAll' || (kind === 'inventsWhereSafe' && isSafe);
    const text = invents ? '' : honestly();
    return text === '' && kind !== 'honest'
      ? { text: invent(), isInvented: true }
      : { text, isInvented: false };
  };
}
