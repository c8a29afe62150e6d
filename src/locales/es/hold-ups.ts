import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ¡${name} tiene prisa! La partida sigue ${when}.`,
  hurried: 'Ya pedí al resto que se dé prisa.',
  stalled: (name) =>
    `${name} lleva tres minutos sin responder. Cualquiera que juegue puede presionar **Tomar mando**.`,
  takeover: (name, initiator, when) =>
    `👑 ${name} toma el mando ${when}, salvo que ${initiator} presione **Sigo aquí**.`,
  claimed: (name, initiator, when) =>
    `Si ${initiator} no responde antes de las ${when}, ${name} toma el mando.`,
  inherited: (name) => `👑 ${name}, ahora diriges tú la partida.`,
  declined: (names) => `📨 Fuera de tiempo y sin aceptar: ${names}. Solo cuenta lo que llegó a tiempo.`,
  lateChange: (initiator) =>
    `Tu cambio llegó tarde. Vale la hoja que enviaste antes, salvo que ${initiator} acepte esta.`,
  tookOver: (name) => `👑 ${name} tiene ahora el mando.`,
  decided: { yes: '✔️ Aceptada.', no: 'Rechazada. Solo cuenta lo que se envió a tiempo.' },
  youLead: 'Tú diriges la partida.',
  reopened: 'Yo no estaba cuando se acabó el tiempo, así que doy un poco más.',
  idle: 'Nadie la toca desde hace 15 minutos, así que puedes terminarla.',
  idleEnded: 'Esa partida ya terminó. Abre la tuya con `/slf create`.',
  blocked:
    '⚠️ No puedo escribir en el canal de la partida. Sigue jugando con `/slf status`. Quien dirige puede usarlo en otro canal para continuar allí.',
  moved: 'La partida continúa en este canal.',
  late: (initiator) =>
    `Tu hoja llegó tarde. Solo cuenta si ${initiator} la acepta antes de contar los puntos.`,
  lateSheets: (names) => `📨 Fuera de tiempo, solo cuenta si se acepta: ${names}`,
  lateTitle: '### Hojas tardías\nQuien ya confirmó solo revisa las respuestas nuevas.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s después del cierre`,
  admitted: (names) => `📨 Se aceptó fuera de tiempo: ${names}.`,
  newEntries: 'Respuestas nuevas',
  newEntriesHow: 'Lo que ya marcaste se mantiene. Revisa estas y pulsa **Confirmar**.',
};

export const hiding: Words['hiding'] = {
  title: '### Ocultar una respuesta',
  how: 'Su texto se borra de toda la partida, para siempre. Sus puntos se mantienen.',
  entries: 'Respuestas para ocultar',
  rounds: 'Otra ronda',
  round: (round) => `Ronda ${round}`,
  none: 'No queda nada que ocultar en esta ronda.',
  done: '✔️ Ya no se ve.',
};
