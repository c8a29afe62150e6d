/** GeoNames spells Russian places by the BGN/PCGN romanisation. The longer spellings come first. */
const LETTERS = new Map(
  `shch:щ zh:ж kh:х ts:ц ch:ч sh:ш ya:я ye:е yë:ё yo:ё yu:ю a:а b:б v:в g:г d:д e:е ë:ё z:з i:и k:к l:л m:м n:н o:о
  p:п r:р s:с t:т u:у f:ф y:ы ’:ь ':ь ”:ъ`
    .split(/\s+/)
    .map((pair) => [pair.slice(0, -2), pair.slice(-1)]),
);
const SPELLING = new RegExp([...LETTERS.keys()].join('|'), 'g');

/** The Russian spellings that a romanised name may stand for. There are two where "tsk" may be тск or цк. */
export function inCyrillic(name: string): string[] {
  const cyrillic = name
    .toLowerCase()
    // Some names are in their simpler English spelling.
    .replace(/sky\b/g, 'skiy')
    .replaceAll('lsk', 'l’sk')
    .replace(/(?<=^|[ -]|[aeiou])e/g, 'э')
    .replace(SPELLING, (spelling) => LETTERS.get(spelling) ?? spelling)
    .replace(/(?<=[аеёиоуыэюя])ы/g, 'й')
    .replace(/(?<=^|[ -])\p{L}/gu, (letter) => letter.toUpperCase());
  return [...new Set([cyrillic, cyrillic.replaceAll('цк', 'тск')])];
}
