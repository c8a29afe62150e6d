/** The source of a regular expression that matches any one of the words. The longest is tried first. */
export function anyOf(words: readonly string[]): string {
  const literals = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // An empty group would match everywhere, whereas `(?!)` matches nowhere.
  return literals.length > 0 ? `(?:${literals.join('|')})` : '(?!)';
}
