import type { Spelling } from '../../game/language.ts';

export const spelling: Spelling = {
  ownLetters: [],
  articles: ['le', 'la', 'les', 'un', 'une', 'l’'],
};
