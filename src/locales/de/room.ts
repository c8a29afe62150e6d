import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Dein Anteil',
  shareHow:
    'Streich, was nicht gilt, dann **Bestätigen**. Auch andere bewerten diese Wörter, und die Mehrheit entscheidet.',
  nothingToRate: 'In dieser Runde gibt es für dich nichts zu bewerten.',
  ratingHow: 'Mit **Bewerten** bekommt ihr je einen Teil der Wörter. Niemand sieht, wie ihr wertet.',
  confirmed: (count, all) => `Bestätigt: ${count} von ${all}`,
  closes: (when) => `⏱️ Die Bewertung endet ${when}`,
  asked: (names) => `Neue Wörter zu bewerten: ${names}`,
  noTable: `Bei mehr als ${ROOM.sides} Mitspielenden bewerten alle je einen Anteil, statt am Tisch zu werten.`,
  newest: (names) => `Zuletzt dazugekommen: ${names}`,
  place: (place, all) => `Du bist auf Platz **${place}** von ${all}.`,
  noPlace: 'Du hast in diesem Spiel noch keinen Platz.',
  findTitle: 'Wort suchen',
  findLabel: 'Wonach suchst du?',
  findHint: 'Ein Teil des Worts oder der Name der Person, die es geschrieben hat',
  found: (search) => `### Treffer für „${search}“`,
  nothingFound: (search) => `Zu „${search}“ wurde nichts gefunden.`,
  openLine: 'Ein Wort öffnen',
};
