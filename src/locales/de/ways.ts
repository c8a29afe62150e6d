import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Wie spielt ihr?',
  names: {
    online: 'Jetzt online',
    table: 'An einem Tisch',
    ownTime: 'Zeitversetzt',
    bigGroup: 'Als große Gruppe',
  },
  hints: {
    online: 'Alle schreiben gleichzeitig und bewerten still',
    table: 'Ihr lest vor und wertet gemeinsam. Gäste schreiben auf Papier',
    ownTime: 'Alle schreiben, wann es ihnen passt, nach eigener Uhr',
    bigGroup: 'Läuft von selbst, und alle steigen mit Schreiben ein',
  },
  switchTo: { 'own-time': 'Zeitversetzt spielen', live: 'Live spielen' },
};
