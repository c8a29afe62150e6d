import { catalogue } from './catalogue.ts';

/** Words that many screens share. */
export const commonWords = catalogue(
  {
    gameId: (id: string) => `Game ID: \`${id}\``,
    letter: (letter: string) => `Letter: **${letter}**`,
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    more: (count: number) => `… and ${count} more`,
    player: (number: number) => `Player ${number}`,
    category: (number: number) => `Category ${number}`,
    gone: { left: 'left', kicked: 'removed' },
    hidden: '(hidden)',
    inviteOnly: '🔒 Invited people only',
  },
  {
    de: {
      gameId: (id) => `Spiel-ID: \`${id}\``,
      letter: (letter) => `Buchstabe: **${letter}**`,
      round: (round, rounds) => `Runde ${round} von ${rounds}`,
      page: (page, pages) => `Seite ${page} von ${pages}`,
      more: (count) => `… und ${count} weitere`,
      player: (number) => `Person ${number}`,
      category: (number) => `Kategorie ${number}`,
      gone: { left: 'ausgestiegen', kicked: 'entfernt' },
      hidden: '(verborgen)',
      inviteOnly: '🔒 Nur für Eingeladene',
    },
  },
);
