import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Własne zasady',
  names: {
    'stop-penalty': 'Kara za Stop',
    'late-stop': 'Późny Stop',
    'no-stop': 'Bez Stopu',
    alliteration: 'Aliteracja',
    majority: 'Większość',
    favourite: 'Faworyt',
  },
  effects: {
    'stop-penalty': `Stop ze skreślonym hasłem kosztuje ${STOP_PENALTY} pkt`,
    'late-stop': `bez Stopu przez pierwsze ${PATIENCE.lateStop / 1000} s`,
    'no-stop': 'piszecie, aż wszyscy spasują albo minie czas',
    alliteration: 'kilka słów, każde na wylosowaną literę, liczy się podwójnie',
    majority: 'decyduje większość, a osoba prowadząca tylko przy remisie',
    favourite: `najczęściej wybrane hasło dostaje ${FAVOURITE_BONUS} pkt więcej`,
  },
  rulesMenu: 'Wybierz własne zasady',
  points: (points) => `Punkty: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Bez losowych kategorii'
      : `${counted(count, 'losowa kategoria', 'losowe kategorie', 'losowych kategorii')} co rundę`,
  stopFrom: (when) => `Stop najwcześniej: ${when}`,
  fullWithoutStop: 'Masz pełną kartkę. Gdy skończysz, naciśnij **Pas**.',
  closeAsStop: '**Zamknąć rundę dla wszystkich?**\nWedług waszych zasad liczy się to jako twój Stop.',
  closeAsHurry: '**Zamknąć rundę dla wszystkich?**\nWedług waszych zasad reszta dostanie jeszcze minutę.',
  favouriteMenu: 'Wybierz swojego faworyta',
  favourite: (entries) => `💖 **Faworyt:** ${entries}`,
  doubled: 'aliteracja, liczy się podwójnie',
  favoured: `faworyt, ${FAVOURITE_BONUS} pkt więcej`,
  penalty: (points) => `Kara za Stop −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} płaci za Stop ze skreślonym hasłem: −${points}`,
};
