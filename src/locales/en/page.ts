import { LIMITS } from '../../game/limits.ts';

/** The page in a phone's browser, and the big screen. */
export const page = {
  yourName: 'Your name',
  reclaim: 'I already have a seat',
  ownName: 'If that is you, press “I already have a seat”.',
  asked: (name: string) => `You have asked for the seat of ${name}.`,
  compare: 'The initiator approves it in Discord. Tell them this number:',
  declined: 'Your request was declined. You can join under another name.',
  claim: (name: string) => `This link is for ${name}. Write here instead of in Discord?`,
  startsByItself: 'The game starts by itself.',
  scan: 'Scan this to play on your phone',
  unknown: 'This link opens no game, or no longer does. Ask the initiator for a new one.',
  forgotten: 'Your data is deleted. Thank you for playing!',
  replaced:
    'This browser no longer has a seat in the game. Open the game’s link to join or to ask for your seat back.',
  tooManyTabs: 'This game is open in too many tabs. Go on in a newer one, or reload this one.',
  outdated: 'That is out of date. The page now shows where the game stands.',
  full: `This game is full. It has room for ${LIMITS.players} players at once, and ${LIMITS.seats} in all.`,
  tooFast: 'Too much is coming in at once. Wait a moment, and try again.',
  offline: 'No connection. Trying again …',
  notSent: 'The connection was cut. If nothing has changed, press again.',
  saving: 'Saving …',
  saved: 'Saved',
  unsaved: 'Kept on this phone until the connection is back',
  notCounted: 'This did not arrive in time, so it does not count:',
  sendLate: 'Send it as a late sheet',
  timeLeft: 'Time left',
  elapsed: 'Time so far',
  lastChance: 'What you write now still counts.',
  strikeHow: 'Tap an entry to strike it. Tap = if it is the same as another.',
  tableHow: 'Talk it over. Tap your own entry to strike it, or = if it is the same as another.',
  hurry: (name: string) => `⏰ ${name} says hurry up!`,
  finished: (count: number, all: number) => `Done: ${count} of ${all}`,
  standings: 'Standings',
  awaitAgain: 'Keep this page open. If you play again, your seat comes along.',
  leaveQuestion: 'Leave the game? Your points stay, and you can return.',
  stored:
    '**Stored** for this game: the name that you typed, times, your entries and points. They are shown in the game’s Discord channel, on the other phones and on the big screen. Ratings are kept only until the round is scored. An entry that was ruled on stays as a precedent there. If only you wrote it, it is deleted with your data.',
  kept: (days: number) =>
    `A cookie tells me that this seat is yours, and does nothing else. For ${days} days after the game you can see your results and delete your data here. After that, ask the host.`,
  question:
    'Delete your data?\nYour name and your entries are erased from this game and the earlier ones that your seat was carried over from, and you leave the game. The others keep their points.\nThis cannot be undone.',
  linked: 'You play here with your Discord account. `/slf privacy` in Discord shows and deletes its data.',
  disconnect: 'Disconnect this browser',
  disconnected: 'This browser has given up its seat. Thank you for playing!',
};
