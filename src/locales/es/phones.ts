import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: '¿Sin Discord? Escanea el código o abre el enlace, escribe un nombre y juega en el navegador. Cualquiera que tenga el enlace puede unirse.',
  sameNetwork: 'Solo funciona en la misma red que el bot, por ejemplo tu wifi.',
  qrCode: 'Código QR del enlace',
  noQrCode: 'No he podido añadir el código QR.',
  mayNotAttach: 'Para el código QR necesito aquí **Adjuntar archivos**.',
  screenHow: 'Abre este enlace en un televisor o un proyector. Solo muestra lo que todos pueden ver.',
  ownHow:
    'Allí hay un campo por categoría, cada palabra se guarda mientras escribes y ves al instante cuando alguien para la ronda.',
  ownOnce: (time) =>
    `⚠️ Este enlace es tu propio sitio, así que no lo compartas. Sirve una vez, durante ${time}.`,
  ownReplaces: 'Sustituye al navegador que usas ahora.',
  disconnected: 'Ningún navegador tiene ya tu sitio en esta partida.',
  voidQuestion:
    '**¿Anular el enlace?**\nNadie podrá unirse con él, tampoco desde un correo. La pantalla grande también necesitará su enlace nuevo. Quien tiene sitio lo conserva, salvo que lo expulses.',
  cameBy: (names) => `Entraron con este enlace: ${names}`,
  voided: 'El enlace anterior ya no sirve.',
  asked: (names) => `🔑 Alguien pide recuperar un sitio: ${names}`,
  compare:
    'Aprueba solo si la persona correcta te enseña o te dice el número de su pantalla. El navegador anterior pierde entonces el sitio.',
  request: (name, number) => `**${name}** · número **${number}**`,
  approved: (name) => `${name} ha recuperado su sitio.`,
  declined: 'Rechazada. Ese navegador no puede volver a pedirlo.',
  noRequests: 'Nadie está pidiendo un sitio.',
  notCounted: 'Una partida solo cuenta para el ranking si has jugado contra alguien con cuenta de Discord.',
  mail: 'No necesitas una cuenta de Discord. Abre este enlace, escribe tu nombre y juega en el navegador:',
  mailAtHome:
    'No necesitas una cuenta de Discord. Cuando estés en la misma wifi que el bot, abre este enlace, escribe tu nombre y juega en el navegador:',
  mailOtherwise: 'O juega en Discord, de esta manera.',
  privacy: `**Navegadores:** si escribes en un navegador, un hash de su cookie queda con la partida hasta ${SEAT_DAYS} días después del final. Quienes juegan en un navegador ven tu nombre y tus palabras, y la pantalla grande también los muestra.`,
  help: {
    title: labels.phones,
    text: [
      `¿Sin Discord? **${labels.phones}** muestra un código QR. Quien lo escanea escribe un nombre y juega en el navegador, con la marca 📱. No puede dirigir ni tiene estadísticas.`,
      `Con **${labels.ownLink}** tú también escribes allí. **${labels.bigScreen}** da un enlace para el televisor.`,
      '¿Has perdido tu sitio? Abre el enlace y escribe el mismo nombre. Lo aprueba quien dirige la partida.',
      `Los botones están en **${labels.phones}** antes de empezar, y después en **${labels.more}**.`,
    ],
  },
};
