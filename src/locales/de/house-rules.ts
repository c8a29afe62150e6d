import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Hausregeln',
  names: {
    'stop-penalty': 'Stopp-Strafe',
    'late-stop': 'Später Stopp',
    'no-stop': 'Ohne Stopp',
    alliteration: 'Alliteration',
    majority: 'Mehrheit',
    favourite: 'Lieblingswort',
  },
  effects: {
    'stop-penalty': `Stopp mit einem gestrichenen Wort kostet ${STOP_PENALTY} Punkte`,
    'late-stop': `kein Stopp in den ersten ${PATIENCE.lateStop / 1000} Sekunden`,
    'no-stop': 'Schluss ist erst, wenn alle gepasst haben oder die Zeit um ist',
    alliteration: 'mehrere Wörter mit dem Buchstaben zählen doppelt',
    majority: 'die Mehrheit entscheidet, die Spielleitung nur bei Gleichstand',
    favourite: `das meistgewählte Wort bekommt ${FAVOURITE_BONUS} Punkte extra`,
  },
  rulesMenu: 'Hausregeln wählen',
  points: (points) => `Punkte: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Keine wechselnden Kategorien'
      : `Jede Runde ${counted(count, 'neue Kategorie', 'neue Kategorien')}`,
  stopFrom: (when) => `Frühester Stopp: ${when}`,
  fullWithoutStop: 'Dein Zettel ist voll. Drück **Passen**, wenn du fertig bist.',
  closeAsStop: '**Die Runde für alle beenden?**\nNach euren Hausregeln zählt das als dein Stopp.',
  closeAsHurry: '**Die Runde für alle beenden?**\nNach euren Hausregeln haben die anderen noch eine Minute.',
  favouriteMenu: 'Dein Lieblingswort wählen',
  favourite: (entries) => `💖 **Lieblingswort:** ${entries}`,
  doubled: 'Alliteration, zählt doppelt',
  favoured: `Lieblingswort, ${FAVOURITE_BONUS} extra`,
  penalty: (points) => `Stopp-Strafe −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} hat mit einem gestrichenen Wort Stopp gerufen: −${points}`,
};
