import { EventEmitter } from 'node:events';
import type { RegisteredCommand } from '../rules/commands.ts';
import { NONCE_WINDOW_MS, TOKEN_LIFETIME_MS } from '../rules/timing.ts';
import { Expiring } from './expiring.ts';
import type { Channel, GatewayEvent, Guild, Interaction, Message, User } from './model.ts';
import { Snowflakes } from './snowflakes.ts';

/** The same in every stand-in, so that a stored game still belongs to the bot after a restart. */
const APPLICATION_ID = '100000000000000001';

/** Everything that exists on this Discord. It holds state and enforces no rule. */
export class World {
  readonly now: () => number;
  readonly ids: Snowflakes;
  readonly bot: User = {
    id: APPLICATION_ID,
    name: 'Bot',
    locale: 'en-US',
    isBot: true,
    guilds: new Set(),
    pings: [],
    dmsClosed: true,
  };
  readonly users = new Map<string, User>([[this.bot.id, this.bot]]);
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** By token. */
  readonly interactions: Expiring<Interaction>;
  readonly nonces: Expiring<Message>;
  readonly events = new EventEmitter<{ change: []; dispatch: [GatewayEvent] }>().setMaxListeners(0);
  commands: readonly RegisteredCommand[] = [];
  #revision = 0;

  constructor(now: () => number) {
    this.now = now;
    this.ids = new Snowflakes(now);
    this.interactions = new Expiring(now, TOKEN_LIFETIME_MS);
    this.nonces = new Expiring(now, NONCE_WINDOW_MS);
  }

  changed(): void {
    this.events.emit('change');
  }

  dispatch(event: GatewayEvent): void {
    this.events.emit('dispatch', event);
  }

  addChannel(place: Pick<Channel, 'name' | 'guild' | 'parent' | 'recipient'>): Channel {
    const channel: Channel = {
      ...place,
      id: this.ids.next(),
      messages: new Map(),
      ephemerals: new Map(),
      botAllowed: 0n,
      botDenied: 0n,
    };
    this.channels.set(channel.id, channel);
    place.guild?.channels.add(channel);
    return channel;
  }

  dmWith(user: User): Channel {
    user.dm ??= this.addChannel({ name: user.name, recipient: user });
    return user.dm;
  }

  /** The current version of a message, among those that `viewer` can see. */
  findMessage(channel: Channel, id: string, viewer?: User): Message | undefined {
    return channel.messages.get(id) ?? (viewer && channel.ephemerals.get(viewer.id)?.get(id));
  }

  storeMessage(version: Omit<Message, 'revision'>): Message {
    const message = { ...version, revision: ++this.#revision };
    shelfOf(message).set(message.id, message);
    return message;
  }

  removeMessage(message: Message): void {
    shelfOf(message).delete(message.id);
  }
}

function shelfOf({ channel, viewer }: Message): Map<string, Message> {
  if (!viewer) return channel.messages;
  const shelf = channel.ephemerals.get(viewer.id) ?? new Map<string, Message>();
  channel.ephemerals.set(viewer.id, shelf);
  return shelf;
}
