import { z } from 'zod';
import type { Channel, Interaction, User } from '../world/model.ts';
import { appMay } from '../world/permissions.ts';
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

const CHANNEL_DEFAULT: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
const INTERACTION_DEFAULT: AllowedMentions = { parse: ['users'] };

export function mentionedIds(text: string): string[] {
  return [...new Set([...text.matchAll(/<@!?(\d+)>/g)].flatMap((match) => match[1] ?? []))];
}

/**
 * A mention counts even in a code span or after a backslash, since Discord does not promise that those
 * prevent a ping.
 */
export function whoIsMentioned(
  text: string,
  asked: AllowedMentions | null | undefined,
  channel: Channel,
  by: Interaction | undefined,
): User[] {
  const { guild, recipient, people = [] } = channel;
  const allowed = asked ?? (by ? INTERACTION_DEFAULT : CHANNEL_DEFAULT);
  const everyone = /@(everyone|here)/.test(text) && allowed.parse?.includes('everyone');
  if (!recipient && everyone && appMay(channel, by, 'MentionEveryone')) {
    return guild ? [...guild.members.values()].map((member) => member.user) : [...people];
  }
  return mentionedIds(text)
    .filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id))
    .flatMap(
      (id) => guild?.members.get(id)?.user ?? [recipient, ...people].find((each) => each?.id === id) ?? [],
    );
}
