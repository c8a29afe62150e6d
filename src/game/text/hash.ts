import { entryKeyOf, type Lettering, nameKeyOf } from './key.ts';

/** Names a text that belongs to no language, such as a pack's name. All spellings that share a key share it. */
export function hashOfText(text: string): string {
  return hashOfKey(nameKeyOf(text));
}

/** Names an entry or a category without revealing it. In Spanish, Año and Ano have different hashes. */
export function hashOfEntry(text: string, lettering: Lettering): string {
  return hashOfKey(entryKeyOf(text, lettering) || text);
}

/** FNV-1a, in base 36. */
export function hashOfKey(key: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index += 1)
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A number from 0 up to 1 that follows from a secret text, for a draw that no press brings. */
export function drawFrom(text: string): number {
  // Hashed twice, since the hashes of texts that differ in one character are alike.
  return Number.parseInt(hashOfKey(`${hashOfKey(`next ${text}`)} ${text}`), 36) / 2 ** 32;
}
