import type { Spelling } from '../../game/language.ts';

export const spelling: Spelling = {
  ownLetters: ['ñ'],
  articles: ['el', 'la', 'los', 'las', 'un', 'una'],
};
