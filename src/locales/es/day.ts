import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Ronda diaria',
  handedIn: (when) => `✔️ Tu hoja está entregada. El resultado sale ${when}.`,
  editUntil: (when) => `Puedes **Editar** hasta las ${when}.`,
  timeOver: (when) => `Tu tiempo de hoy se ha acabado. La próxima ronda empieza ${when}.`,
  offer: 'En la última ronda hay respuestas que no están en ninguna lista. ¿Revisas unas pocas?',
  nobody: 'Nadie jugó esta ronda.',
  notPlayed: 'No jugaste esta ronda.',
  unconfirmed: (points) =>
    `No está en ninguna lista y nadie más la escribió. Vale ${points} puntos, o todos los suyos si la aceptan dos personas o la moderación.`,
  votedOut: 'tachada en la revisión',
  provisional: (when) =>
    `Provisional: la revisión aún puede cambiar los puntos. El resultado será definitivo ${when}.`,
  tieBreak: 'A igualdad de puntos, va delante quien dio las respuestas menos comunes.',
  final: 'Este resultado es definitivo.',
  shareHow: 'Copia esto y publícalo donde quieras. No desvela ninguna respuesta.',
  shared: (points, place, all) => `Puntos: ${points} · Puesto ${place} de ${all}`,
  question: (number, all) => `¿Es correcta? ${number} de ${all}`,
  twoDecide: 'Hacen falta dos personas de acuerdo. Nadie ve tus marcas.',
  youDecide: 'Moderas aquí, así que tu respuesta decide. Con **No lo sé** deciden los demás.',
  decided: (mark) => `Decidido hasta ahora: ${mark}`,
  thanks: 'Gracias, eso era todo.',
  nothingToRate: 'En esa ronda no tienes nada que revisar.',
  dayClosing: (when) =>
    `Esta ronda se cierra antes de que pasen tus dos minutos. La siguiente empieza ${when}.`,
  dayClosed: 'Esta ronda está cerrada. Cuenta lo que se envió a tiempo y no se puede añadir nada.',
  dayLate:
    'Este formulario llegó cuando tu tiempo ya se había acabado, así que no cuenta. Lo que enviaste a tiempo sí.',
  dayFull: `La ronda de hoy está llena: admite a ${DAILY.players} personas. Mañana vuelve a haber sitio.`,
  daySheetUsed:
    'Ya tuviste la hoja de hoy, y se borró con tus datos. Podrás jugar de nuevo en la próxima ronda.',
  dayFinal: 'Esa ronda ya es definitiva y no se puede revisar.',
  dayPlayFirst: 'Puede revisar la última ronda quien haya jugado hoy. Envía primero tu hoja de hoy.',
  dayOwnEntry: 'Tus respuestas las revisan los demás, nunca tú.',
};
