import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Participantes',
  team: (number) => `Equipo ${number}`,
  computer: (number) => `Bot ${number}`,
  guestOf: (name) => `viene con ${name}`,
  levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  levelHints: {
    easy: 'Lento, con huecos y respuestas muy conocidas',
    normal: 'Un buen rival para una persona adulta',
    hard: 'Lo completa casi todo y dice Basta',
  },
  level: (name) => `Bots: ${name}`,
  computers: (count) => (count === 0 ? 'Sin bots' : counted(count, 'bot', 'bots')),
  teams: (count) => (count === 0 ? 'Sin equipos' : counted(count, 'equipo', 'equipos')),
  cannotAnswer: (categories) => `Los bots no conocen respuestas para: ${categories}`,
  cannotAnswerFresh: 'Los bots no conocen respuestas para la mayoría de las categorías extra.',
  switchMenu: 'Cambiar de equipo',
  inTeam: (team) => `Estás en **${team}**.`,
  guestField: 'Nombre',
  guestHint: 'Alguien que está contigo y no tiene Discord. Tú copias su hoja',
  guestAdded: (name) => `${name} ya está dentro. Escribirá en papel, y tú copiarás su hoja tras cada ronda.`,
  writeFor: (name) => `Escribir por ${name}`,
  sheetOf: (name) => `Hoja de ${name}`,
  typingTitle: 'Hojas de papel',
  typingHow: (typists, guests) => `${typists}, toca copiar lo que hay en papel: ${guests}`,
  clash: (names) =>
    `⚠️ Alguien de tu equipo se ha adelantado, así que tu respuesta no se ha guardado en: ${names}`,
  checkSheet: 'Revisa esta hoja. Después de pulsar **Listo** ya no se puede cambiar.',
  typeNow: 'Copia lo que hay en papel. Hasta entonces, nadie ve ninguna respuesta.',
  awaitTyping: (guests) => `Esperando las hojas de papel: ${guests}`,
  withoutGuests: (guests) => `**¿Seguir sin estas hojas?**\n${guests}`,
  removeMenu: 'Expulsar a alguien',
  removeQuestion: (name) => `**¿Expulsar a ${name} por el resto de la partida?**`,
  handoverMenu: 'Pasar el mando',
  against: (level, wins, games) => `🤖 ${level}: ganadas **${wins}** de ${games}`,
  tooManySides: `En una partida caben ${LIMITS.players} participantes, contando hasta ${LIMITS.guests} visitantes y ${LIMITS.computers} bots.`,
};
