import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeBlock, escapeText } from '../../src/discord/views/escape.ts';
import { cleanText } from '../../src/game/text/clean.ts';
import { messyText, SEEDED } from '../support/arbitraries.ts';

test.each([
  'St. Gallen',
  'Baden-Baden',
  'Ada (2)',
  'C#',
  "Côte d'Ivoire",
  'Mission: Impossible',
  'U.S.A.',
  '3.14',
])('%s stays as it is', (text) => {
  expect(escapeText(text)).toBe(text);
});

test.each([
  ['**a** _b_ ~~c~~', String.raw`\*\*a\*\* \_b\_ \~\~c\~\~`],
  ['||a|| `b` \\', '\\|\\|a\\|\\| \\`b\\` \\\\'],
  [' # a', String.raw`\# a`],
  ['-# a', String.raw`\-# a`],
  ['>>> a', String.raw`\>>> a`],
  ['1. FC Köln', String.raw`1\. FC Köln`],
  ['a\r\n# b', 'a # b'],
  ['[a](https://example.com)', String.raw`\[a\](https\://example\.com)`],
  ['discord.gg/abc', String.raw`discord\.gg/abc`],
  ['<#1> <t:1:R> </slf end:1>', String.raw`\<#1> \<t\:1\:R> \</slf end\:1>`],
  [':dog:', String.raw`\:dog:`],
  ['@everyone <@1>', '@\u200beveryone \\<@\u200b1>'],
  ['\u202eabc', 'abc'],
])('%j is escaped', (text, escaped) => {
  expect(escapeText(text)).toBe(escaped);
});

test('escaped text is one line without live syntax, at most twice as long', () => {
  fc.assert(
    fc.property(messyText, (text) => {
      const escaped = escapeText(text);
      expect(escaped.length).toBeLessThanOrEqual(2 * text.length);
      expect(escaped.replace(/\\[^a-z0-9\s]/gi, 'x')).not.toMatch(/[\\*_~`|[<\n\r]|^[\s#>-]|@(?!\u200b)|:\//);
    }),
    SEEDED,
  );
});

test('taking the escapes away gives the text back', () => {
  fc.assert(
    fc.property(messyText.map(cleanText), (text) => {
      expect(escapeText(text).replace(/\\(.)|\u200b/g, '$1')).toBe(text);
    }),
    SEEDED,
  );
});

test('a code block keeps lines and Markdown as they are', () => {
  expect(codeBlock('js\n**a** `b`')).toBe('```\njs\n**a** `b`\n```');
});

test('no text closes a code block, and its copy cleans to the same text', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('`', '```', '\\', '\n', 'a') }), (text) => {
      const inside = codeBlock(text).slice(3, -3);
      expect(inside).not.toContain('``');
      expect(cleanText(inside)).toBe(cleanText(text));
    }),
    SEEDED,
  );
});
