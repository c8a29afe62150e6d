import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Comment jouez-vous ?',
  names: {
    online: 'En ligne, maintenant',
    table: 'Autour d’une table',
    ownTime: 'À notre rythme',
    bigGroup: 'En grand groupe',
  },
  hints: {
    online: 'Tout le monde écrit en même temps et vote en secret',
    table: 'Vous corrigez à voix haute. Les invités écrivent sur papier',
    ownTime: 'Chacun écrit quand il peut, avec son propre chrono',
    bigGroup: 'La partie avance toute seule, on la rejoint avec Écrire',
  },
  switchTo: { 'own-time': 'Jouer à notre rythme', live: 'Jouer en direct' },
};
