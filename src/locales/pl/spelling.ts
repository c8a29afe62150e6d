import type { Spelling } from '../../game/language.ts';

export const spelling: Spelling = {
  ownLetters: ['ł'],
  articles: [],
};
