import { LIMITS } from '../../game/limits.ts';
import { counted } from './counted.ts';

/** Teams, guests and computers. */
export const seats = {
  title: 'Players',
  team: (number: string) => `Team ${number}`,
  computer: (number: string) => `Computer ${number}`,
  guestOf: (name: string) => `guest of ${name}`,
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  levelHints: {
    easy: 'Slow, with gaps and famous answers',
    normal: 'A fair match for an adult',
    hard: 'Fills nearly everything, and calls Stop',
  },
  level: (name: string) => `Computers: ${name}`,
  computers: (count: number) => (count === 0 ? 'No computers' : counted(count, 'computer', 'computers')),
  teams: (count: number) => (count === 0 ? 'No teams' : counted(count, 'team', 'teams')),
  cannotAnswer: (categories: string) => `Computers know no answers for: ${categories}`,
  cannotAnswerFresh: 'Computers know no answers for most fresh categories.',
  switchMenu: 'Switch team',
  inTeam: (team: string) => `You are in **${team}**.`,
  guestField: 'Name',
  guestHint: 'Someone at your table without Discord. You type in their sheet',
  guestAdded: (name: string) => `${name} is in. They write on paper, and you type it in after each round.`,
  writeFor: (name: string) => `Write for ${name}`,
  sheetOf: (name: string) => `Sheet of ${name}`,
  typingTitle: 'Sheets from paper',
  typingHow: (typists: string, guests: string) => `${typists}, please type in what is on paper: ${guests}`,
  typeNow: 'Type in what is on paper. Nobody sees an entry before that.',
  awaitTyping: (guests: string) => `Waiting for the sheets from paper: ${guests}`,
  withoutGuests: (guests: string) => `**Go on without these sheets?**\n${guests}`,
  removeMenu: 'Remove a player',
  removeQuestion: (name: string) => `**Remove ${name} for the rest of this game?**`,
  handoverMenu: 'Pass on the lead',
  against: (level: string, wins: number, games: number) => `🤖 ${level}: won **${wins}** of ${games}`,
  tooManySides: `A game has room for ${LIMITS.players} players or teams, guests and up to ${LIMITS.computers} computers included. Teams hold up to ${LIMITS.peopleInTeams} people.`,
};
