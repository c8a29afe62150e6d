/** Lengths are code points, which is how Discord counts them. */
export const LIMITS = {
  players: 25,
  /** Everyone who ever sat in one game, leavers included. */
  seats: 100,
  nameLength: 32,
  mentionsPerInvitation: 25,
  categories: 12,
  categoryLength: 40,
  entryLength: 50,
  letters: 60,
  formFields: 5,
  boxLength: 1000,
  timeoutSeconds: { min: 10, max: 600 },
  graceSeconds: { min: 0, max: 30 },
} as const;
