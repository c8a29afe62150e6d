import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Tu parte',
  shareHow:
    'Tacha lo que no vale y pulsa **Confirmar**. Más gente revisa estas respuestas y decide la mayoría.',
  nothingToRate: 'En esta ronda no tienes nada que revisar.',
  ratingHow: 'Pulsa **Revisar** para recibir tu parte de las respuestas. Nadie ve tus marcas.',
  confirmed: (count, all) => `Revisión confirmada: ${count} de ${all}`,
  closes: (when) => `⏱️ La revisión termina ${when}`,
  asked: (names) => `Respuestas nuevas por revisar: ${names}`,
  noTable: `Con más de ${ROOM.sides} participantes, cada cual revisa una parte en vez de puntuar en la mesa.`,
  newest: (names) => `Acaban de unirse: ${names}`,
  place: (place, all) => `Estás en el puesto **${place}** de ${all}.`,
  noPlace: 'Aún no tienes puesto en esta partida.',
  findTitle: 'Buscar una respuesta',
  findLabel: '¿Qué buscas?',
  findHint: 'Una parte de la respuesta, o el nombre de quien la escribió',
  found: (search) => `### Resultados de «${search}»`,
  nothingFound: (search) => `No hay resultados para «${search}».`,
  openLine: 'Abrir una respuesta',
};
