import type { Spelling } from '../../game/language.ts';

export const spelling: Spelling = {
  ownLetters: [],
  articles: ['o', 'a', 'os', 'as', 'um', 'uma'],
};
