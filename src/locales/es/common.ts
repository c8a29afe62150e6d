import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID: \`${id}\``,
  letter: (letter) => `Letra: **${letter}**`,
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  page: (page, pages) => `Página ${page} de ${pages}`,
  more: (count) => `… y ${count} más`,
  player: (number) => `Participante ${number}`,
  category: (number) => `Categoría ${number}`,
  gone: { left: 'se fue', kicked: 'expulsión' },
  colon: ':',
  hidden: '(oculta)',
  uploadFailed: 'Discord no aceptó el archivo. Inténtalo de nuevo.',
  inviteOnly: '🔒 Solo con invitación',
};
