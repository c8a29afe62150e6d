import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `Spiel-ID: \`${id}\``,
  letter: (letter) => `Buchstabe: **${letter}**`,
  round: (round, rounds) => `Runde ${round} von ${rounds}`,
  page: (page, pages) => `Seite ${page} von ${pages}`,
  more: (count) => `… und ${count} weitere`,
  player: (number) => `Person ${number}`,
  category: (number) => `Kategorie ${number}`,
  gone: { left: 'ausgestiegen', kicked: 'entfernt' },
  colon: ':',
  hidden: '(verborgen)',
  uploadFailed: 'Discord hat die Datei nicht angenommen. Bitte versuch es noch einmal.',
  inviteOnly: '🔒 Nur für Eingeladene',
};
