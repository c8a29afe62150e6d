import type { Locale } from 'discord-api-types/v10';
import { keywordPattern } from '../rules/places.ts';
import { announceBotRole, announceGuild } from '../world/announce.ts';
import type { Channel, Guild } from '../world/model.ts';
import { bitsOf, memberPermissions, type Permission } from '../world/permissions.ts';
import type { ActionContext } from './interact.ts';
import { createPerson, type Person, type PersonOptions, userOf } from './person.ts';
import { ServerRole } from './server-role.ts';
import { TextChannel } from './text-channel.ts';

export interface ServerOptions {
  readonly name?: string;
  readonly locale?: `${Locale}`;
  readonly community?: boolean;
  /** Installed as a new application's Add App button does it: the commands without the bot. */
  readonly commandsOnly?: boolean;
  /** Set to false for a server that has installed nothing. Only people's own installations work there. */
  readonly withBot?: boolean;
}

export interface MemberOptions extends PersonOptions {
  readonly nick?: string;
  /** Permissions that they have in addition to everyone's. */
  readonly permissions?: readonly Permission[];
  /** Permissions that everyone else has and they do not. */
  readonly denied?: readonly Permission[];
}

/** A server, with what its administrators can do. */
export class Server {
  readonly #context: ActionContext;
  readonly #guild: Guild;
  readonly id: string;
  readonly name: string;

  constructor(context: ActionContext, options: ServerOptions) {
    const { name = 'Server', locale = 'en-US', community = false, commandsOnly = false } = options;
    const { world } = context;
    const guild: Guild = {
      id: world.ids.nextGuild(),
      name,
      locale,
      community,
      createdAt: world.now(),
      channels: new Set(),
      members: new Map(),
      roles: [],
      botRemoved: true,
      commandsOnly,
      botHasRole: false,
      unavailable: false,
      blockedWords: [],
    };
    this.#context = context;
    this.#guild = guild;
    this.id = guild.id;
    this.name = name;
    if (!commandsOnly && options.withBot !== false) this.addBot();
  }

  addBot(): void {
    const { world } = this.#context;
    if (!this.#guild.botRemoved) throw new Error(`The bot is already in ${this.name}.`);
    this.#guild.botRemoved = false;
    this.#guild.commandsOnly = false;
    world.guilds.set(this.id, this.#guild);
    announceGuild(world, this.#guild, 'CREATE');
    world.changed();
  }

  removeBot(): void {
    const { world } = this.#context;
    if (this.#guild.botRemoved) throw new Error(`The bot is not in ${this.name}.`);
    if (this.#guild.unavailable) throw new Error(`${this.name} is unavailable.`);
    announceGuild(world, this.#guild, 'DELETE');
    this.#guild.botRemoved = true;
    world.guilds.delete(this.id);
    world.changed();
  }

  /** Gives the bot the role for which channels `reserve` permissions. */
  giveBotRole(): void {
    const { world } = this.#context;
    this.#guild.botHasRole = true;
    announceBotRole(world, this.#guild, world.ids.next());
    world.changed();
  }

  /** As on Discord, a new role is the lowest. */
  addRole(name: string, permissions: readonly Permission[] = []): ServerRole {
    return new ServerRole(this.#context.world, this.#guild, { name, permissions, isBots: false });
  }

  /** The managed role that Discord makes when the bot's link asks for permissions. It does not affect channels here. */
  addBotsOwnRole(permissions: readonly Permission[]): ServerRole {
    const { world } = this.#context;
    return new ServerRole(world, this.#guild, { name: world.bot.name, permissions, isBots: true });
  }

  setOwner({ id }: Person): void {
    this.#guild.ownerId = id;
  }

  /** Requires two-factor authentication for moderation, which the bot's owner has not turned on. */
  requireTwoFactor(isRequired = true): void {
    this.#guild.locksOutBotOwner = isRequired;
  }

  startOutage(): void {
    announceGuild(this.#context.world, this.#guild, 'DELETE', true);
    this.#guild.unavailable = true;
    this.#context.world.changed();
  }

  endOutage(): void {
    if (!this.#guild.unavailable) throw new Error(`${this.name} has no outage.`);
    this.#guild.unavailable = false;
    announceGuild(this.#context.world, this.#guild, 'CREATE', false);
    this.#context.world.changed();
  }

  /** The bot learns of it only when it is sent the whole server, as when it is added. */
  setSystemChannel({ id }: TextChannel): void {
    this.#guild.systemChannelId = id;
  }

  /** Replaces AutoMod's keywords. */
  blockWords(keywords: readonly string[]): void {
    this.#guild.blockedWords = keywords.map(keywordPattern);
  }

  allow(person: Person, ...permissions: Permission[]): void {
    this.#changePermissions(
      person,
      (bits) =>
        bits |
        (permissions.includes('Administrator') ? memberPermissions(permissions, []) : bitsOf(permissions)),
    );
  }

  deny(person: Person, ...permissions: Permission[]): void {
    this.#changePermissions(person, (bits) => bits & ~bitsOf(permissions));
  }

  createChannel(name: string): TextChannel {
    return new TextChannel(this.#context.world, { name, guild: this.#guild });
  }

  createVoiceChannel(name: string): TextChannel {
    return new TextChannel(this.#context.world, { name, guild: this.#guild, kind: 'voice' });
  }

  /**
   * A new person has the server's first channel open. One who is also on another server keeps their open
   * channel.
   */
  addMember(who: string | Person, options: MemberOptions = {}): Person {
    const { world } = this.#context;
    const person =
      typeof who === 'string' ? createPerson(this.#context, who, options, this.#firstChannel()) : who;
    const user = userOf(world, person);
    user.guilds.add(this.#guild);
    this.#guild.members.set(user.id, {
      user,
      nick: options.nick ?? null,
      permissions: memberPermissions(options.permissions ?? [], options.denied ?? []),
      joinedAt: world.now(),
    });
    world.changed();
    return person;
  }

  /** The bot is not told, because that takes a privileged intent. */
  removeMember(person: Person): void {
    this.#guild.members.delete(person.id);
    for (const { holders } of this.#guild.roles) holders.delete(person.id);
    userOf(this.#context.world, person).guilds.delete(this.#guild);
    this.#context.world.changed();
  }

  #changePermissions(person: Person, change: (bits: bigint) => bigint): void {
    const member = this.#guild.members.get(person.id);
    if (!member) throw new Error(`${person.name} is not in ${this.name}.`);
    this.#guild.members.set(person.id, { ...member, permissions: change(member.permissions) });
  }

  #firstChannel(): Channel {
    const [channel] = this.#guild.channels;
    if (!channel) throw new Error('Create a channel first: a new member has to stand somewhere.');
    return channel;
  }
}
