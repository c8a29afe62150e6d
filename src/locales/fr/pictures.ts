import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Petit Bac',
  points: 'Points',
  pointsOf: (count) => counted(count, 'point', 'points'),
  total: 'Total',
  totalOfAll: (rounds) => `Total sur ${counted(rounds, 'manche', 'manches')}`,
  roundSpan: (first, last) => (first === last ? `Manche ${last}` : `Manches ${first}–${last}`),
  tableAlt: (name, total) => `${name} : sa feuille en grille, ${counted(total, 'point', 'points')} en tout.`,
  roundAlt: (round, button) =>
    `Les réponses de la manche ${round} en grille. Le bouton « ${button} » les montre toutes.`,
  leaders: (shown, all) => `Les ${shown} premiers sur ${all}`,
  notable: 'Solo ou la plus donnée',
  disputed: 'contesté',
  drawing: 'Je dessine ta grille…',
  noPicture: 'Je ne peux pas afficher d’image ici, alors voici ta feuille en texte.',
};
