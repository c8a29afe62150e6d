import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Hallo! Lust auf eine Runde Stadt, Land, Fluss?',
  'Tippe **`/slf create`** in den Kanal, in dem ihr spielen wollt. Die anderen drücken **Mitspielen**, du drückst **Start**.',
  'Die Regeln stehen unter **`/slf help`**.',
];
