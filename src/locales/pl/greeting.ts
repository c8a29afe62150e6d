import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Cześć! Zagramy w państwa-miasta?',
  'Wpisz **`/slf create`** na kanale, na którym chcecie grać. Znajomi naciskają **Dołącz**, a ty **Start**.',
  'Zasady znajdziesz w **`/slf help`**.',
];
