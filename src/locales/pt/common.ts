import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID: \`${id}\``,
  letter: (letter) => `Letra: **${letter}**`,
  round: (round, rounds) => `Rodada ${round} de ${rounds}`,
  page: (page, pages) => `Página ${page} de ${pages}`,
  more: (count) => `… e mais ${count}`,
  player: (number) => `Participante ${number}`,
  category: (number) => `Categoria ${number}`,
  gone: { left: 'saiu', kicked: 'expulsão' },
  colon: ':',
  hidden: '(oculta)',
  uploadFailed: 'O Discord não aceitou o arquivo. Tente de novo.',
  inviteOnly: '🔒 Só com convite',
};
