import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Salut ! On se fait un Petit Bac ?',
  'Tape **`/slf create`** dans le salon où tu veux jouer. Les autres appuient sur **Rejoindre**, et toi sur **Lancer**.',
  'Les règles sont dans **`/slf help`**.',
];
