import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Ciao! Una partita a Nomi, cose, città?',
  'Scrivi **`/slf create`** nel canale in cui vuoi giocare. Chi vuole unirsi preme **Entra**, e tu premi **Inizia**.',
  'Le regole sono in **`/slf help`**.',
];
