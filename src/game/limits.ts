/** Lengths are counted in code points. */
export const LIMITS = {
  /** The most sides in a game, counting single players, teams, guests and computers, and the most people in teams. */
  players: 300,
  teams: { min: 2, max: 25 },
  guests: 25,
  computers: 5,
  /** The most seats in a game. Those who have left keep theirs. */
  seats: 600,
  nameLength: 32,
  mentionsPerInvitation: 25,
  liveGamesPerServer: 200,
  /** On one server. */
  liveGamesPerInitiator: 25,
  invitationsPerHour: 100,
  sharesPerHour: 10,
  filesPerHour: 100,
  /** Files that are yet to be made. Pictures have a queue of their own, with the same two limits. */
  waitingPerPerson: 3,
  waitingInAll: 50,
  actionsPerMinute: 240,
  /** How often a browser may save what is being typed. */
  savesPerMinute: 600,
  /** Requests for a seat that are waiting or were declined, until the link is renewed. */
  seatRequests: 10,
  packsPerServer: 25,
  packNameLength: 40,
  /** With the longest name and categories, a form that was refused still fits into one message. */
  packAnswersLength: 2200,
  precedentsPerServer: 10_000,
  categories: 12,
  categoryLength: 80,
  entryLength: 50,
  letters: 60,

  timeoutSeconds: { min: 10, max: 600 },
  graceSeconds: { min: 0, max: 120 },
  points: { min: 0, max: 100 },
} as const;

/** The grace of a game that sets none: for everybody, and for a form that was open at Stop. */
export const GRACE_SECONDS = { usual: 10, openForm: 30 } as const;

/** A room is a game that is too large for everybody to read everything. */
export const ROOM = {
  /** With more sides than this, raters get shares and boards show the leaders. */
  sides: 25,
  /** With more people than this, no panel is sent unasked. */
  peopleWithPanels: 20,
  leaders: 10,
  /** The lines that one rater is dealt. */
  shareSize: 20,
  /** With the lines of late sheets, a share grows to what one menu holds. */
  largestShare: 25,
  /** A line is dealt to so many raters before the next one is dealt at all. */
  ratersPerLine: 3,
} as const;

/** How long a side may write in own time, in a game that sets no time limit. */
export const OWN_TIME_SECONDS = 120;

/** The course of a game that runs by itself, in seconds. */
export const AUTOPLAY = {
  lobby: 60,
  /** A change of the settings puts the next round off by so long, since more changes may follow. */
  afterSettings: 120,
  /** In a game that sets no time limit. */
  writing: 90,
  typing: 45,
  rating: 45,
  scored: 15,
} as const;

/** In autoplay, whoever has not pressed Write for so many rounds gives up their place, until they press it again. */
export const SILENT_ROUNDS = 3;

/** For how many days after a game's end a browser can still open it. */
export const SEAT_DAYS = 30;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** The daily round. */
export const DAILY = {
  players: 1000,
  /** So many fill the form's single fields. */
  categories: 5,
  /** A letter does not come again within so many days. */
  daysWithoutRepeat: 10,
  provisionalMs: DAY,
  /** What an entry earns that nothing vouches for. It is less than a Duplicate, so any known answer earns more. */
  unconfirmedPoints: 2,
  linesPerRater: 5,
  /** A line that so many were asked about without deciding it goes to nobody else. */
  ratersPerLine: 5,
} as const;

/** How long a game waits, in milliseconds. */
export const PATIENCE = {
  hurry: MINUTE,
  /** How long a room rates, since some of so many people never confirm. */
  shares: 2 * MINUTE,
  /** How long after the letter is drawn the house rule `late-stop` allows Stop. */
  lateStop: 30 * SECOND,
  /** After this long without a move by the initiator, players may take the role over. */
  initiator: 3 * MINUTE,
  /** How long the initiator has to answer a Take over. */
  keepRole: MINUTE,
  /** How long the last round of a finished game can be corrected. */
  correction: 10 * MINUTE,
  /** After this long without any action, anyone may end the game to free its venue. */
  idleToReplace: 15 * MINUTE,
  idleToEnd: DAY,
  /** In own time, how long each phase waits. It also takes the place of `initiator`, `correction` and `idleToReplace`. */
  ownTime: 2 * DAY,
  ownTimeToEnd: 7 * DAY,
  /** What a phase in own time gets once more if its end passed while the bot was away. */
  ownTimeReopening: DAY,
  /** After this long without any action, the evening is over, and so is its tally of wins. */
  evening: 6 * 60 * MINUTE,
  seat: SEAT_DAYS * DAY,
  /** How long the one-time link lasts with which a member moves their writing to a browser. */
  ownLink: 10 * MINUTE,
  /** Whoever has typed in a browser this shortly before a Stop may be in the middle of a word. */
  midWord: 3 * SECOND,
  /** A deadline found later than this was missed because the bot was away. */
  overdue: 15 * SECOND,
  /** The time that players get in place of a deadline that passed while the bot was away. */
  reopening: 30 * SECOND,
} as const;
