/** The layout is the player's own choice, so all of them count in every language. */
const LAYOUTS = [
  'qwertyuiop asdfghjklñ zxcvbnm',
  'qwertzuiop asdfghjkl yxcvbnm',
  'azertyuiop qsdfghjklm wxcvbn',
  'йцукенгшщзхъ фывапролджэ ячсмитьбю',
];
/** Words have runs of up to four neighbouring keys, as "liberty" does. */
const LONGEST_RUN = 4;

const RUN = new RegExp(
  LAYOUTS.flatMap((layout) => [...layout].map((_, at) => layout.slice(at, at + LONGEST_RUN + 1)))
    .filter((run) => run.length > LONGEST_RUN && !run.includes(' '))
    .join('|'),
);
const NEIGHBOURS = new Set(LAYOUTS.flatMap((layout) => neighboursIn(layout.split(' '))));

/** Each row lies a little to the right of the one above it. */
function neighboursIn(rows: readonly string[]): string[] {
  return rows.flatMap((row, at) =>
    [...row].flatMap((key, place) => {
      const below = rows[at + 1]?.slice(Math.max(place - 1, 0), place + 1) ?? '';
      return [...(row.charAt(place + 1) + below)].flatMap((other) => [key + other, other + key]);
    }),
  );
}

export function areNeighbours(key: string, other: string): boolean {
  return NEIGHBOURS.has(key + other);
}

/** A finger that is drawn along a row, as in "qwerty", can leave something that reads like a word. */
export function hasRunOfKeys(word: string): boolean {
  return RUN.test(word);
}

/** Whether at least three letters follow the first, and all of them lie next to each other, as in "Mtrer". */
export function staysOnNeighbours(word: string): boolean {
  const rest = [...word.slice(1)];
  return rest.length > 2 && rest.every((key, at) => at === 0 || areNeighbours(rest[at - 1] ?? '', key));
}
