import { z } from 'zod';
import type { Channel, User } from '../world/model.ts';
import { botMay } from '../world/permissions.ts';
import { fault, snowflake } from './fields.ts';

export const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
    fault('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'A kind is either parsed or listed, not both.'),
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

export const CHANNEL_DEFAULT: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
export const INTERACTION_DEFAULT: AllowedMentions = { parse: ['users'] };

export function mentionedIds(text: string): string[] {
  return [...new Set([...text.matchAll(/<@!?(\d+)>/g)].flatMap((match) => match[1] ?? []))];
}

/**
 * A mention counts even in a code span or after a backslash, since Discord does not promise that those
 * prevent a ping.
 */
export function whoIsMentioned(text: string, allowed: AllowedMentions, channel: Channel): User[] {
  const { guild, recipient } = channel;
  const everyone = /@(everyone|here)/.test(text) && allowed.parse?.includes('everyone');
  if (guild && everyone && botMay(channel, 'MentionEveryone')) {
    return [...guild.members.values()].map((member) => member.user);
  }
  return mentionedIds(text)
    .filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id))
    .flatMap((id) => (recipient?.id === id ? recipient : (guild?.members.get(id)?.user ?? [])));
}
