import type { Guild, Role } from '../world/model.ts';
import { bitsOf, type Permission } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

interface HasId {
  readonly id: string;
}

/** A role, with what an administrator can do to it. The gateway's events for roles are not modelled. */
export class ServerRole {
  readonly #guild: Guild;
  readonly #role: Role;
  readonly id: string;
  readonly name: string;

  constructor(
    world: World,
    guild: Guild,
    { name, permissions, isBots }: { name: string; permissions: readonly Permission[]; isBots: boolean },
  ) {
    this.id = world.ids.next();
    this.name = name;
    this.#guild = guild;
    this.#role = {
      id: this.id,
      name,
      permissions: bitsOf(permissions),
      managed: isBots,
      holders: new Set(isBots ? [world.bot.id] : []),
      allowedIn: new Map(),
    };
    guild.roles.unshift(this.#role);
  }

  /** The names of the members who have it. */
  get holders(): string[] {
    return [...this.#role.holders].flatMap((id) => this.#guild.members.get(id)?.user.name ?? []).sort();
  }

  giveTo({ id }: HasId): void {
    this.#role.holders.add(id);
  }

  takeFrom({ id }: HasId): void {
    this.#role.holders.delete(id);
  }

  setPermissions(permissions: readonly Permission[]): void {
    this.#role.permissions = bitsOf(permissions);
  }

  /** The bot can read this overwrite, but it has no effect on what people can do here. */
  allowIn(channel: HasId, ...permissions: Permission[]): void {
    this.#role.allowedIn.set(channel.id, bitsOf(permissions));
  }

  moveToTop(): void {
    this.delete();
    this.#guild.roles.push(this.#role);
  }

  delete(): void {
    const at = this.#guild.roles.indexOf(this.#role);
    if (at === -1) throw new Error(`The role ${this.name} is deleted.`);
    this.#guild.roles.splice(at, 1);
  }
}
