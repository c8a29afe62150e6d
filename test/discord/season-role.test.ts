import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { createClient } from '../../src/discord/client/client.ts';
import { Budget } from '../../src/discord/delivery/requests/budget.ts';
import { Messenger } from '../../src/discord/delivery/requests/messenger.ts';
import { requireSeasonRole } from '../../src/discord/roles/check.ts';
import { Refused } from '../../src/game/refusal.ts';
import { refusalText } from '../../src/wording/refusal.ts';
import { fakeClock } from '../support/clock.ts';

test('a role is accepted only if it gives no power, and both the moderator and the bot could grant it', async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const server = discord.createServer();
  const channel = server.createChannel('staff');
  // As with a channel's Manage Permissions, this comes from none of her roles.
  const ada = server.addMember('Ada', { permissions: ['ManageRoles'] });
  const bots = server.addBotsOwnRole([]);
  const moderators = server.addRole('Moderator', ['ManageRoles']);
  const champion = server.addRole('Champion', ['SendMessages']);

  const { rest } = createClient({ token: discord.token, apiUrl: discord.apiUrl });
  const messenger = new Messenger(rest, createLogger('silent'), new Budget(fakeClock()));
  const caller = { scope: server.id, userId: ada.id };
  const origin = { caller, isOnServer: true, webhook: { id: discord.applicationId } };
  const verdictOn = ({ id }: { id: string }) =>
    requireSeasonRole({ messenger, outbox: { sendsMail: false } }, origin, id).then(
      () => 'accepted',
      (error) => (error instanceof Refused ? refusalText('en', error.refusal) : Promise.reject(error)),
    );

  expect(await verdictOn(server)).toContain('Discord manages it');
  expect(await verdictOn(bots)).toContain('Discord manages it');
  expect(await verdictOn(moderators)).toContain('It has permissions');
  expect(await verdictOn(champion)).toContain('You need Manage Roles');
  moderators.giveTo(ada);
  const asked = /I lack the permission Manage Roles.*permissions=(\d+)/s.exec(await verdictOn(champion));
  expect(BigInt(asked?.[1] ?? 0) & (1n << 28n)).not.toBe(0n);
  bots.setPermissions(['ManageRoles']);
  expect(await verdictOn(champion)).toBe('accepted');

  champion.moveToTop();
  expect(await verdictOn(champion)).toContain('not below your highest role');
  server.setOwner(ada);
  expect(await verdictOn(champion)).toContain('not below my highest role');
  bots.moveToTop();
  expect(await verdictOn(champion)).toBe('accepted');
  champion.allowIn(channel, 'ViewChannel');
  expect(await verdictOn(champion)).toContain(`must give no power.\n<#${channel.id}>`);
  champion.delete();
  expect(await verdictOn(champion)).toContain('no longer exists');
  expect(discord.refused).toEqual([]);
});
