import { createHmac } from 'node:crypto';
import type { App } from './app.ts';

/**
 * A kick, or a daily sheet that was deleted, is remembered by a keyed hash, which differs from game to game and
 * outlives the person's data.
 */
export function userHashOf({ secret = '' }: App, id: string, userId: string): string {
  return createHmac('sha256', secret).update(`kick ${id} ${userId}`).digest('base64url');
}
