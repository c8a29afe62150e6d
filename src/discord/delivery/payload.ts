import { createHash } from 'node:crypto';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  ComponentType,
  MessageFlags,
} from 'discord.js';
import { notificationText } from '../views/notification.ts';
import type { Screen } from '../views/screen.ts';

export interface Payload {
  flags: MessageFlags.IsComponentsV2;
  components: APIContainerComponent[];
  allowed_mentions: { parse: []; users: string[] };
}

/** A message without Components V2. Only such a one has text in its push notification. */
export interface PlainPayload extends Pick<Payload, 'allowed_mentions'> {
  content: string;
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
}

const PLAIN_ROWS = 5;

/** Far above the ids that Discord gives the other components, and within its 32 bits. */
const LOWEST_PRINT = 2 ** 30;

/** A fingerprint of what a screen shows. */
export function printOf({ container }: Screen): number {
  return LOWEST_PRINT + (createHash('sha1').update(JSON.stringify(container)).digest().readUInt32BE() >>> 2);
}

/** Only boards and DMs carry a print. Discord numbers any other container from 1. */
export function isPrint(containerId: number | undefined): boolean {
  return containerId !== undefined && containerId >= LOWEST_PRINT;
}

/** The print travels as the container's id, so a message that Discord hands back says what it shows. */
export function payloadOf({ container, pings }: Screen, print?: number): Payload {
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [{ ...container, id: print }],
    allowed_mentions: { parse: [], users: pings },
  };
}

/** The screen's text and buttons as a plain message, which an edit can turn into the screen itself. */
export function plainPayloadOf(screen: Screen, print?: number): PlainPayload {
  const rows = screen.container.components.filter((part) => part.type === ComponentType.ActionRow);
  return {
    content: notificationText(screen),
    components: rows.slice(0, PLAIN_ROWS).map((row, index) => (index === 0 ? { ...row, id: print } : row)),
    allowed_mentions: { parse: [], users: screen.pings },
  };
}
