import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Państwa-miasta',
  points: 'Punkty',
  pointsOf: (count) => counted(count, 'punkt', 'punkty', 'punktów'),
  total: 'Suma',
  totalOfAll: (rounds) => `Suma z ${counted(rounds, 'rundy', 'rund', 'rund')}`,
  roundSpan: (first, last) => (first === last ? `Runda ${last}` : `Rundy ${first}–${last}`),
  tableAlt: (name, total) =>
    `${name}: kartka jako tabela, razem ${counted(total, 'punkt', 'punkty', 'punktów')}.`,
  roundAlt: (round, button) =>
    `Odpowiedzi z rundy ${round} jako tabela. Przycisk „${button}” pokazuje wszystkie.`,
  leaders: (shown, all) => `Pierwsze ${shown} z ${all}`,
  notable: 'Solo lub najczęstsze',
  disputed: 'sporne',
  drawing: 'Rysuję twoją tabelę…',
  noPicture: 'Nie mogę tu pokazać obrazka, więc oto twoja kartka jako tekst.',
};
