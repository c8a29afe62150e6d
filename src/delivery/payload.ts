import { createHash } from 'node:crypto';
import { type APIContainerComponent, MessageFlags } from 'discord.js';
import type { Screen } from '../views/screen.ts';

export interface Payload {
  flags: MessageFlags.IsComponentsV2;
  components: APIContainerComponent[];
  allowed_mentions: { parse: []; users: string[] };
}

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
