import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'avanza sola',
  starts: (when) => `⏱️ La partida empieza sola ${when}. También puedes unirte después.`,
  startsAt: (when) => `La próxima ronda empieza sola a las ${when}.`,
  anybody: 'Puede jugar cualquiera: solo hay que pulsar **Escribir**.',
  invitedOnly: 'Quien tenga invitación juega pulsando **Escribir**.',
  sheetIn: (when) =>
    `Tu hoja cuenta tal como está. Puedes **Editar** hasta las ${when}, y luego empieza la revisión.`,
  writeNext: 'Tras la revisión sale otra letra. Pulsa entonces **Escribir** para jugar.',
  typingEnds: (when) => `⏱️ La ronda sigue ${when}`,
  ratingEnds: (when) => `La revisión termina a las ${when} y decide la mayoría.`,
  nextRound: (when) => `⏱️ La próxima ronda empieza ${when}. Pulsa entonces **Escribir** para jugar.`,
  unwritten: 'Nadie escribió nada en la última ronda, así que la partida terminó.',
  withoutStop:
    'Una partida que avanza sola no tiene Basta, así que las reglas de la casa sobre Basta no se aplican.',
  runsByItself: 'Esta partida avanza sola. Cada ronda dura todo su tiempo, para que cualquiera pueda unirse.',
  lateInAutoplay: 'Esto llegó fuera de tiempo, así que no cuenta. Lo que enviaste a tiempo sí cuenta.',
  autoplayInOwnTime:
    'Con `autoplay` todos escriben a la vez, así que no se combina con `pace: own-time`. Una partida a tu ritmo ya avanza sola.',
  correctionOver:
    'Una ronda se puede corregir hasta que se puntúa la siguiente, y la última durante diez minutos. Ese tiempo ya pasó.',
};
