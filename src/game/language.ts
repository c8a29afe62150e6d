/** The code of a language. Which ones exist is not the game's concern: it is handed their rules. */
export type Language = string;

export type RulesOf = (language: Language) => LanguageRules;

/** All that playing in one language changes. */
export interface LanguageRules extends Spelling {
  /** The capitals that "all letters" stands for, in the order that a range such as A-M follows. */
  alphabet: readonly string[];
  defaultLetters: readonly string[];
  /** By id, in the order of their menu. `classic` has the categories of a game for which none were chosen. */
  packs: Readonly<Record<string, Pack>> & { classic: Pack };
  typed: TypedWords;
}

/** What decides whether an entry has the right letter, and whether two entries are the same. */
export interface Spelling {
  /** Small letters that count as letters of their own. The marks on other letters are ignored. */
  ownLetters: readonly string[];
  /** Whether ä, ö and ü are the same as ae, oe and ue. Otherwise they are a, o and u. */
  spellsOutUmlauts: boolean;
  /**
   * With one of these in front, an entry counts for the article's letter and for the next word's. An elided
   * one ends in a plain apostrophe.
   */
  articles: readonly string[];
  /** They only name the kind of thing, as in "River Thames", and are passed over like articles. */
  kindWords: readonly string[];
  /** Each group holds the ways to write one word, in small letters and without full stops: Saint, St., Sankt. */
  sameWords: readonly (readonly [string, ...string[]])[];
  /** Parts of a word that have two accepted spellings, each with the one that stands for both: "gr[ae]y>gray". */
  sameSpellings: readonly string[];
  /** What people confuse when they spell by ear, in the same form and in this order. `soundOf` adds the usual ones. */
  soundAlikes: readonly string[];
  /** How the ending of a key may change in the plural: "y>ies" makes "ponies" of "pony", and ">s" adds an s. */
  plurals: readonly string[];
  /** The same for the feminine form. */
  feminines: readonly string[];
  /** Pairs of different words that the rules above would take for one: "new/news". */
  lookAlikes: readonly string[];
  /** The numbers from one to thirteen, in small letters. */
  numberWords: readonly string[];
  /** Small words between the words of a name, which an alliteration passes over: "Bank of Boston". */
  linkingWords: readonly string[];
}

export interface Pack {
  name: string;
  /** Names by id. Where two languages use the same id, the names are translations of each other. */
  categories: Readonly<Record<string, string>>;
}

/** The words that are understood in typed settings. Case does not matter, except in `phraseWords`. */
export interface TypedWords {
  /** Joins the last two letters or categories of a list. */
  and: string[];
  /** Leaves letters out: "A-Z without Q". */
  not: string[];
  /** May stand before one of `not`: "A-Z but not Q". */
  but: string[];
  /** Leaves letters out, and never follows one of `but`: "all except Q". */
  except: string[];
  allLetters: string[];
  /** May stand before a range: "from A to M". */
  from: string[];
  /** Makes a range: "A to M". */
  to: string[];
  /** The heading of a pasted list: "Categories: City, River". */
  categories: string[];
  /** Common categories. Spaces, a slash or an "and" split a list only between these. */
  categoryNames: string[];
  /** Small words that join their neighbours into one category: "Things in a kitchen". */
  phraseWords: string[];
  /** Regular expressions for the keys of categories that their "and" does not split: "Food and Drink". */
  setPhrases: string[];
  /** Turns a time limit off. */
  noLimit: string[];
  /** How the names of these two units begin. */
  seconds: string[];
  minutes: string[];
  /** How the name of the surprise pack begins. */
  surprise: string[];
  /** May be joined to the "ID" of a pasted game ID: "GameID: K7M2PQ". */
  game: string[];
}

export function mergeTypedWords(...languages: TypedWords[]): TypedWords {
  const merged = (kind: keyof TypedWords): string[] => [
    ...new Set(languages.flatMap((words) => words[kind])),
  ];
  return {
    and: merged('and'),
    not: merged('not'),
    but: merged('but'),
    except: merged('except'),
    allLetters: merged('allLetters'),
    from: merged('from'),
    to: merged('to'),
    categoryNames: merged('categoryNames'),
    categories: merged('categories'),
    phraseWords: merged('phraseWords'),
    setPhrases: merged('setPhrases'),
    noLimit: merged('noLimit'),
    seconds: merged('seconds'),
    minutes: merged('minutes'),
    surprise: merged('surprise'),
    game: merged('game'),
  };
}
