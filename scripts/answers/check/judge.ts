import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { openJudging } from '../../../src/game/judging/lines.ts';
import { areSame, isValid } from '../../../src/game/judging/verdict.ts';
import type { AnswerList } from '../../../src/game/known-answers.ts';
import type { Language, LanguageRules } from '../../../src/game/language.ts';
import { blankSheet } from '../../../src/game/sheet.ts';
import type { Round } from '../../../src/game/state.ts';
import { startsWithLetter } from '../../../src/game/text/key.ts';
import { withAndWithoutArticle } from '../../../src/game/text/wording.ts';
import { rulesOf } from '../../../src/locales/index.ts';

/** What the rating starts from for one entry. */
export interface Suggestion {
  isKnown: boolean;
  /** The kind of hint that speaks against it, or `invalid` if it is struck without one. */
  sign: string | undefined;
  /** The positions of the earlier entries that it is a duplicate of. */
  sameAs: number[];
}

/** Has entries judged as in a game between people, in the categories of one language. */
export class Judge {
  readonly rules: LanguageRules;
  /** The ids of the categories in the language's packs. */
  readonly builtIn: string[];
  readonly #lists: Map<string, AnswerList | undefined>;

  /** It reads the lists of the built-in categories and of `furtherIds`. */
  static async of(language: Language, furtherIds: readonly string[]): Promise<Judge> {
    const rules = rulesOf(language);
    const catalogue = await loadCatalogue(language);
    const builtIn = new Map(Object.values(rules.packs).flatMap((pack) => Object.entries(pack.categories)));
    const ids = [...new Set([...builtIn.keys(), ...furtherIds])];
    const names = ids.map((id) => builtIn.get(id) ?? catalogue?.nameOf(id) ?? id);
    const lists = await listsFor(language, names);
    return new Judge(rules, [...builtIn.keys()], new Map(ids.map((id, at) => [id, lists[at]])));
  }

  private constructor(rules: LanguageRules, builtIn: string[], lists: Map<string, AnswerList | undefined>) {
    this.rules = rules;
    this.builtIn = builtIn;
    this.#lists = lists;
  }

  /** The letter for which a player would write the entry. There is none if it starts with a digit. */
  letterOf(entry: string): string | undefined {
    const name = withAndWithoutArticle(entry, this.rules).at(-1) ?? entry;
    const [initial = ''] = name.match(/[\p{L}\p{N}]/u) ?? [];
    return this.rules.alphabet.find((letter) => startsWithLetter(initial, letter, this.rules));
  }

  thingOf(id: string, entry: string): string | undefined {
    return this.#lists.get(id)?.thingOf(entry);
  }

  /** One round with one category, in which each entry is on a sheet of its own. */
  round(id: string, letter: string, entries: readonly string[]): Suggestion[] {
    const referee = { spelling: this.rules, lists: [this.#lists.get(id)], isStrict: false };
    const judging = openJudging(roundOf(letter, entries), [id], referee);
    const [[lines = []], [verdict = []]] = [judging.lines, judging.suggested];
    const lineIds = entries.map((_, seat) => lines.findIndex(({ writers }) => writers.includes(seat)));
    return lineIds.map((line, seat) => {
      const kind = lines[line]?.hint?.kind;
      const isStruck = !isValid(verdict, line);
      return {
        isKnown: kind === 'known',
        sign: (kind === 'known' ? undefined : kind) ?? (isStruck ? 'invalid' : undefined),
        sameAs: lineIds
          .slice(0, seat)
          .flatMap((other, at) => (!isStruck && areSame(verdict, line, other) ? at : [])),
      };
    });
  }

  /** Undefined for an entry that has no letter. */
  alone(id: string, entry: string): Suggestion | undefined {
    const letter = this.letterOf(entry);
    return letter === undefined ? undefined : this.round(id, letter, [entry])[0];
  }
}

function roundOf(letter: string, entries: readonly string[]): Round {
  return {
    number: 1,
    letter,
    sheets: entries.map((entry, seat) => ({ ...blankSheet(seat, 1), entries: [entry] })),
    startedAt: 0,
    seed: 0,
    acted: [],
    late: [],
    admitted: [],
    declined: [],
    skipVotes: [],
    skipDraw: 0,
    precedents: [],
    pingCount: 0,
    skipped: null,
  };
}
