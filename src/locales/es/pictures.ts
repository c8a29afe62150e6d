import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Tutti Frutti',
  points: 'Puntos',
  pointsOf: (count) => counted(count, 'punto', 'puntos'),
  total: 'Total',
  totalOfAll: (rounds) => `Total de ${counted(rounds, 'ronda', 'rondas')}`,
  roundSpan: (first, last) => (first === last ? `Ronda ${last}` : `Rondas ${first}–${last}`),
  tableAlt: (name, total) =>
    `La hoja de ${name} como tabla, con ${counted(total, 'punto', 'puntos')} en total.`,
  roundAlt: (round, button) =>
    `Las respuestas de la ronda ${round} como tabla. El botón «${button}» las muestra todas.`,
  leaders: (shown, all) => `Los ${shown} primeros de ${all}`,
  notable: 'Solo o la más repetida',
  disputed: 'en disputa',
  drawing: 'Dibujando tu tabla…',
  noPicture: 'Aquí no puedo mostrar imágenes, así que esta es tu hoja como texto.',
};
