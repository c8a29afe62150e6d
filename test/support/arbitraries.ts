import fc from 'fast-check';

export const SEEDED = { seed: 20_240_611, numRuns: 400 };

const AWKWARD = [
  ...' \n\r\t\0,;:|/-.*_`"\'()[]<>@#\\&=',
  ...['Animal', 'Profession', 'Film', 'Film star', 'and', 'the ', '1. ', '2. ', 'a', 'Z', 'ä', 'ß', 'İ', '7'],
  ...['\u200b', '\u200c', '\u200d', '\ufe0f', '\u202e', '\u3164', '\u2800', '\ud83d', '\udc36', '\u{e0067}'],
  ...['\u0301', '\u0308', '\u0338', '\u0344', '\u20e3', '\u3099', '\uff9e', '\u094d', '\u093c', '\u064e'],
  ...['🐶', '❤', '↔', '🏴', '🏽', 'क', 'م', 'か', '한', '\u1100', '\u1161', 'й', 'ﷺ', '，'],
];

/** Text dense in what parsers trip over, mixed with any code point. */
export const messyText = fc.string({
  unit: fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...AWKWARD) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
  ),
  maxLength: 30,
  size: 'max',
});
