import { keyOf } from './key.ts';

/** Stands for a text, however it is spelt, without holding its words (FNV-1a of its key). */
export function hashOfText(text: string): string {
  const key = keyOf(text) || text;
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index += 1)
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
