export type Style = 'strong' | 'em' | 'u' | 's' | 'spoiler';

export type Inline =
  | string
  | { kind: Style; children: Inline[] }
  | { kind: 'link'; url: string; children: Inline[] }
  | { kind: 'code' | 'command'; text: string }
  | { kind: 'user' | 'role' | 'channel'; id: string }
  | { kind: 'time'; at: number; style: string };

const STYLES: Partial<Record<string, Style>> = { '**': 'strong', __: 'u', '~~': 's', '||': 'spoiler' };

const BREAKS_LINK = /\p{Extended_Pictographic}|\p{Regional_Indicator}|https?\\?:\/\//u;

/** One pass from left to right, so that what is escaped or in code is never read as a mark. */
const TOKEN = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /(?<ticks>``?)(?<code>[^`]|[^`].*?[^`])\k<ticks>(?!`)/u,
    /<@!?(?<user>\d+)>/u,
    /<@&(?<role>\d+)>/u,
    /<#(?<channel>\d+)>/u,
    /<(?<command>\/[^:<>]+):\d+>/u,
    /<t:(?<time>-?\d{1,12})(?::(?<format>[tTdDfFsSR]))?>/u,
    /\[(?<label>(?:\\.|[^[\]\\])+)\]\(<?(?<target>https?:\/\/[^)\s>]+)>?\)/u,
    /<(?<quiet>https?:\/\/[^\s<>]+)>/u,
    /(?<url>https?:\/\/[^\s<]*[^\s<.,:;"')\]*_~|])/u,
    /(?<mark>\*\*|__)(?<marked>(?:\\.|[^\\])+?)\k<mark>(?![*_])/u,
    /(?<pair>~~|\|\|)(?<paired>(?:\\.|[^\\])+?)\k<pair>/u,
    /\*(?<starred>(?!\s)(?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/u,
    /(?<![\p{L}\p{N}])_(?<slanted>(?:\\.|__|[^\\_])+?)_(?![\p{L}\p{N}_])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gsu',
);

export function parseInline(text: string): Inline[] {
  const parts: Inline[] = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    parts.push(text.slice(end, match.index), tokenOf(match.groups ?? {}));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

function tokenOf(found: Partial<Record<string, string>>): Inline {
  const { escaped, code, user, role, channel, command, time, format = 'f', label, target } = found;
  if (escaped) return escaped;
  if (code) return { kind: 'code', text: code };
  if (user) return { kind: 'user', id: user };
  if (role) return { kind: 'role', id: role };
  if (channel) return { kind: 'channel', id: channel };
  if (command) return { kind: 'command', text: command };
  if (time) return { kind: 'time', at: Number(time) * 1000, style: format };
  // As reported, a link's label shows its backslashes, and an emoji or an address in it leaves the link as typed.
  if (label && BREAKS_LINK.test(label)) return `[${label}](${target})`;
  if (label && target)
    return { kind: 'link', url: target, children: parseInline(label.replaceAll('\\', '\\\\')) };
  const url = found.quiet ?? found.url;
  if (url) return { kind: 'link', url, children: [url] };
  const inner = found.marked ?? found.paired ?? found.starred ?? found.slanted ?? '';
  return { kind: STYLES[found.mark ?? found.pair ?? ''] ?? 'em', children: parseInline(inner) };
}
