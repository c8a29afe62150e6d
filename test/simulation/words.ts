import type { Random } from './random.ts';

/** A day strikes what looks like no word, so its entries can be spoken. Their letter tells which day they are from. */
const LISTED = ['arosalind', 'atulipane'];
const UNLISTED = [
  ['ellamorina', 'ellanterson', 'ellabandine', 'ellacorister', 'ellapentary'],
  ['ondermantle', 'onderbasket', 'onderling'],
];

/** Other entries are made-up words that name their game, round and category, so that a leak can be traced. */
const TRACEABLE = /(?:\b(?:the|der) )?[a-z]zq[a-z0-9]{6}r\d+c\d+v\d+(?:[ -]?(?:of ?)?[a-z]yq\b)?/;
const WORD = new RegExp(`${TRACEABLE.source}|[a-z](?:${[...LISTED, ...UNLISTED.flat()].join('|')})`, 'gi');
const ARTICLES = { en: 'the', de: 'der' };

/** In place of a game's ID, in the words that come up in game after game and so meet precedents. */
const COMMON = 'common';

export const ADDRESS = 'guest@example.org';

export interface Prompt {
  game: string;
  round: number;
  letter: string;
  language: keyof typeof ARTICLES;
  /** The share of common words. */
  habit: number;
  /** Left to chance unless set. */
  isCareful?: boolean;
  /** Only on a day: for each category, the words that its list knows. */
  listed?: string[][];
}

/** Few words to choose from, so that players often agree. A careful player fills the whole sheet. */
export function inventSheet(random: Random, prompt: Prompt, categories: number) {
  const isCareful = prompt.isCareful ?? random.chance(0.5);
  return Array.from({ length: categories }, (_, category) => {
    if (!isCareful && random.chance(0.25))
      return random.pick([
        '',
        '',
        '',
        '???',
        '🦊',
        prompt.letter,
        prompt.letter + prompt.letter.toLowerCase().repeat(3),
      ]);
    const initial = !isCareful && random.chance(0.2) ? 'X' : prompt.letter;
    const listed = prompt.listed?.[category] ?? [];
    if (listed.length > 0 && random.chance(0.4)) return random.pick(listed);
    if (prompt.listed) return initial + random.pick(UNLISTED[category % 2]);
    const variant = random.int(0, random.pick([1, 3, 30]));
    const word = random.chance(prompt.habit)
      ? `${initial}zq${COMMON}r0c0v${variant % 2}`
      : `${initial}zq${prompt.game.toLowerCase()}r${prompt.round}c${category}v${variant}`;
    return random.pick([
      word,
      word,
      word.toUpperCase(),
      `${ARTICLES[prompt.language]} ${word}`,
      `${word} ${'*_`|~>@'.repeat(4)}`,
      // Most of these are alliterations. The first three have one key, and so stand on one line.
      word + random.pick([' #yq', '-#yq', '#yq', ' of #yq', ' Xyq']).replace('#', prompt.letter),
    ]);
  });
}

/** What the list of the first category of the simulation's pack knows. */
export function listedWords(letter: string) {
  return LISTED.map((ending) => letter + ending);
}

/** Enough of the real key for these words. */
export function plainKey(text: string) {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

/** The key without its article. */
export function bareKey(key: string) {
  return key.replace(/^(the|der)/, '');
}

/** The keys of all entries in a text or its JSON, those in links included. */
export function keysIn(text: string) {
  return (text.replaceAll('%20', ' ').replaceAll('\\n', '\n').match(WORD) ?? []).map(plainKey);
}

export function keysOfForm({ fields, box }: { fields: string[]; box: string }) {
  return keysIn([...fields, box].join('\n'));
}
