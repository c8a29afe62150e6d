// Every span is bounded, so an opening bracket or quote without a partner costs constant time.
const DOUBLE_QUOTED = '["“„”«»「][^"“„”«»」\\n]{0,200}["“”«»」]';
const SINGLE_QUOTED = String.raw`['‘‚’](?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){0,200}['‘’]`;
const QUOTED = `(?:${DOUBLE_QUOTED}|${SINGLE_QUOTED}|\`[^\`\\n]{0,200}\`)`;
const BRACKETED = String.raw`[(（][^()（）\n]{0,200}[)）]|\[[^\[\]\n]{0,200}\]`;

const ENCLOSED = new RegExp(String.raw`(?<![\p{L}\p{N}])${QUOTED}(?![\p{L}\p{N}])|${BRACKETED}`, 'gu');
const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`, 'u');

/** The text at the same length, with whatever stands in brackets or quotes blanked out. */
export function hideEnclosed(text: string): string {
  return text.replace(ENCLOSED, (span) => 'X'.repeat(span.length));
}

/** Splits at a global pattern, but not inside brackets or quotes. Parts are trimmed and may be empty. */
export function splitOutside(text: string, separator: RegExp): string[] {
  return splitAt(text, [...hideEnclosed(text).matchAll(separator)]);
}

export function splitAt(text: string, separators: readonly RegExpExecArray[]): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const separator of separators) {
    parts.push(text.slice(start, separator.index).trim());
    start = separator.index + separator[0].length;
  }
  return [...parts, text.slice(start).trim()];
}

export function unquote(text: string): string {
  return WHOLLY_QUOTED.test(text) ? text.slice(1, -1).trim() : text;
}

/** Drops the given characters from the end, which `/[…]+$/` would do in quadratic time. */
export function trimEndOf(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
