import type { Guild } from '../world/model.ts';
import type { World } from '../world/world.ts';

const LINE_MARKS = /^(?:>>> |> )?(?:#{1,3} |-# )?/gm;
const NO_BREAK_SPACE = '\u00a0';
const ZERO_WIDTH =
  /[\u200B\u2060\uFEFF]|(?<!\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F)\u200D|\u200C/gu;

const BREAKS_LINK = /\p{Extended_Pictographic}|\p{Regional_Indicator}|https?\\?:\/\//u;

/** One pass from left to right, so that what is escaped or in code is never read as a mark. */
const INLINE = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /```(?:\w*\n)?(?<block>[\s\S]+?)```/u,
    /(?<ticks>``?)(?<code>[^`]+)\k<ticks>/u,
    /<@!?(?<user>\d+)>/u,
    /<@&(?<role>\d+)>/u,
    /<#(?<channel>\d+)>/u,
    /<(?<command>\/[^:<>]+):\d+>/u,
    /<t:(?<time>-?\d{1,12})(?::(?<style>[a-zA-Z]))?>/u,
    /(?<masked>\[(?<link>(?:\\.|[^\]\\])+)\]\(<?https?:\/\/[^)\s]+\))/u,
    /(?<url>https?:\/\/[^\s<]*[^\s<*_~|])/u,
    /(?<mark>\*\*|__|~~|\|\|)(?<marked>(?:\\[\s\S]|[^\\])+?)\k<mark>(?![*_])/u,
    /\*(?<starred>(?!\s)(?:\\[\s\S]|[^\\*])+)\*/u,
    /(?<![\p{L}\p{N}])_(?<slanted>(?:\\[\s\S]|[^\\_])+)_(?![\p{L}\p{N}])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Markdown as a reader sees it. Relative times are counted from `at`. */
export function plainText(markdown: string, world: World, guild: Guild | undefined, at: number): string {
  const draw = (found: Partial<Record<string, string>>): string => {
    const { user, role, channel, time } = found;
    if (user) return `@${guild?.members.get(user)?.nick ?? world.users.get(user)?.name ?? 'unknown-user'}`;
    if (role)
      return `@${role === guild?.id ? 'everyone' : (guild?.roles.find(({ id }) => id === role)?.name ?? 'unknown-role')}`;
    if (channel) return `#${world.channels.get(channel)?.name ?? 'unknown'}`;
    if (time) return drawTime(Number(time) * 1000, found.style, at);
    // As reported, a link's label shows its backslashes, and an emoji or an address in it leaves the link as typed.
    if (found.link)
      return BREAKS_LINK.test(found.link)
        ? (found.masked ?? '')
        : inline(found.link.replaceAll('\\', '\\\\'));
    const literal = found.escaped ?? found.block ?? found.code ?? found.command ?? found.url;
    return literal ?? inline(found.marked ?? found.starred ?? found.slanted ?? '');
  };
  const inline = (text: string): string => text.replace(INLINE, (...match) => draw(match.at(-1)));
  return inline(markdown.replace(LINE_MARKS, '')).replace(ZERO_WIDTH, '').replaceAll(NO_BREAK_SPACE, ' ');
}

const RELATIVE = new Intl.RelativeTimeFormat('en');

function drawTime(time: number, style: string | undefined, at: number): string {
  if (style !== 'R') return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
  const seconds = Math.round((time - at) / 1000);
  if (Math.abs(seconds) < 60) return RELATIVE.format(seconds, 'second');
  if (Math.abs(seconds) < 3600) return RELATIVE.format(Math.round(seconds / 60), 'minute');
  return RELATIVE.format(Math.round(seconds / 3600), 'hour');
}
