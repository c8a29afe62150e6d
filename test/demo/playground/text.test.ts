import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { slfCommand } from '../../../src/commands/slf.ts';
import { inputOf, splitLine } from '../../../src/demo/playground/page/composer/line.ts';
import { suggest } from '../../../src/demo/playground/page/composer/suggest.ts';
import { parseMarkdown } from '../../../src/demo/playground/page/markdown/blocks.ts';
import { timeText } from '../../../src/demo/playground/page/markdown/time.ts';
import { commandsIn } from '../../../src/demo/playground/view/commands.ts';
import { escapeText } from '../../../src/discord/views/escape.ts';
import { wordsIn } from '../../../src/locales/index.ts';

function outline(node): string {
  if (typeof node === 'string') return node;
  if (Array.isArray(node)) return node.map(outline).join('');
  const inner =
    node.items?.map(outline).join('|') ??
    outline(node.content ?? node.children ?? node.passages ?? node.text ?? node.id);
  return node.kind === 'paragraph' ? inner : `${node.kind}${node.level ?? node.start ?? ''}(${inner})`;
}

describe('Markdown', () => {
  it.each([
    ['## Big\n-# small\n#not', 'heading2(Big)subtext(small)#not'],
    ['**a *b*** __c__ ~~d~~ ||e|| snake_case_name', 'strong(a em(b)) u(c) s(d) spoiler(e) snake_case_name'],
    ['1. a\n1. b\n7. c\nafter', 'list1(a|b|c)after'],
    ['1\\. a\n1\\. b', '1. a\n1. b'],
    ['- a\n  - b\n- c', 'list(a\nlist(b)|c)'],
    ['> a\n> b\nc\n>>> d\ne', 'quote(a\nb)c\nquote(d\ne)'],
    ['`**a**` b```js\n# c\n```', 'code(**a**) bcode(# c)'],
    ['``` never closed', '``` never closed'],
    [
      '[a](https://a.test) [b](javascript:c) https://d.test.',
      'link(a) [b](javascript:c) link(https://d.test).',
    ],
    ['[a\\_b](https://a.test) [a 🐶](https://a.test)', 'link(a\\_b) [a 🐶](https://a.test)'],
    ['<@1> <@&4> <#2> </a b:3> \\<@1>', 'user(1) role(4) channel(2) command(/a b) <@1>'],
  ])('reads %j', (markdown, expected) => {
    expect(outline(parseMarkdown(markdown))).toBe(expected);
  });

  it('shows escaped text as it was typed', () => {
    const piece = fc.constantFrom(...'*_~`|\\<>[]()#-. a1', '```', 'https://a.test', '<#1>', '1. ', '-# ');
    const typed = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join('').trim());
    const property = fc.property(typed, (text) => {
      expect(outline(parseMarkdown(escapeText(text)))).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('tells relative times in the seat’s language', () => {
    expect(timeText(10_000, 'R', 'en-US', 0)).toBe('in 10 seconds');
    expect(timeText(0, 'R', 'de', 180_000)).toBe('vor 3 Minuten');
  });
});

describe('a typed command', () => {
  const commands = commandsIn('en-US', [slfCommand()]);
  const people = [{ id: '7', name: 'Bob' }];
  const read = (text: string) => inputOf(splitLine(text, commands), people, wordsIn('en').playground);

  it.each([
    ['  /SLF   create Rounds: 2 ', { rounds: 2 }],
    [
      '/slf create categories:Film: Title, River language:Deutsch',
      { categories: 'Film: Title, River', language: 'de' },
    ],
    ['/slf create categories:"City, River"', { categories: 'City, River' }],
    ['/slf invite players:@bob, x@bob.test @Nobody', { players: '<@7>, x@bob.test @Nobody' }],
    ['/slf kick @Bob', { player: { id: '7' } }],
    ['/slf join K7M2PQ', { id: 'K7M2PQ' }],
  ])('reads %j', (text, input) => {
    expect(read(text)).toEqual(input);
  });

  it.each([
    ['/slf create round:2', '“round:2” is not an option'],
    ['/slf create rounds:two', 'rounds takes a number'],
    ['/slf create rounds:1 rounds:2', 'given twice'],
    ['/slf create scoring:loud', 'one of: silent, table'],
    ['/slf kick', 'player needs a value'],
  ])('explains %j', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });

  it.each([
    ['/cre', '/slf create ', true],
    ['/slf create rou', '/slf create rounds:', true],
    ['/slf create scoring:t', '/slf create scoring:table ', true],
    ['/slf create scoring:table', '/slf create scoring:table ', false],
    ['/slf invite players:@Bob @b', '/slf invite players:@Bob @Bob ', true],
  ])('completes %j', (text, line, completes) => {
    expect(suggest(text, commands, people, wordsIn('de').playground)).toMatchObject({
      items: [{ line }],
      completes,
    });
  });
});
