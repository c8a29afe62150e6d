import { PermissionFlagsBits } from 'discord.js';
import type { Outbox } from '../../app/mail/outbox.ts';
import { refuse } from '../../game/refusal.ts';
import type { RoleTrouble } from '../../game/season.ts';
import { inviteUrl } from '../client/client.ts';
import type { Messenger } from '../delivery/requests/messenger.ts';
import type { Role, ServerRoles } from '../delivery/requests/roles.ts';
import type { Origin } from '../origin.ts';

const MAY_GRANT = PermissionFlagsBits.ManageRoles | PermissionFlagsBits.Administrator;

/** Refuses a role that gives power, or that the caller or the bot could not grant. */
export async function requireSeasonRole(
  { messenger, outbox }: { messenger: Messenger; outbox: Outbox },
  { caller, botIsAbsent, isOnServer, webhook }: Origin,
  roleId: string,
): Promise<void> {
  const unfit = (trouble: RoleTrouble, more = {}): never =>
    refuse({ code: 'unfitRole', trouble, roleId, ...more });
  if (botIsAbsent || !isOnServer) return unfit('botAbsent');
  const [server, own] = await Promise.all([
    messenger.roles.ofServer(caller.scope),
    messenger.roles.ofMember(caller.scope, caller.userId),
  ]);
  if (server.trouble) return unfit(server.trouble);
  if (own.trouble) return unfit('callerMayNot');
  const isOwner = server.value.owner_id === caller.userId;
  const trouble = troubleWith(server.value, roleId, isOwner ? undefined : own.value);
  if (trouble === 'opensChannel') unfit(trouble, { venueId: channelOpenedBy(server.value, roleId) });
  if (trouble === 'botMayNot')
    unfit(trouble, { link: inviteUrl(webhook.id, { sendsMail: outbox.sendsMail, givesRoles: true }) });
  if (trouble) unfit(trouble);
}

/** With the roles of somebody who asks for it, they must be able to grant it too. */
export function troubleWith(
  server: ServerRoles,
  roleId: string,
  callerRoleIds?: string[],
): RoleTrouble | undefined {
  const role = server.roles.find(({ id }) => id === roleId);
  if (!role) return 'roleGone';
  if (role.managed || role.id === server.id) return 'notAssignable';
  // What @everyone may do already is no power, and a role that is made as a copy of it has all that.
  if ((role.permissions & ~permissionsOf(rolesAmong(server, []))) !== 0n) return 'hasPermissions';
  if (channelOpenedBy(server, roleId)) return 'opensChannel';
  // The interaction's own permissions would not do, since a channel's Manage Permissions has the same bit.
  const callers = callerRoleIds && rolesAmong(server, callerRoleIds);
  if (callers && !(permissionsOf(callers) & MAY_GRANT)) return 'callerMayNot';
  if (callers && !outranks(callers, role)) return 'aboveCaller';
  const bots = rolesAmong(server, server.botRoleIds);
  if (!(permissionsOf(bots) & MAY_GRANT)) return 'botMayNot';
  return outranks(bots, role) ? undefined : 'aboveBot';
}

function channelOpenedBy({ channels }: ServerRoles, roleId: string): string | undefined {
  return channels.find((channel) =>
    channel.permission_overwrites?.some(({ id, allow }) => id === roleId && allow !== 0n),
  )?.id;
}

/** Everybody also has @everyone, whose id is the server's. */
function rolesAmong(server: ServerRoles, ids: readonly string[]): Role[] {
  return server.roles.filter(({ id }) => id === server.id || ids.includes(id));
}

function permissionsOf(roles: readonly Role[]): bigint {
  return roles.reduce((all, { permissions }) => all | permissions, 0n);
}

/** Of two roles in the same position, the older is the higher. */
function outranks(held: readonly Role[], role: Role): boolean {
  return held.some(({ id, position }) =>
    position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position,
  );
}
