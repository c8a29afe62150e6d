import type { Spelling } from '../../game/language.ts';

export const spelling: Spelling = {
  ownLetters: [],
  articles: ['il', 'lo', 'la', 'i', 'gli', 'le', 'un', 'uno', 'una', 'l’', 'un’'],
};
