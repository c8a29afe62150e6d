import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `a tu ritmo, ${seconds} s por hoja`,
  title: 'Escribe cuando puedas',
  secret: (time) => `**Escribir** te muestra la letra y pone en marcha tu propio reloj: ${time}.`,
  yourTurn: (names) => `Falta por jugar: ${names}`,
  until: (when) => `Si falta alguien, la ronda sigue igualmente ${when}.`,
  write: (time) => `**Escribir** te muestra la letra y pone en marcha tu reloj. Tienes ${time}.`,
  opened: (round) => `La ronda ${round} ya tiene puntos y la siguiente está abierta.`,
  running: (when) => `Tu reloj corre hasta las ${when}. **Escribir** vuelve a abrir el formulario.`,
  gaps: (when) => `Puedes **Editar** hasta las ${when}. Con **Paso** entregas la hoja tal como está.`,
  written: '✔️ Tu hoja está entregada. La revisión empieza cuando todos hayan escrito.',
  timeOver: 'Se acabó tu tiempo en esta ronda. La revisión empieza cuando todos hayan escrito.',
  guestsAfter: 'Tus invitados escriben en papel a la vez que tú. Copia sus hojas después de la tuya.',
  interrupted: (names) =>
    `Yo no estaba cuando se acabó el tiempo, ${names}. Envía otra vez el formulario, o presiona **Escribir** para tener un reloj nuevo.`,
  late: (names) =>
    `Tu hoja llegó fuera de tiempo. Solo cuenta si se acepta antes de contar los puntos. Decide: ${names}`,
  lateChange: (names) =>
    `Tu cambio llegó fuera de tiempo. Cuenta la hoja que enviaste antes, salvo que se acepte esta. Decide: ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} tarde`,
  lapsed: '⏱️ Pasaron las 48 horas, así que la ronda sigue con lo que hay. Decide la mayoría.',
  stalled: (name) =>
    `${name} lleva dos días sin responder. Cualquiera que juegue puede presionar **Tomar mando**.`,
  idle: 'Nadie la toca desde hace dos días, así que puedes terminarla.',
  endScores: 'La ronda en curso se puntúa tal como está.',
  endDrops: 'La ronda en curso no se puntúa, porque aún falta gente por escribir.',
  untouched: 'Nadie jugó durante una semana, así que la partida terminó.',
  withoutStop: 'A tu ritmo no hay Basta, así que no se aplican las reglas de la casa sobre el Basta.',
  noStopInOwnTime: 'A tu ritmo no hay Basta. Cada cual escribe con su propio reloj.',
  waitsInOwnTime:
    'En esta partida cada cual juega a su ritmo, y no se apura ni se deja fuera a nadie. Espera 48 horas y luego sigue sola.',
  ownTimeOver: 'Se acabó tu tiempo en esta ronda. Cuenta lo que enviaste a tiempo.',
  rivalOnly: 'Sobre una hoja tardía decide un rival, nunca quien la envió ni su equipo.',
  ownSheetFirst:
    'El formulario de un invitado muestra la letra. Presiona primero **Escribir** para tu propia hoja.',
  correctionOver:
    'Una ronda se puede corregir hasta que se puntúa la siguiente, y la última, durante dos días. Ese plazo ya pasó.',
};
