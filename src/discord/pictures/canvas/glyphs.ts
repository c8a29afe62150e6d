import anyAscii from 'any-ascii';
import type { Written } from '../picture.ts';

const segmenter = new Intl.Segmenter('und', { granularity: 'grapheme' });

/** The font has a few emoji in outline, but a system that has them in colour would draw its own. */
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji_Modifier}|\p{Extended_Pictographic}\u200d/u;
/** Invisible characters, except for the zero-width non-joiner, which Persian spelling needs. */
const INVISIBLE = /(?!\u200c)[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Co}\ufffc\ufffd]/gu;

export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The text in characters that the font has. Other scripts are transliterated, other symbols left out. */
export function drawable(
  { text, otherwise, sign, isVerbatim }: Written,
  covers: (codePoint: number) => boolean,
): string {
  const isCovered = (part: string): boolean => [...part].every((char) => covers(char.codePointAt(0) ?? 0));
  const substitute = (char: string): string => {
    if (isCovered(char)) return char;
    if (isVerbatim) return /[\p{L}\p{N}]/u.test(char) ? '□' : ' ';
    const plain = char.normalize('NFKC');
    if (isCovered(plain)) return plain;
    return /[\p{L}\p{M}\p{N}\p{P}\p{Z}]/u.test(char) ? anyAscii(char).replace(/^:\w+:$/, '') : '';
  };
  const covered = graphemesOf(text.normalize('NFC'))
    .map((grapheme) => (EMOJI.test(grapheme) ? (isVerbatim ? ' ' : '') : grapheme))
    .map((grapheme) => Array.from(grapheme.replace(INVISIBLE, ''), substitute).join(''))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
  // If nothing is left of a name but the "(2)" that tells it from a like one, the name is lost too.
  const isLost = !/[^\s\p{M}\u200c]/u.test(covered === text ? covered : covered.replace(/\(\d+\)$/, ''));
  const drawn = isLost ? otherwise : covered;
  return sign ? `${sign}\u00a0${drawn}` : drawn;
}
