import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Stop · Adedonha',
  points: 'Pontos',
  pointsOf: (count) => counted(count, 'ponto', 'pontos'),
  total: 'Total',
  totalOfAll: (rounds) => `Total de ${counted(rounds, 'rodada', 'rodadas')}`,
  roundSpan: (first, last) => (first === last ? `Rodada ${last}` : `Rodadas ${first}–${last}`),
  tableAlt: (name, total) =>
    `A folha de ${name} em tabela, com ${counted(total, 'ponto', 'pontos')} no total.`,
  roundAlt: (round, button) => `As respostas da rodada ${round} em tabela. O botão “${button}” mostra todas.`,
  leaders: (shown, all) => `Os ${shown} primeiros de ${all}`,
  notable: 'Solo ou a mais comum',
  disputed: 'contestada',
  drawing: 'Desenhando sua tabela…',
  noPicture: 'Não consigo mostrar imagens aqui, então esta é sua folha em texto.',
};
