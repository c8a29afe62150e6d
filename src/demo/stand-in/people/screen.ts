import type { Channel, Message, User } from '../world/model.ts';
import type { World } from '../world/world.ts';
import { type Control, controlsUnder } from './controls.ts';
import { MessageSnapshot, snapshotOf } from './message-snapshot.ts';

export interface ControlLocation {
  /** Only a control in the row or section that belongs to a text containing this. */
  readonly under?: string | undefined;
  /** Only on this message, which may since have been edited or deleted. */
  readonly on?: MessageSnapshot | undefined;
}

/** What one user can see: the channel that they have open, and their DMs. */
export class Screen {
  readonly #world: World;
  readonly #user: User;
  channel: Channel;

  constructor(world: World, user: User, channel: Channel) {
    this.#world = world;
    this.#user = user;
    this.channel = channel;
  }

  /** Oldest first. */
  messagesIn(channel: Channel | undefined): Message[] {
    if (!channel) return [];
    const own = channel.ephemerals.get(this.#user.id)?.values() ?? [];
    return [...channel.messages.values(), ...own].sort(
      (a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1),
    );
  }

  /** The most recently created or edited first. */
  everything(): Message[] {
    const channels = new Set([this.channel, this.#user.dm]);
    return [...channels].flatMap((each) => this.messagesIn(each)).sort((a, b) => b.revision - a.revision);
  }

  find<T extends Control>(
    what: string,
    { under, on }: ControlLocation,
    choose: (controls: Control[], message: Message) => T | undefined,
  ): { control: T; message: Message } {
    const fail = (problem: string): Error => {
      const place = under === undefined ? '' : ` under "${under}"`;
      return new Error(`${what}${place} ${problem}. ${this.#user.name} sees:\n\n${on ?? this}`);
    };
    for (const message of on ? [MessageSnapshot.versionOf(on)] : this.everything()) {
      const control = choose(controlsUnder(this.#world, message, under), message);
      if (control?.disabled) throw fail('is disabled');
      if (control) return { control, message };
    }
    throw fail('is not there');
  }

  checkAccess(channel: Channel, message?: Message): void {
    const user = this.#user;
    const present =
      channel.guild?.members.has(user.id) ?? channel.people?.has(user) ?? channel.recipient === user;
    if (channel.deleted) throw new Error(`#${channel.name} has been deleted.`);
    if (!present) throw new Error(`${user.name} has no access to #${channel.name}.`);
    if (message?.viewer && message.viewer !== user) {
      throw new Error(`${user.name} cannot see a message that is only for ${message.viewer.name}.`);
    }
  }

  toString(): string {
    const draw = (channel: Channel): string => {
      const messages = this.messagesIn(channel).map((message) => snapshotOf(this.#world, message));
      const title = channel.recipient ? 'DMs' : `${channel.guild ? '#' : ''}${channel.name}`;
      return [`== ${title} ==`, ...messages].join('\n\n');
    };
    return [...new Set([this.channel, this.#user.dm ?? this.channel])].map(draw).join('\n\n');
  }
}
