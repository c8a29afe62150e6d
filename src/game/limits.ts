/** Lengths are counted in code points. */
export const LIMITS = {
  /** Sides: players, or teams, together with guests and computers. */
  players: 25,
  teams: { min: 2, max: 25 },
  peopleInTeams: 150,
  computers: 5,
  /** Everyone who ever sat in one game, leavers included. */
  seats: 100,
  seatsWithTeams: 400,
  nameLength: 32,
  mentionsPerInvitation: 25,
  liveGamesPerServer: 200,
  invitationsPerHour: 100,
  actionsPerMinute: 240,
  packsPerServer: 25,
  packNameLength: 40,
  precedentsPerServer: 10_000,
  categories: 12,
  categoryLength: 80,
  entryLength: 50,
  letters: 60,

  timeoutSeconds: { min: 10, max: 600 },
  graceSeconds: { min: 0, max: 120 },
  points: { min: 0, max: 100 },
} as const;

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** How long a game waits, in milliseconds. */
export const PATIENCE = {
  hurry: MINUTE,
  /** Under the house rule `late-stop`, from the drawing of the letter. */
  lateStop: 30 * SECOND,
  initiator: 3 * MINUTE,
  keepRole: MINUTE,
  correction: 10 * MINUTE,
  idleToReplace: 15 * MINUTE,
  idleToEnd: 24 * 60 * MINUTE,
  /** A deadline found later than this was missed because the bot was away. */
  overdue: 15 * SECOND,
  reopening: 30 * SECOND,
  /** A second decision this soon after the first is a double tap, which has landed on the next question. */
  doubleTap: SECOND / 2,
} as const;
