import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID gry: \`${id}\``,
  letter: (letter) => `Litera: **${letter}**`,
  round: (round, rounds) => `Runda ${round} z ${rounds}`,
  page: (page, pages) => `Strona ${page} z ${pages}`,
  more: (count) => `… i jeszcze ${count}`,
  player: (number) => `Gracz ${number}`,
  category: (number) => `Kategoria ${number}`,
  gone: { left: 'rezygnacja', kicked: 'wykluczenie' },
  colon: ':',
  hidden: '(ukryte)',
  uploadFailed: 'Discord nie przyjął pliku. Spróbuj ponownie.',
  inviteOnly: '🔒 Tylko dla zaproszonych',
};
