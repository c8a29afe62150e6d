import { ZERO_WIDTH_SPACE } from '../../wording/escape.ts';

export { escapeText } from '../../wording/escape.ts';

const FENCE = '```';

/**
 * Text to be copied. Nothing escapes a backtick in a code block, so neighbouring ones are parted by a zero-width
 * space. One that stands there already gets another, so that `textOfCodeBlock` can tell the two apart.
 */
export function codeBlock(text: string): string {
  return `${FENCE}\n${text.replace(/`(?=[`\u200b])/g, `\`${ZERO_WIDTH_SPACE}`)}\n${FENCE}`;
}

export function textOfCodeBlock(block: string): string {
  return block.slice(FENCE.length + 1, -FENCE.length - 1).replaceAll(`\`${ZERO_WIDTH_SPACE}`, '`');
}
