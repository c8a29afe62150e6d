const WINDOWS_FULL_UNICODE = 0x0003_000a;

/** Whether a TrueType font has a glyph for a code point, by its own table of characters (format 12). */
export function coverageOf(font: Buffer): (codePoint: number) => boolean {
  const table = offsets(12, 16, font.readUInt16BE(4)).find(
    (at) => font.toString('latin1', at, at + 4) === 'cmap',
  );
  if (table === undefined) throw new Error('The font has no table of characters');
  const cmap = font.subarray(font.readUInt32BE(table + 8));
  const encoding = offsets(4, 8, cmap.readUInt16BE(2)).find(
    (at) => cmap.readUInt32BE(at) === WINDOWS_FULL_UNICODE,
  );
  if (encoding === undefined) throw new Error('The font has no table for all of Unicode');
  const groups = cmap.subarray(cmap.readUInt32BE(encoding + 4));
  const ranges = offsets(16, 12, groups.readUInt32BE(12)).map((at) => ({
    first: groups.readUInt32BE(at),
    last: groups.readUInt32BE(at + 4),
  }));
  return (codePoint) => ranges.some(({ first, last }) => first <= codePoint && codePoint <= last);
}

function offsets(start: number, size: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => start + index * size);
}
