export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** Printable ASCII and the accented Latin and the Russian letters, among which there is nothing to clean. */
const PLAIN = /^[ -~À-ſА-яЁё]*$/;

/** Characters that draw as a gap without being white space to Unicode, and those that are. */
const BLANK = /[\p{White_Space}\u2800\u3164\uffa0\u{1d159}]/gu;

/** Tag characters are invisible text anywhere but in the flags of England, Scotland and Wales. */
const REGION_FLAG =
  '\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}';
const JOINER = String.raw`(?:\u200c|\u200d)`;
const SELECTOR = String.raw`(?:\ufe0e|\ufe0f)`;
const INVISIBLE = new RegExp(
  String.raw`(${REGION_FLAG}|${JOINER}|${SELECTOR})|[\p{Cc}\p{Cf}\p{Cs}\p{DI}\p{NChar}\ufffc]`,
  'gu',
);

const JOINING_SCRIPT = `[${'Arab Syrc Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr'
  .split(' ')
  .map((script) => String.raw`\p{scx=${script}}`)
  .join('')}]`;
const NEEDED_JOINERS = [
  String.raw`(?<=\p{ExtPict})${SELECTOR}`,
  String.raw`(?<=[#*0-9])\ufe0f(?=\u20e3)`,
  String.raw`(?<=\p{ExtPict}(?:\ufe0f|\p{EMod})?)\u200d(?=\p{ExtPict})`,
  String.raw`(?<=(?=\p{L})${JOINING_SCRIPT})${JOINER}(?=${JOINING_SCRIPT})`,
  String.raw`(?<=(?=\p{M})(?![\u0300-\u036f])${JOINING_SCRIPT})${JOINER}(?!\p{M}|${JOINER})`,
];
const STRAY_JOINER = new RegExp(`(${NEEDED_JOINERS.join('|')})|${JOINER}|${SELECTOR}`, 'gu');

/** Burmese stacks up to six marks on a letter, polytonic Greek three of the accents that all scripts share. */
const MAX_MARKS = 6;
const MAX_ACCENTS = 3;
const MARK_STACK = /[\p{M}\uff9e\uff9f]{4,}/gu;
const ACCENT = /\p{sc=Inherited}/u;

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });

/** One visible line of what a player typed or pasted. Cleaning it again changes nothing. */
export function cleanText(raw: string): string {
  let text = raw;
  if (!PLAIN.test(text)) {
    // Dropping a character gives its neighbours a new context. This settles within a few passes.
    for (let before = ''; text !== before; ) {
      before = text;
      text = dropUnseen(text);
    }
  }
  return text.replace(/ {2,}/g, ' ').trim();
}

/** Like `cleanText`, but line breaks stay, as `\n`. */
export function cleanLines(raw: string): string {
  return linesOf(raw).join('\n').trim();
}

/** Every line, cleaned, blank ones included. */
export function linesOf(raw: string): string[] {
  return raw.split(LINE_BREAK).map(cleanText);
}

/** The length in code points. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Shortens with an ellipsis, between graphemes unless the first one alone is too long. */
export function clip(text: string, maxUtf16Units: number): string {
  if (text.length <= maxUtf16Units) return text;
  if (maxUtf16Units < 1) return '';
  const room = maxUtf16Units - 1;
  const boundary = graphemes.segment(text).containing(room)?.index ?? 0;
  const splitsPair = (text.codePointAt(room - 1) ?? 0) > 0xffff;
  const end = boundary > 0 ? boundary : room - Number(splitsPair);
  return `${text.slice(0, end).trimEnd()}…`;
}

/** Like `clip`, but leaves out a word that would be cut, unless that costs more than half the room. */
export function clipAtWord(text: string, maxUtf16Units: number): string {
  if (text.length <= maxUtf16Units) return text;
  const space = text.lastIndexOf(' ', maxUtf16Units - 2);
  return space < maxUtf16Units / 2 ? clip(text, maxUtf16Units) : `${text.slice(0, space)} …`;
}

function dropUnseen(text: string): string {
  const visible = text.replace(BLANK, ' ').replace(INVISIBLE, '$1').replace(STRAY_JOINER, '$1');
  // Normalising sorts each stack of marks in quadratic time, so stacks are cut before it too.
  return capMarks(capMarks(visible).normalize('NFD')).normalize('NFC');
}

function capMarks(text: string): string {
  return text.replace(MARK_STACK, (stack) => {
    let accents = 0;
    return [...stack]
      .slice(0, MAX_MARKS)
      .filter((mark) => !ACCENT.test(mark) || ++accents <= MAX_ACCENTS)
      .join('');
  });
}
