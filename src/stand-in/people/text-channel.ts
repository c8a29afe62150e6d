import { GatewayIntentBits } from 'discord.js';
import { deleteMessage } from '../rest/posting.ts';
import type { Channel } from '../world/model.ts';
import { channelPayload } from '../world/payloads.ts';
import { bitsOf, type Permission } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { type SeenMessage, see } from './seen-message.ts';

/** A channel or thread, with what a moderator can do to it. */
export class TextChannel {
  readonly #world: World;
  readonly #channel: Channel;
  readonly id: string;
  readonly name: string;

  constructor(world: World, place: Pick<Channel, 'name' | 'guild' | 'parent'>) {
    this.#world = world;
    this.#channel = world.addChannel(place);
    this.id = this.#channel.id;
    this.name = place.name;
    this.#announce('CREATE');
  }

  /** The public messages, oldest first. */
  get messages(): SeenMessage[] {
    return [...this.#channel.messages.values()].map((message) => see(this.#world, message));
  }

  denyBot(...permissions: Permission[]): void {
    this.#channel.botDenied |= bitsOf(permissions);
    this.#channel.botAllowed &= ~bitsOf(permissions);
    this.#announce('UPDATE');
  }

  allowBot(...permissions: Permission[]): void {
    this.#channel.botAllowed |= bitsOf(permissions);
    this.#channel.botDenied &= ~bitsOf(permissions);
    this.#announce('UPDATE');
  }

  createThread(name: string): TextChannel {
    if (this.#channel.parent) throw new Error('A thread cannot have threads.');
    return new TextChannel(this.#world, { name, guild: this.#channel.guild, parent: this.#channel });
  }

  deleteMessage({ id }: { readonly id: string }): void {
    const message = this.#channel.messages.get(id);
    if (!message) throw new Error(`#${this.name} has no message ${id}.`);
    deleteMessage(this.#world, message);
    this.#world.changed();
  }

  #announce(change: 'CREATE' | 'UPDATE'): void {
    const channel = this.#channel;
    this.#world.dispatch({
      name: `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`,
      guildId: channel.guild?.id,
      intent: GatewayIntentBits.Guilds,
      data: () => channelPayload(this.#world, channel),
    });
    this.#world.changed();
  }
}
