import { deleteMessage } from '../rest/posting.ts';
import { announceBotInThread, announceChannel } from '../world/announce.ts';
import type { Channel, Invite } from '../world/model.ts';
import { bitsOf, type Permission } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { type MessageSnapshot, snapshotOf } from './message-snapshot.ts';

/** A channel or thread, with what a moderator can do to it. */
export class TextChannel {
  readonly #world: World;
  readonly #channel: Channel;
  readonly id: string;
  readonly name: string;

  constructor(world: World, place: Pick<Channel, 'name' | 'guild' | 'parent' | 'kind'>) {
    this.#world = world;
    this.#channel = world.addChannel(place);
    this.id = this.#channel.id;
    this.name = place.name;
    this.#announce('CREATE');
  }

  /** The public messages, oldest first. */
  get messages(): MessageSnapshot[] {
    return [...this.#channel.messages.values()].map((message) => snapshotOf(this.#world, message));
  }

  /** The invites that have not expired, oldest first. */
  get invites(): Invite[] {
    return this.#world.liveInvites(this.#channel);
  }

  get archived(): boolean {
    return this.#channel.archived;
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

  /** Takes permissions from the bot until it is given the server's role. */
  reserve(...permissions: Permission[]): void {
    this.#channel.reserved |= bitsOf(permissions);
    this.#announce('UPDATE');
  }

  createThread(name: string, { isPrivate = false } = {}): TextChannel {
    const parent = this.#channel;
    if (parent.parent || parent.kind) throw new Error(`#${this.name} cannot have threads.`);
    const kind = isPrivate ? 'privateThread' : undefined;
    return new TextChannel(this.#world, { name, guild: parent.guild, parent, kind });
  }

  /** Adds the bot to a thread, as mentioning it there does. */
  addBot(): void {
    if (!this.#channel.parent) throw new Error(`#${this.name} is not a thread.`);
    this.#channel.botIsMember = true;
    announceBotInThread(this.#world, this.#channel);
    this.#world.changed();
  }

  deleteMessage({ id }: { readonly id: string }): void {
    const message = this.#channel.messages.get(id);
    if (!message) throw new Error(`#${this.name} has no message ${id}.`);
    deleteMessage(this.#world, message);
    this.#world.changed();
  }

  /** People who have it open must `goTo` another channel. */
  delete(): void {
    if (this.#channel.deleted) throw new Error(`#${this.name} is already deleted.`);
    this.#world.removeChannel(this.#channel);
    this.#announce('DELETE');
  }

  archive(): void {
    this.#setThread({ archived: true });
  }

  unarchive(): void {
    this.#setThread({ archived: false });
  }

  lock(): void {
    this.#setThread({ locked: true });
  }

  unlock(): void {
    this.#setThread({ locked: false });
  }

  #setThread(state: Partial<Pick<Channel, 'archived' | 'locked'>>): void {
    if (!this.#channel.parent) throw new Error(`#${this.name} is not a thread.`);
    Object.assign(this.#channel, state);
    this.#announce('UPDATE');
  }

  #announce(change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    if (this.#channel.deleted && change !== 'DELETE') throw new Error(`#${this.name} has been deleted.`);
    announceChannel(this.#world, this.#channel, change);
    this.#world.changed();
  }
}
