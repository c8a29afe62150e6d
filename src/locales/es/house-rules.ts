import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Reglas de la casa',
  names: {
    'stop-penalty': 'Multa por Basta',
    'late-stop': 'Basta tardío',
    'no-stop': 'Sin Basta',
    alliteration: 'Aliteración',
    majority: 'Mayoría',
    favourite: 'Favorita',
  },
  effects: {
    'stop-penalty': `decir Basta con una respuesta tachada cuesta ${STOP_PENALTY} puntos`,
    'late-stop': `no hay Basta en los primeros ${PATIENCE.lateStop / 1000} segundos`,
    'no-stop': 'se escribe hasta que todo el mundo pase o se acabe el tiempo',
    alliteration: 'varias palabras que empiezan todas con la letra valen doble',
    majority: 'decide la mayoría, y quien dirige solo desempata',
    favourite: `la respuesta más votada suma ${FAVOURITE_BONUS} más`,
  },
  rulesMenu: 'Elige las reglas que quieras',
  points: (points) => `Puntos: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Sin categorías extra'
      : `${counted(count, 'categoría extra', 'categorías extra')} por ronda`,
  stopFrom: (when) => `Basta permitido: ${when}`,
  fullWithoutStop: 'Tu hoja está completa. Presiona **Paso** cuando termines.',
  closeAsStop: '**¿Cerrar la ronda para todo el mundo?**\nCon estas reglas de la casa, cuenta como tu Basta.',
  closeAsHurry:
    '**¿Cerrar la ronda para todo el mundo?**\nCon estas reglas de la casa, el resto tiene un minuto más.',
  favouriteMenu: 'Elige tu favorita',
  favourite: (entries) => `💖 **Favorita:** ${entries}`,
  doubled: 'aliteración, vale doble',
  favoured: `favorita, ${FAVOURITE_BONUS} más`,
  penalty: (points) => `Multa por Basta −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} dijo Basta con una respuesta tachada: −${points}`,
};
