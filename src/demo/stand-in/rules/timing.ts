export const CALLBACK_DEADLINE_MS = 3000;
export const TOKEN_LIFETIME_MS = 15 * 60_000;
/** Discord says "a few minutes" for both of these; the stand-in takes the short end. */
export const NONCE_WINDOW_MS = 2 * 60_000;
export const RESUME_WINDOW_MS = 2 * 60_000;
