import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Twoja część',
  shareHow:
    'Skreśl to, co się nie liczy, i naciśnij **Zatwierdź**. Te hasła oceniają też inni, a decyduje większość.',
  nothingToRate: 'W tej rundzie nie masz nic do oceny.',
  ratingHow: 'Naciśnij **Oceń**, aby dostać swoją część haseł. Nikt nie widzi twojej oceny.',
  confirmed: (count, all) => `Zatwierdzili: ${count} z ${all}`,
  closes: (when) => `⏱️ Ocena kończy się ${when}`,
  asked: (names) => `Nowe hasła do oceny: ${names}`,
  noTable: `Gdy gra ponad ${ROOM.sides} osób, każdy ocenia część haseł zamiast oceniać przy stole.`,
  newest: (names) => `Ostatnio dołączyli: ${names}`,
  place: (place, all) => `Zajmujesz miejsce **${place}** na ${all}.`,
  noPlace: 'Nie masz jeszcze miejsca w tej grze.',
  findTitle: 'Znajdź hasło',
  findLabel: 'Czego szukasz?',
  findHint: 'Fragment hasła albo imię osoby, która je wpisała',
  found: (search) => `### Wyniki dla „${search}”`,
  nothingFound: (search) => `Brak wyników dla „${search}”.`,
  openLine: 'Otwórz hasło',
};
