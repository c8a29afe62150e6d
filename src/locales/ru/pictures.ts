import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Город · Страна · Река',
  standings: 'Итоги игры',
  rounds: (count) => counted(count, 'раунд', 'раунда', 'раундов'),
  points: 'Очки',
  pointsOf: (count) => counted(count, 'очко', 'очка', 'очков'),
  total: 'Итого',
  totalOfAll: (rounds) => `Итого за ${counted(rounds, 'раунд', 'раунда', 'раундов')}`,
  roundSpan: (first, last) => (first === last ? `Раунд ${last}` : `Раунды ${first}–${last}`),
  tableAlt: (name, total) =>
    `${name}: листок в виде таблицы, всего ${counted(total, 'очко', 'очка', 'очков')}.`,
  drawing: 'Рисую твою таблицу…',
  noPicture: 'Здесь я не могу показать картинку, поэтому вот твой листок текстом.',
};
