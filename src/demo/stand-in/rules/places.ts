import type { Channel, Interaction, MessageContent, User } from '../world/model.ts';
import { botMay } from '../world/permissions.ts';
import { textsOf } from './messages.ts';
import { Refusal } from './refusal.ts';

const WORD_CHARACTER = '[\\p{L}\\p{N}]';

/** An interaction through a person's own installation also reaches places where the bot is not. */
export function checkReachable({ guild, people, deleted }: Channel, by?: Interaction): void {
  if (deleted) throw new Refusal('unknownChannel');
  const isForeign = people !== undefined || (guild?.botRemoved && !guild.commandsOnly);
  if (isForeign && !by?.installs.user) throw new Refusal('missingAccess');
  if (guild?.unavailable) throw new Refusal('unavailable');
}

export function sharesServerWithBot({ guilds }: User): boolean {
  return [...guilds].some((guild) => !guild.botRemoved);
}

/** Refuses a public message that may not be written in this channel, whichever route it came by. */
export function checkPublicWrite(channel: Channel, content: MessageContent, write: 'post' | 'edit'): void {
  if (channel.archived && write === 'edit') throw new Refusal('threadArchived');
  if (channel.locked && !botMay(channel, 'ManageThreads')) throw new Refusal('threadLocked');
  const blocked = channel.guild?.blockedWords ?? [];
  if (blocked.length === 0) return;
  const text = [...textsOf(content), ...stringsIn(content.embeds)].join('\n');
  if (blocked.some((word) => word.test(text))) throw new Refusal('blockedByAutoMod');
}

/** An AutoMod keyword matches whole words, ignoring case. With a `*` at one end, the word may go on there. */
export function keywordPattern(keyword: string): RegExp {
  const word = keyword.replace(/^\*|\*$/g, '').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (!word.trim()) throw new Error(`The keyword "${keyword}" has no word in it.`);
  const before = keyword.startsWith('*') ? '' : `(?<!${WORD_CHARACTER})`;
  const after = keyword.endsWith('*') ? '' : `(?!${WORD_CHARACTER})`;
  return new RegExp(before + word + after, 'iu');
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}
