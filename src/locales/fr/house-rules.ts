import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Règles maison',
  names: {
    'stop-penalty': 'Pénalité de Stop',
    'late-stop': 'Stop différé',
    'no-stop': 'Sans Stop',
    alliteration: 'Allitération',
    majority: 'Majorité',
    favourite: 'Coup de cœur',
  },
  effects: {
    'stop-penalty': `crier Stop avec une réponse barrée coûte ${STOP_PENALTY} points`,
    'late-stop': `pas de Stop pendant les ${PATIENCE.lateStop / 1000} premières secondes`,
    'no-stop': 'on écrit jusqu’à ce que tout le monde passe ou que le temps soit écoulé',
    alliteration: 'plusieurs mots qui commencent tous par la lettre comptent double',
    majority: 'la majorité décide, et la personne qui mène départage',
    favourite: `la réponse la plus choisie gagne ${FAVOURITE_BONUS} points de plus`,
  },
  rulesMenu: 'Choisis tes règles maison',
  points: (points) => `Points : ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Pas de catégorie bonus'
      : `${counted(count, 'catégorie bonus', 'catégories bonus')} par manche`,
  stopFrom: (when) => `Stop au plus tôt : ${when}`,
  fullWithoutStop: 'Ta feuille est remplie. Appuie sur **Passer** quand tu as fini.',
  closeAsStop:
    '**Clore la manche pour tout le monde ?**\nAvec vos règles maison, cela compte comme ton Stop.',
  closeAsHurry:
    '**Clore la manche pour tout le monde ?**\nAvec vos règles maison, les autres ont encore une minute.',
  favouriteMenu: 'Choisis ton coup de cœur',
  favourite: (entries) => `💖 **Coup de cœur :** ${entries}`,
  doubled: 'allitération, ×2',
  favoured: `coup de cœur, +${FAVOURITE_BONUS}`,
  penalty: (points) => `Pénalité de Stop −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} a crié Stop avec une réponse barrée : −${points}`,
};
