import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID: \`${id}\``,
  letter: (letter) => `Lettera: **${letter}**`,
  round: (round, rounds) => `Turno ${round} di ${rounds}`,
  page: (page, pages) => `Pagina ${page} di ${pages}`,
  more: (count) => `… e ancora ${count}`,
  player: (number) => `Partecipante ${number}`,
  category: (number) => `Categoria ${number}`,
  gone: { left: 'ha lasciato', kicked: 'espulsione' },
  colon: ':',
  hidden: '(nascosta)',
  uploadFailed: 'Discord non ha accettato il file. Riprova.',
  inviteOnly: '🔒 Solo su invito',
};
