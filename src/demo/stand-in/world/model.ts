import type { Choice } from '../rules/commands.ts';
import type { Component } from '../rules/components.ts';
import type { Embed } from '../rules/embeds.ts';
import type { Modal } from '../rules/modals.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  locale: string;
  readonly isBot: boolean;
  readonly guilds: Set<Guild>;
  /** The messages that notified this user, as they were at that moment. */
  readonly pings: Message[];
  dmsClosed: boolean;
  /** They have installed the application for themselves. */
  installedApp: boolean;
  dm?: Channel;
}

export interface Member {
  readonly user: User;
  readonly nick: string | null;
  readonly permissions: bigint;
  readonly joinedAt: number;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  permissions: bigint;
  /** It belongs to an integration, as the bot's own does. */
  readonly managed: boolean;
  /** The ids of the users who have it. */
  readonly holders: Set<string>;
  /** What channels allow it by an overwrite, by their id. */
  readonly allowedIn: Map<string, bigint>;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly community: boolean;
  readonly createdAt: number;
  readonly channels: Set<Channel>;
  readonly members: Map<string, Member>;
  /** Lowest first, without `@everyone`. */
  readonly roles: Role[];
  ownerId?: string;
  /** It requires two-factor authentication, which the bot's owner lacks. */
  locksOutBotOwner?: boolean;
  botRemoved: boolean;
  /** The commands are installed, but the bot is not a member of the server. */
  commandsOnly: boolean;
  /** The bot holds the role for which channels reserve permissions. */
  botHasRole: boolean;
  unavailable: boolean;
  blockedWords: readonly RegExp[];
  /** Where Discord posts its own notices. */
  systemChannelId?: string;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** A channel has exactly one of `guild`, `recipient` and `people`. */
  readonly guild?: Guild;
  /** Present in the bot's own DM with someone. */
  readonly recipient?: User;
  /** Present in a DM between two people and in a group DM, of which the bot is never a member. */
  readonly people?: Set<User>;
  /** Present in a thread. */
  readonly parent?: Channel;
  readonly kind?: 'voice' | 'privateThread' | 'dm' | 'groupDm';
  /** The bot has been added to this thread. */
  botIsMember: boolean;
  /** The permissions that only holders of one role have in this channel. */
  reserved: bigint;
  readonly messages: Map<string, Message>;
  /** By viewer's id, then by message id. */
  readonly ephemerals: Map<string, Map<string, Message>>;
  /** The messages that were deleted. One that its viewer has dismissed is not among them. */
  readonly deletedIds: Set<string>;
  botAllowed: bigint;
  botDenied: bigint;
  readonly invites: Invite[];
  deleted: boolean;
  archived: boolean;
  locked: boolean;
}

export interface Invite {
  readonly code: string;
  /** In seconds. For this and for `maxUses`, 0 means no limit. */
  readonly maxAge: number;
  readonly maxUses: number;
  readonly temporary: boolean;
  readonly createdAt: number;
  readonly expiresAt: number | undefined;
}

export interface CallbackCount {
  attempted: number;
  accepted: number;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

export interface MessageContent {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
}

/** One version of a message. An edit stores a new version and leaves this one as it is. */
export interface Message extends MessageContent {
  readonly id: string;
  readonly channel: Channel;
  /** The only user who can see it, if it is ephemeral. */
  readonly viewer: User | undefined;
  readonly createdAt: number;
  readonly editedAt: number | undefined;
  /** Rises with every write, so that messages can be ordered even while a test's clock stands still. */
  readonly revision: number;
  readonly mentioned: readonly User[];
  readonly pinged: readonly User[];
  /** The text of its push notification, which is the `content` that it was posted with. */
  readonly notification: string;
  readonly byInteraction: Pick<Interaction, 'id' | 'type' | 'user' | 'installs'> | undefined;
}

export type Outcome =
  | { kind: 'reply' | 'update'; message: Message }
  | { kind: 'form'; modal: Modal }
  | { kind: 'choices'; choices: readonly Choice[] }
  | { kind: 'acknowledged' }
  | { kind: 'late' };

/** The installations through which an interaction reaches the application. */
export interface Installs {
  readonly server: boolean;
  /** Whose own installation it is. For a press, that need not be the presser. */
  readonly user: User | undefined;
}

export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly type: number;
  readonly user: User;
  readonly channel: Channel;
  readonly createdAt: number;
  readonly installs: Installs;
  /** The message whose component was used, or whose component opened the submitted modal. */
  readonly source: Message | undefined;
  /** The messages that this interaction's token may read, edit and delete. */
  readonly messageIds: Set<string>;
  /** Why requests with this token were refused, to explain a missing answer. */
  readonly refusals: string[];
  /** Tells the person what came of the action. Only the first call counts. */
  readonly settle: (outcome: Outcome) => void;
  acknowledged: boolean;
  followUps: number;
  originalId?: string;
}

export interface GatewayEvent {
  readonly name: string;
  readonly guildId: string | undefined;
  /** The intent a session needs for this event; 0 if it needs none. */
  readonly intent: number;
  /** A function, so that no payload is built for the many events that no session receives. */
  readonly data: () => unknown;
}
