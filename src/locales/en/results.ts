import { counted } from './counted.ts';

export const result = {
  statsTitle: (name: string) => `### ${name}’s games here`,
  games: (games: number) => `🎲 Games: **${games}**`,
  wins: (wins: number) => `🏆 Wins: **${wins}**`,
  average: (average: string) => `📈 Points per round: **${average}**`,
  solos: (solos: number) => `⭐ Solos: **${solos}**`,
  bestCategory: (name: string, average: string) => `🎯 Best category: **${name}** (${average} per round)`,
  withOthers: 'With others',
  againstComputers: 'Against computers',
  gamesAlone: (games: number) => `🎲 Games played alone: **${games}**`,
  days: (days: number) => `📅 Days played: **${days}**`,
  openDays: 'A day’s points count once its result is final.',
  noStats: 'No finished game with others yet. `/slf create` opens one.',
  notCounted: (games: number) => `Not counted: ${counted(games, 'game', 'games')} played alone`,
  leaderboard: (period: string) => `### Leaderboard · ${period}`,
  winsIn: (wins: number, games: number) =>
    `${counted(wins, 'win', 'wins')} in ${counted(games, 'game', 'games')}`,
  details: (average: string, solos: number) =>
    `${average} points per round · ${counted(solos, 'Solo', 'Solos')}`,
  you: 'you',
  nobodyRanked: 'Nobody ranks yet. Finish a game with someone, and you are here.',
  order: 'By wins, then by points per round. Games played alone do not count.',
  monthZone: (zone: string) => `Months follow ${zone}.`,
  history: '### Past games',
  historyScope: 'Your games, and all in this channel',
  noHistory: 'No finished game yet, of yours or in this channel. `/slf create` opens one.',
  players: (players: number) => counted(players, 'player', 'players'),
  alone: 'played alone',
  noWinner: 'No winner',
  yourPlace: (place: number) => `your place: ${place}`,
  openGame: 'Open a game',
  rounds: (rounds: number) => counted(rounds, 'round', 'rounds'),
  round: (round: number) => `Round ${round}`,
  allSheets: 'All sheets of a round',
  allSheetsOf: (first: number, last: number) => `All sheets: rounds ${first}–${last}`,
  columns: ['Round', 'Letter', 'Player', 'Category', 'Entry', 'Mark', 'Points'],
  file: 'Every entry of the game, for Excel or another spreadsheet.',
  noFiles:
    'I may not attach files in this channel. An admin can give me **Attach Files** here. If you played the game, `/slf history` has it in the other channels too.',
};

/** A game alone against computers. */
export const contest = {
  atStake: 'If you overrule the computers in your favour, this game sets no record.',
  overruling: '⚠️ These marks overrule the computers. If they stay, this game sets no record.',
  lateAtStake: '⚠️ If you admit a late sheet against computers, this game sets no record.',
  voidStop: 'The computers object to an entry, so they got to finish their sheets.',
  overruled: 'The computers were overruled, so this game sets no record.',
  unopposed:
    'No win against the level: the lead comes from categories that the computers could not answer, or from doubted entries that no rival rated.',
  newBest: (level: string, points: number) => `🏅 New personal best on ${level}: **${points}**`,
  best: (level: string, best: number, points: number) =>
    `Personal best on ${level}: ${best} · this game: ${points}`,
  fewLetters: (letters: number, skips: number) =>
    `A personal best needs ${letters} or more letters to draw from, and at most ${skips} skips.`,
  bestOfLevel: (points: number) => `personal best **${points}**`,
  howBestCounts: (categories: number) =>
    `A personal best counts your points where the computers knew an answer. A game of more than ${categories} entries is scaled down to that many.`,
  nextLevel: (level: string) => `Next level: ${level}`,
};
