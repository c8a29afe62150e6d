import { GatewayIntentBits, type Locale } from 'discord.js';
import type { Channel, Guild, User } from '../world/model.ts';
import { guildPayload } from '../world/payloads.ts';
import { memberPermissions, type Permission } from '../world/permissions.ts';
import type { Stage } from './interact.ts';
import { Person } from './person.ts';
import { TextChannel } from './text-channel.ts';

export interface ServerOptions {
  readonly name?: string;
  readonly locale?: `${Locale}`;
  readonly community?: boolean;
}

export interface MemberOptions {
  readonly locale?: `${Locale}`;
  readonly nick?: string;
  /** Beyond what everyone may do. */
  readonly permissions?: readonly Permission[];
  readonly dmsClosed?: boolean;
  readonly isBot?: boolean;
}

/** A server that the bot has been added to. */
export class Server {
  readonly #stage: Stage;
  readonly #guild: Guild;
  readonly id: string;
  readonly name: string;

  constructor(stage: Stage, { name = 'Server', locale = 'en-US', community = false }: ServerOptions) {
    const { world } = stage;
    const guild: Guild = {
      id: world.ids.nextGuild(),
      name,
      locale,
      community,
      createdAt: world.now(),
      channels: new Set(),
      members: new Map(),
    };
    this.#stage = stage;
    this.#guild = guild;
    this.id = guild.id;
    this.name = name;
    world.guilds.set(guild.id, guild);
    world.dispatch({
      name: 'GUILD_CREATE',
      guildId: guild.id,
      intent: GatewayIntentBits.Guilds,
      // `unavailable: false` would mean that a known server is back, not that the bot has joined one.
      data: () => ({ ...guildPayload(world, guild), unavailable: undefined }),
    });
    world.changed();
  }

  createChannel(name: string): TextChannel {
    return new TextChannel(this.#stage.world, { name, guild: this.#guild });
  }

  /** A new person stands in the server's first channel. One from another server stays where they are. */
  addMember(who: string | Person, options: MemberOptions = {}): Person {
    const { world } = this.#stage;
    const person = typeof who === 'string' ? this.#createPerson(who, options) : who;
    const user = this.#userOf(person);
    user.guilds.add(this.#guild);
    this.#guild.members.set(user.id, {
      user,
      nick: options.nick ?? null,
      permissions: memberPermissions(options.permissions ?? []),
      joinedAt: world.now(),
    });
    world.changed();
    return person;
  }

  /** The bot is not told, because that takes a privileged intent. */
  removeMember(person: Person): void {
    this.#guild.members.delete(person.id);
    this.#userOf(person).guilds.delete(this.#guild);
    this.#stage.world.changed();
  }

  #createPerson(name: string, { locale = 'en-US', dmsClosed = false, isBot = false }: MemberOptions): Person {
    const { world } = this.#stage;
    const channel = this.#firstChannel();
    const user: User = { id: world.ids.next(), name, locale, dmsClosed, isBot, guilds: new Set(), pings: [] };
    world.users.set(user.id, user);
    return new Person(this.#stage, user, channel);
  }

  #firstChannel(): Channel {
    const [channel] = this.#guild.channels;
    if (!channel) throw new Error('Create a channel first: a new member has to stand somewhere.');
    return channel;
  }

  #userOf(person: Person): User {
    const user = this.#stage.world.users.get(person.id);
    if (!user) throw new Error(`${person.name} belongs to another stand-in.`);
    return user;
  }
}
