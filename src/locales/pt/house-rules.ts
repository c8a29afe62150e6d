import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Regras da casa',
  names: {
    'stop-penalty': 'Stop com multa',
    'late-stop': 'Stop com espera',
    'no-stop': 'Sem Stop',
    alliteration: 'Aliteração',
    majority: 'Maioria',
    favourite: 'Favorita',
  },
  effects: {
    'stop-penalty': `pedir Stop com uma resposta riscada custa ${STOP_PENALTY} pontos`,
    'late-stop': `nada de Stop nos primeiros ${PATIENCE.lateStop / 1000} segundos`,
    'no-stop': 'dá para escrever até todo mundo passar ou o tempo acabar',
    alliteration: 'várias palavras, todas começando com a letra, valem o dobro',
    majority: 'a maioria decide, e quem comanda só desempata',
    favourite: `a resposta mais votada ganha mais ${FAVOURITE_BONUS}`,
  },
  rulesMenu: 'Escolha as regras que quiser',
  points: (points) => `Pontos: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Sem categorias extras'
      : `${counted(count, 'categoria extra', 'categorias extras')} por rodada`,
  stopFrom: (when) => `Stop liberado: ${when}`,
  fullWithoutStop: 'Sua folha está completa. Aperte **Passo** quando terminar.',
  closeAsStop: '**Fechar a rodada para todo mundo?**\nPelas regras da casa, isso conta como seu Stop.',
  closeAsHurry: '**Fechar a rodada para todo mundo?**\nPelas regras da casa, o pessoal ganha mais um minuto.',
  favouriteMenu: 'Escolha sua favorita',
  favourite: (entries) => `💖 **Favorita:** ${entries}`,
  doubled: 'aliteração, vale o dobro',
  favoured: `favorita, mais ${FAVOURITE_BONUS}`,
  penalty: (points) => `Multa do Stop −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} pediu Stop com uma resposta riscada: −${points}`,
};
