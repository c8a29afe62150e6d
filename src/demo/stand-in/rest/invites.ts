import { createHash } from 'node:crypto';
import { z } from 'zod';
import { parseBody, Refusal } from '../rules/refusal.ts';
import type { Channel, Invite } from '../world/model.ts';
import { invitePayload, type Json } from '../world/payloads.ts';
import { botMay } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { visibleChannel } from './channels.ts';
import { type Call, type Route, route } from './route.ts';

const inviteBody = z.object({
  max_age: z.int().min(0).max(604_800).nullish(),
  max_uses: z.int().min(0).max(100).nullish(),
  temporary: z.boolean().nullish(),
  unique: z.boolean().nullish(),
});

type InviteLimits = Pick<Invite, 'maxAge' | 'maxUses' | 'temporary'>;

export const inviteRoutes: readonly Route[] = [route('POST', '/channels/{channel_id}/invites', createInvite)];

function createInvite(call: Call): Json {
  const { world } = call;
  const channel = visibleChannel(call);
  if (channel.parent) throw new Refusal('unknownChannel');
  if (!botMay(channel, 'CreateInstantInvite')) throw new Refusal('missingPermissions');
  const { max_age, max_uses, temporary, unique } = parseBody(inviteBody, call.body);
  const terms = { maxAge: max_age ?? 86_400, maxUses: max_uses ?? 0, temporary: temporary ?? false };
  const similar = unique ? undefined : world.liveInvites(channel).find((each) => hasLimits(each, terms));
  return invitePayload(world, channel, similar ?? addInvite(world, channel, terms));
}

function hasLimits(invite: Invite, { maxAge, maxUses, temporary }: InviteLimits): boolean {
  return invite.maxAge === maxAge && invite.maxUses === maxUses && invite.temporary === temporary;
}

function addInvite(world: World, channel: Channel, terms: InviteLimits): Invite {
  const code = createHash('sha256').update(world.ids.next()).digest('hex').slice(0, 10);
  const createdAt = world.now();
  const expiresAt = terms.maxAge === 0 ? undefined : createdAt + terms.maxAge * 1000;
  const invite = { ...terms, code, createdAt, expiresAt };
  channel.invites.push(invite);
  return invite;
}
