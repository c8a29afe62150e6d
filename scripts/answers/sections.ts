import { readFileSync } from 'node:fs';

/** Reads a file beside this one that has `[headings]`, each followed by items parted by commas. */
export function readSections(file: string): Map<string, string[]> {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8').replace(/^#.*$/gm, '');
  return new Map(
    [...text.matchAll(/^\[(.+)\]$([^[]*)/gm)].map(([, heading = '', body = '']) => [
      heading,
      body
        .split(/[,\n]/)
        .map((item) => item.trim())
        .filter((item) => item !== ''),
    ]),
  );
}
