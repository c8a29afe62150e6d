import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Jak gracie?',
  names: {
    online: 'Teraz, online',
    table: 'Przy jednym stole',
    ownTime: 'W swoim czasie',
    bigGroup: 'W dużej grupie',
  },
  hints: {
    online: 'Wszyscy piszą naraz i oceniają po cichu',
    table: 'Czytacie i oceniacie na głos. Goście piszą na papierze',
    ownTime: 'Każdy pisze, kiedy może, według własnego zegara',
    bigGroup: 'Gra toczy się sama, a dołącza się przez Pisz',
  },
  switchTo: { 'own-time': 'Grajmy w swoim czasie', live: 'Grajmy na żywo' },
};
