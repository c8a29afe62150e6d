import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Sua parte',
  shareHow:
    'Risque o que não vale e toque em **Confirmar**. Outras pessoas também avaliam estas respostas, e a maioria decide.',
  nothingToRate: 'Nesta rodada você não tem nada para avaliar.',
  ratingHow: 'Toque em **Avaliar** para receber sua parte das respostas. Ninguém vê sua avaliação.',
  confirmed: (count, all) => `Avaliação confirmada: ${count} de ${all}`,
  closes: (when) => `⏱️ A avaliação termina ${when}`,
  asked: (names) => `Novas respostas para avaliar: ${names}`,
  noTable: `Com mais de ${ROOM.sides} participantes, cada pessoa avalia uma parte em vez de pontuar na mesa.`,
  newest: (names) => `Entraram por último: ${names}`,
  place: (place, all) => `Você está na posição **${place}** de ${all}.`,
  noPlace: 'Você ainda não tem posição nesta partida.',
  findTitle: 'Buscar uma resposta',
  findLabel: 'O que você procura?',
  findHint: 'Uma parte da resposta, ou o nome de quem a escreveu',
  found: (search) => `### Resultados para “${search}”`,
  nothingFound: (search) => `Nada encontrado para “${search}”.`,
  openLine: 'Abrir uma resposta',
};
