import { type Inline, parseInline } from './inline.ts';

export type MarkdownBlock =
  | { kind: 'paragraph' | 'subtext'; content: Inline[] }
  | { kind: 'heading'; level: number; content: Inline[] }
  | { kind: 'code'; text: string }
  | { kind: 'quote'; passages: MarkdownBlock[] }
  /** A numbered list counts on from `start`, whatever numbers its other items were written with. */
  | { kind: 'list'; start: number | undefined; items: MarkdownBlock[][] };

type Rule = [pattern: RegExp, read: (first: string, second: string) => MarkdownBlock];

const ITEM = /^(?:[-*]|(\d{1,9})\.) +/;

/** The first rule that matches at the start of the remaining text is used. */
const RULES: Rule[] = [
  [/^```(?:[\w+-]*\n)?(.+?)\n?```\n?/s, (text) => ({ kind: 'code', text })],
  [/^>>> (.*)/s, (text) => ({ kind: 'quote', passages: parseMarkdown(text) })],
  [/^((?:> .*\n?)+)/, (text) => ({ kind: 'quote', passages: parseMarkdown(text.replace(/^> /gm, '')) })],
  [
    /^(#{1,3}) +(\S.*)\n*/,
    (marks, text) => ({ kind: 'heading', level: marks.length, content: parseInline(text) }),
  ],
  [/^-# +(\S.*)\n?/, (text) => ({ kind: 'subtext', content: parseInline(text) })],
  [/^((?:[-*]|\d{1,9}\.) +\S.*\n?(?:(?:[-*]|\d{1,9}\.)? +\S.*\n?)*)/, listOf],
];

const PARAGRAPH_END = /\n(?=```|>>> |> |#{1,3} +\S|-# +\S|(?:[-*]|\d{1,9}\.) +\S)|(?<!\\)(?=```.+?```)/gs;

/** Parses Discord's Markdown, which keeps every line break and has no tables, images or HTML. */
export function parseMarkdown(markdown: string): MarkdownBlock[] {
  const passages: MarkdownBlock[] = [];
  let rest = markdown.trim();
  while (rest) {
    const [passage, length] = firstBlock(rest);
    passages.push(passage);
    rest = rest.slice(length);
  }
  return passages;
}

function firstBlock(text: string): [MarkdownBlock, number] {
  for (const [pattern, read] of RULES) {
    const match = pattern.exec(text);
    if (match) return [read(match[1] ?? '', match[2] ?? ''), match[0].length];
  }
  const end = [...text.matchAll(PARAGRAPH_END)].find((match) => match.index + match[0].length > 0);
  const length = end ? end.index + end[0].length : text.length;
  return [{ kind: 'paragraph', content: parseInline(text.slice(0, length)) }, length];
}

function listOf(text: string): MarkdownBlock {
  const first = ITEM.exec(text)?.[1];
  const items = text.split(/\n(?=\S)/).map((item) => {
    const indent = /\n( +)/.exec(item)?.[1] ?? '';
    return parseMarkdown(item.replace(ITEM, '').replaceAll(`\n${indent}`, '\n'));
  });
  return { kind: 'list', start: first === undefined ? undefined : Number(first), items };
}
