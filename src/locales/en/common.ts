/** Words that many screens share. */
export const common = {
  gameId: (id: string) => `Game ID: \`${id}\``,
  letter: (letter: string) => `Letter: **${letter}**`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  more: (count: number) => `… and ${count} more`,
  player: (number: number) => `Player ${number}`,
  category: (number: number) => `Category ${number}`,
  gone: { left: 'left', kicked: 'removed' },
  /** Stands between a name and what belongs to it. French puts a space before it. */
  colon: ':',
  hidden: '(hidden)',
  uploadFailed: 'Discord did not take the file. Please try again.',
  inviteOnly: '🔒 Invited people only',
};
