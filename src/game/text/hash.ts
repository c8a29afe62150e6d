import { keyOf } from './key.ts';

/** Names a text without revealing it. All spellings that share a key share the hash. */
export function hashOfText(text: string): string {
  return hashOfKey(keyOf(text) || text);
}

/** FNV-1a, in base 36. */
export function hashOfKey(key: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index += 1)
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
