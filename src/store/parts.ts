// A large game's state is stored with its long lists cut into parts, each a row of `game_parts`, so that a save can
// leave most of them alone. Nothing here knows a field of the game.
import { z } from 'zod';

/** Items of long lists, by the list's path and the part's number, such as `stage.round.sheets/3`. */
export type Parts = ReadonlyMap<string, readonly unknown[]>;

export const NO_PARTS: Parts = new Map();

/** Stored parts are recognised by their names, so other sizes need a new format. */
const OBJECTS_PER_PART = 8;
const VALUES_PER_PART = 64;
/** Shorter lists stay where they are. Those by category are among them, and the lists inside them are cut instead. */
const FEWEST_PARTS = 3;

/** What stands in the state in place of a list that was cut. */
const placeholder = z.strictObject({ inParts: z.int().positive() });

/** Returns `json` with a placeholder for each long list, and the parts of those lists. */
export function cut(json: object): { rest: object; parts: Parts } {
  const parts = new Map<string, unknown[]>();
  const withoutLongLists = (value: object, path: string): object => {
    const items: unknown[] = Array.isArray(value) ? value : [];
    const size = isObject(items[0]) ? OBJECTS_PER_PART : VALUES_PER_PART;
    const count = Math.ceil(items.length / size);
    if (count < FEWEST_PARTS) return mapInner(value, path, withoutLongLists);
    for (let part = 0; part < count; part += 1)
      parts.set(`${path}/${part}`, items.slice(part * size, (part + 1) * size));
    return { inParts: count } satisfies z.infer<typeof placeholder>;
  };
  return { rest: withoutLongLists(json, ''), parts };
}

/** Undoes `cut`. Throws if a part is missing. */
export function joined(rest: object, parts: Parts, path = ''): object {
  if (!('inParts' in rest)) return mapInner(rest, path, (inner, at) => joined(inner, parts, at));
  return Array.from({ length: placeholder.parse(rest).inParts }, (_, part) => {
    const items = parts.get(`${path}/${part}`);
    if (!items) throw new Error(`Part ${part} of ${path} is missing`);
    return items;
  }).flat();
}

/** The rules keep every object that they do not change, so items are compared by identity. */
export function changesBetween(
  before: Parts,
  after: Parts,
): { changed: { name: string; items: readonly unknown[] }[]; removed: string[] } {
  const changed = [];
  for (const [name, items] of after) {
    const stored = before.get(name);
    const isSame = stored?.length === items.length && stored.every((item, index) => item === items[index]);
    if (!isSame) changed.push({ name, items });
  }
  return { changed, removed: [...before.keys()].filter((name) => !after.has(name)) };
}

/** Copies an object or a list, with `change` applied to the objects and lists directly inside it. */
function mapInner(value: object, path: string, change: (inner: object, path: string) => object): object {
  const changed = (inner: unknown, key: string | number): unknown =>
    isObject(inner) ? change(inner, path === '' ? `${key}` : `${path}.${key}`) : inner;
  return Array.isArray(value)
    ? value.map(changed)
    : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, changed(inner, key)]));
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
