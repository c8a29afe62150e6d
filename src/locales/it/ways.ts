import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Come giocate?',
  names: {
    online: 'Online, adesso',
    table: 'Allo stesso tavolo',
    ownTime: 'Quando vogliamo',
    bigGroup: 'In un gruppo grande',
  },
  hints: {
    online: 'Tutti scrivono insieme e votano in segreto',
    table: 'Leggete e date i punti ad alta voce. Gli ospiti usano la carta',
    ownTime: 'Ognuno scrive quando può, con il proprio cronometro',
    bigGroup: 'Va avanti da sola, e chiunque entra con Scrivi',
  },
  switchTo: { 'own-time': 'Giochiamo quando vogliamo', live: 'Giochiamo dal vivo' },
};
