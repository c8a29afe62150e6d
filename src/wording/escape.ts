export const ZERO_WIDTH_SPACE = '\u200b';

const LINE_BREAKS = /[\p{Cc}\u2028\u2029]+/gu;

const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;

const SYNTAX = new RegExp(
  [
    // Emphasis, code, spoilers, masked links, and everything in angle brackets.
    /[\\*_~`|[\]<]/,
    // Headings, subtext, quotes and lists.
    /^[#>+-]/,
    /[.)](?<=^\d+[.)])(?= |$)/,
    // URLs and :emoji:, then domains such as discord.gg, which need no scheme.
    /:(?=\S)/,
    /(?<=\S)\.(?=[a-z]{2})/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);

/**
 * Players' text as one line that Discord's Markdown shows as it is, also at the start of a line or
 * inside `** **`. At most twice as long as the input.
 */
export function escapeText(text: string): string {
  const line = text.replace(DIRECTION_CONTROLS, '').replace(LINE_BREAKS, ' ').trim();
  // Pings are found in the raw text, where a backslash does not hide them.
  return line.replace(SYNTAX, '\\$&').replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}
