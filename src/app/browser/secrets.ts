import { createHash, randomBytes } from 'node:crypto';

/** A browser, as far as the bot keeps it: the hash of the secret in its cookie. */
export interface Browser {
  holder: string;
}

const SECRET = /^[\w-]{43}$/;

export function newBrowserSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Undefined if the cookie is missing, or is not of a secret's form. */
export function browserOf(cookie: string | undefined): Browser | undefined {
  return cookie !== undefined && SECRET.test(cookie) ? { holder: hashOfSecret(cookie) } : undefined;
}

/** A secret has at least 128 random bits, so its hash needs neither a salt nor a key. */
export function hashOfSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
