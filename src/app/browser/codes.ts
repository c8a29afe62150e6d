// A link's code is `GAME.KIND.PROOF`. It travels in the URL's fragment, which browsers send to no server.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { App } from '../app.ts';

const KINDS = { join: 'j', screen: 's', own: 'w' } as const;
type Kind = keyof typeof KINDS;

const PROOF_BYTES = 16;
const CODE = /^([A-Z0-9]{6})(?:\.([jsw])\.([\w-]{22}))?$/;

interface Linked {
  id: string;
  linkEdition?: number | undefined;
}

/** The game that a code names, which proves nothing. A bare game ID is a code too, for a browser that has a seat. */
export function gameOfCode(code: string): string | undefined {
  return CODE.exec(code)?.[1];
}

export function isOfKind(code: string, kind: Kind): boolean {
  return CODE.exec(code)?.[2] === KINDS[kind];
}

/** It is worked out anew each time, so that neither the database nor a backup has it. */
export function sharedCode({ secret }: Pick<App, 'secret'>, game: Linked, kind: 'join' | 'screen'): string {
  if (!secret) throw new Error('Links for browsers need a secret');
  const proof = createHmac('sha256', secret)
    .update(`link ${kind} ${game.id} ${game.linkEdition ?? 0}`)
    .digest();
  return codeOf(game.id, kind, proof.subarray(0, PROOF_BYTES));
}

export function opens(app: App, code: string, game: Linked, kind: 'join' | 'screen'): boolean {
  const [given, right] = [Buffer.from(code), Buffer.from(sharedCode(app, game, kind))];
  return given.length === right.length && timingSafeEqual(given, right);
}

export function newOwnCode(id: string): string {
  return codeOf(id, 'own', randomBytes(PROOF_BYTES));
}

function codeOf(id: string, kind: Kind, proof: Buffer): string {
  return `${id}.${KINDS[kind]}.${proof.toString('base64url')}`;
}
