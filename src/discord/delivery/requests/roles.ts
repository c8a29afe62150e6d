import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { z } from 'zod';
import type { RoleTrouble } from '../../../game/season.ts';
import type { Budget } from './budget.ts';

const bits = z.string().regex(/^\d+$/).transform(BigInt);
const role = z.object({ id: z.string(), position: z.int(), permissions: bits, managed: z.boolean() });
const server = z.object({ id: z.string(), owner_id: z.string(), roles: z.array(role) });
const channel = z.object({
  id: z.string(),
  permission_overwrites: z.array(z.object({ id: z.string(), allow: bits })).nullish(),
});
const member = z.object({ roles: z.array(z.string()) });

export type Role = z.infer<typeof role>;
export interface ServerRoles extends z.infer<typeof server> {
  /** Discord leaves out those that the bot may not view. */
  channels: z.infer<typeof channel>[];
  botRoleIds: string[];
}

export type Answered<Value> = { trouble?: undefined; value: Value } | { trouble: RoleTrouble };

const TROUBLES = new Map<number | string, RoleTrouble>([
  [RESTJSONErrorCodes.UnknownGuild, 'botAbsent'],
  [RESTJSONErrorCodes.UnknownRole, 'roleGone'],
  [RESTJSONErrorCodes.UnknownMember, 'winnerLeft'],
  [RESTJSONErrorCodes.UnknownUser, 'winnerLeft'],
  [RESTJSONErrorCodes.TwoFactorAuthenticationIsRequired, 'twoFactor'],
]);
const UNAUTHORIZED = 401;

/** Reads and changes roles, always afresh, since the client caches none. A failure that may pass is thrown. */
export class RoleRequests {
  readonly #rest: REST;
  readonly #budget: Budget;
  #botId: string | undefined;

  constructor(rest: REST, budget: Budget) {
    this.#rest = rest;
    this.#budget = budget;
  }

  ofServer(serverId: string): Promise<Answered<ServerRoles>> {
    return answered(async () => {
      this.#botId ??= (await this.#get(Routes.user('@me'), z.object({ id: z.string() }))).id;
      const [found, channels, bot] = await Promise.all([
        this.#get(Routes.guild(serverId), server),
        this.#get(Routes.guildChannels(serverId), z.array(channel)),
        this.#get(Routes.guildMember(serverId, this.#botId), member),
      ]);
      return { ...found, channels, botRoleIds: bot.roles };
    });
  }

  ofMember(serverId: string, userId: string): Promise<Answered<string[]>> {
    return answered(async () => (await this.#get(Routes.guildMember(serverId, userId), member)).roles);
  }

  /** Either may be repeated without harm. */
  change(
    method: 'put' | 'delete',
    { scope, userId, roleId }: { scope: string; userId: string; roleId: string },
    reason: string,
  ): Promise<Answered<unknown>> {
    return answered(async () => {
      await this.#budget.spend();
      return this.#rest[method](Routes.guildMemberRole(scope, userId, roleId), { reason });
    });
  }

  async #get<Value>(route: `/${string}`, schema: z.ZodType<Value>): Promise<Value> {
    await this.#budget.spend();
    return schema.parse(await this.#rest.get(route));
  }
}

async function answered<Value>(call: () => Promise<Value>): Promise<Answered<Value>> {
  try {
    return { value: await call() };
  } catch (err) {
    if (!(err instanceof DiscordAPIError) || err.status === UNAUTHORIZED) throw err;
    return { trouble: TROUBLES.get(err.code) ?? 'refused' };
  }
}
