import { distance } from 'fastest-levenshtein';
import type { AnswerList, Doubt, Style } from '../../game/known-answers.ts';
import type { Spelling } from '../../game/language.ts';
import { otherFormsOf } from '../../game/text/forms.ts';
import { aliasesOf, entryKeyOf } from '../../game/text/key.ts';
import { nameAndRemark, namesIn, nameWithLetter, shortNamesIn } from '../../game/text/names.ts';
import { soundOf } from '../../game/text/sound.ts';
import type { NameIndex } from './name-index.ts';
import { differOnPurpose, isSlip, LONG_LIST, SHORTEST_ALONE, type Spelt, SURE_FROM } from './slips.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Says where a place lies. German signs abbreviate it, as in "Rothenburg o. d. T." */
const LOCATION = /[ -](?:(?:on|upon|by|am|im|(?:an|ob|in|vor) der|bei|sur|sul|nad|на)[ -]|[abiov]\.).*/iu;

/** What stands between a place and where it lies, in "Austin Texas", "Recife - PE" and "Campinas/SP". */
const GAP = / ?[-/] ?| /g;
const STATE_CODE = /^\p{Lu}{2}$/u;
const REGIONS = ['country', 'stateOrRegion', 'departmentOrRegion', 'usState', 'germanState'];

/** Their words are made from others by endings that plurals have too. */
const DERIVED_WORDS = ['profession', 'verb'];

export interface ListContents {
  style: Style;
  spelling: Spelling;
  vocabulary: Vocabulary;
  /** An index for each file. Where two know a name, the earlier says which thing it is. */
  parts: readonly NameIndex[];
  /** The names that most people think of first. Without any, it is the first well-known one of each letter. */
  famous: readonly string[];
  isNearlyComplete: boolean;
  isComplete: boolean;
  /** The category in which a word is well known, if that speaks against it in this one. */
  otherKindOf(key: string): string | undefined;
}

export function answerList(contents: ListContents): AnswerList {
  const { style, spelling, vocabulary, parts, famous, isNearlyComplete, isComplete } = contents;
  const wellKnown = new Set(parts.flatMap((part) => part.wellKnown));
  // However long a list of names or rivers is, it lacks many short ones.
  const isLong =
    style !== 'names' &&
    style !== 'rivers' &&
    parts.reduce((sum, { things }) => sum + things.size, 0) >= LONG_LIST;
  const wellKnownByLetter = new Map<string, string[]>();

  function named(keys: readonly string[]): string | undefined {
    for (const key of keys) {
      for (const { things } of parts) if (things.has(key)) return things.get(key);
      for (const { thingsByAlias } of parts) if (thingsByAlias.has(key)) return thingsByAlias.get(key);
    }
    return undefined;
  }

  function namedInOtherForm(keys: readonly string[]): string | undefined {
    const forms = otherFormsOf(keys, style, spelling);
    const thing = named(forms);
    return thing && !keys.some((key) => isWordOfItsOwn(key, forms)) ? thing : undefined;
  }

  /** The German "Fischer" is a job, and not the plural of Fisch. Rabbits are animals, but so is the rabbit among foods. */
  function isWordOfItsOwn(key: string, forms: readonly string[]): boolean {
    if (contents.otherKindOf(key) === undefined) return false;
    const kind = vocabulary.listsKnowing(key).find(({ isWellKnown }) => isWellKnown)?.id;
    return !forms.some(
      (form) => named([form]) && vocabulary.listsKnowing(form).some(({ id }) => id === kind),
    );
  }

  function thingOf(entry: string): string | undefined {
    const keys = aliasesOf(entry, spelling);
    const thing = named(keys) ?? namedInOtherForm(keys);
    if (thing === undefined) return undefined;
    // Two files may call one thing by different names, and public data has the lioness apart from the lion.
    const usual = named([entryKeyOf(thing, spelling)]) ?? thing;
    if (wellKnown.has(usual)) return usual;
    const forms = otherFormsOf(aliasesOf(usual, spelling), style, spelling).map((form) => named([form]));
    return forms.find((form) => form !== undefined && wellKnown.has(form)) ?? usual;
  }

  function withComma(entry: string): string {
    // Among countries, a second name is no remark on the first.
    if (style !== 'places' || isComplete || /[,(]/.test(entry) || thingOf(entry) !== undefined) return entry;
    const isRegion = (name: string): boolean =>
      STATE_CODE.test(name) ||
      vocabulary
        .listsKnowing(entryKeyOf(name, spelling))
        .some(({ id, isWellKnown }) => isWellKnown && REGIONS.includes(id));
    const halves = [...entry.matchAll(GAP)]
      .map(({ 0: gap, index }) => [entry.slice(0, index), entry.slice(index + gap.length)] as const)
      .find(([name, rest]) => isRegion(rest) && wellKnown.has(thingOf(name) ?? ''));
    return halves?.join(', ') ?? entry;
  }

  function isDerived(key: string, stem: string): boolean {
    if (!key.startsWith(stem)) return false;
    const ofStem = vocabulary.listsKnowing(stem).map(({ id }) => id);
    return vocabulary
      .listsKnowing(key)
      .some(({ id, isWellKnown }) => isWellKnown && DERIVED_WORDS.includes(id) && !ofStem.includes(id));
  }

  /** A word in its own right is no slip. Only a complete list knows better: among countries, Columbia is one. */
  function keysIfNoWord(entry: string): readonly string[] {
    const keys = aliasesOf(entry, spelling);
    return keys.some((key) => (isComplete ? vocabulary.isOrdinary(key) : vocabulary.has(key))) ? [] : keys;
  }

  function spelt(text: string, key: string): Spelt {
    return { key, sound: soundOf(text, spelling) };
  }

  function nearMissOf(entry: string): string | undefined {
    // People are given all kinds of spellings as names.
    if (style === 'names') return undefined;
    const sureFrom = isNearlyComplete ? SURE_FROM.nearlyCompleteList : SURE_FROM.alone;
    return keysIfNoWord(entry)
      .filter((key) => isNearlyComplete || key.length >= SHORTEST_ALONE)
      .flatMap((key) =>
        parts
          .flatMap((part) => part.near(key))
          .filter((near) =>
            isSlip(spelt(entry, key), spelt(near.part, near.key), sureFrom, style, vocabulary),
          )
          .filter((near) => !differOnPurpose(entry, near.name, spelling))
          .map((near) => ({ name: near.name, edits: distance(key, near.key) })),
      )
      .sort((a, b) => a.edits - b.edits)[0]?.name;
  }

  function misspellingsOf(known: readonly string[]): (entry: string) => number {
    const sureFrom = isNearlyComplete
      ? SURE_FROM.nearlyCompleteList
      : SURE_FROM[isLong ? 'besideRivalInLongList' : 'besideRival'];
    const rivals = known.flatMap((text, index) =>
      [...namesIn(text, style, spelling), ...shortNamesIn(text, style)].flatMap((name) =>
        aliasesOf(name, spelling).map((key) => ({ ...spelt(name, key), index, text })),
      ),
    );
    return (entry) => {
      if (rivals.length === 0) return -1;
      const typed = namesIn(entry, style, spelling).flatMap((name) =>
        keysIfNoWord(name).map((key) => spelt(name, key)),
      );
      const misspells = (rival: (typeof rivals)[number]): boolean =>
        typed.some((each) => isSlip(each, rival, sureFrom, style, vocabulary)) &&
        !differOnPurpose(entry, rival.text, spelling);
      return rivals.find(misspells)?.index ?? -1;
    };
  }

  function doubtAbout(entry: string): Doubt | undefined {
    const keys = aliasesOf(nameAndRemark(entry, style).name, spelling);
    const name = contents.otherKindOf(keys.find((key) => vocabulary.has(key)) ?? '');
    if (name !== undefined) return { kind: 'otherKind', name };
    if (vocabulary.looksLikeNoWord(entry)) return { kind: 'noWord' };
    // The list may have "Abingdon-on-Thames" only by its short name.
    const short = style === 'places' ? entry.replace(LOCATION, '') : entry;
    return isNearlyComplete && (short === entry || thingOf(short) === undefined)
      ? { kind: 'unknown' }
      : undefined;
  }

  function wellKnownFor(letter: string): string[] {
    const names = wellKnownByLetter.get(letter) ?? distinctWith(letter);
    wellKnownByLetter.set(letter, names);
    return names;
  }

  function distinctWith(letter: string): string[] {
    const seen = new Set<string | undefined>();
    return [...wellKnown]
      .filter((name) => nameWithLetter(name, letter, style, spelling) !== undefined)
      .filter((name) => !seen.has(thingOf(name)) && seen.add(thingOf(name)));
  }

  return {
    style,
    thingOf,
    hasName: (entry) => parts.some(({ things }) => things.has(entryKeyOf(entry, spelling))),
    withComma,
    isDerived,
    nearMissOf,
    misspellingsOf,
    doubtAbout,
    wellKnownFor,
    famousFor: (letter) =>
      famous.length > 0
        ? wellKnownFor(letter).filter((name) => famous.includes(name))
        : wellKnownFor(letter).slice(0, 1),
    hasNoAnswerFor(letter) {
      const initial = entryKeyOf(letter, spelling);
      const hasKey = ({ things, thingsByAlias }: NameIndex): boolean =>
        [...things.keys(), ...thingsByAlias.keys()].some((key) => key.startsWith(initial));
      return isComplete && !parts.some(hasKey);
    },
  };
}
