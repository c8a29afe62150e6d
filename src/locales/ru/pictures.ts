import type { Words } from '../words.ts';
import { countedPoints, countedRounds } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Город · Страна · Река',
  points: 'Очки',
  pointsOf: countedPoints,
  total: 'Всего',
  totalOfAll: (rounds) => `Всего за ${countedRounds(rounds)}`,
  roundSpan: (first, last) => (first === last ? `Раунд ${last}` : `Раунды ${first}–${last}`),
  tableAlt: (name, total) => `${name}: листок в виде таблицы, всего ${countedPoints(total)}.`,
  roundAlt: (round, button) => `Ответы раунда ${round} в виде таблицы. Кнопка «${button}» покажет их все.`,
  leaders: (shown, all) => `Первые ${shown} из ${all}`,
  notable: 'Соло или самое частое',
  disputed: 'спорный ответ',
  drawing: 'Рисую таблицу …',
  noPicture: 'Здесь я не могу показать картинку, поэтому вот твой листок текстом.',
};
