import { DAILY } from '../../game/limits.ts';

/** For the private screens of a day of the daily round. */
export const day = {
  name: 'Daily round',
  handedIn: (when: string) => `✔️ Your sheet is in. The result comes ${when}.`,
  editUntil: (when: string) => `You can **Edit** it until ${when}.`,
  timeOver: (when: string) => `Your time for today is over. The next round opens ${when}.`,
  offer: 'The last round has entries that no list knows. Would you rate a few?',
  nobody: 'Nobody played this round.',
  notPlayed: 'You did not play this round.',
  unconfirmed: (points: number) =>
    `No list knows it, and nobody else wrote it. It earns ${points} points, or its full points if two raters or a moderator accept it.`,
  votedOut: 'struck in the rating',
  provisional: (when: string) =>
    `Provisional: ratings can still change the points. The result is final ${when}.`,
  tieBreak: 'With equal points, the rarer answers rank higher.',
  final: 'This result is final.',
  shareHow: 'Copy this and post it wherever you like. It gives no answer away.',
  shared: (points: number, place: number, all: number) => `Points: ${points} · Place ${place} of ${all}`,
  question: (number: number, all: number) => `Is this right? ${number} of ${all}`,
  twoDecide: 'It takes two raters who agree. Nobody sees your rating.',
  youDecide: 'You are a moderator, so your answer decides. **Don’t know** leaves it to the raters.',
  decided: (mark: string) => `Decided so far: ${mark}`,
  thanks: 'Thank you, that was all.',
  nothingToRate: 'No entry of that round needs your rating.',
  dayClosing: (when: string) =>
    `This round closes before your two minutes would be up. The next one opens ${when}.`,
  dayClosed: 'This round is closed. What was sent in time counts, and nothing can be added.',
  dayLate: 'This form came after your time was up, so it does not count. Whatever you sent in time does.',
  dayFull: `Today’s round is full: it takes ${DAILY.players} players. Tomorrow there is room again.`,
  daySheetUsed:
    'You have had today’s sheet already, and it was deleted with your data. You can play again in the next round.',
  dayFinal: 'That round is final, so it can no longer be rated.',
  dayPlayFirst: 'Whoever has played today may rate the last round. Send your sheet for today first.',
  dayOwnEntry: 'Others rate your entries, never you.',
};
