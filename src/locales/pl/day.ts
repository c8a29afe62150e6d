import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Runda dnia',
  handedIn: (when) => `✔️ Kartka oddana. Wynik będzie ${when}.`,
  editUntil: (when) => `Do ${when} możesz nacisnąć **Zmień**.`,
  timeOver: (when) => `Twój czas na dziś minął. Następna runda zacznie się ${when}.`,
  offer: 'W ostatniej rundzie są hasła, których nie zna żadna lista. Ocenisz kilka?',
  nobody: 'W tej rundzie nikt nie zagrał.',
  notPlayed: 'W tej rundzie nie ma twojej kartki.',
  unconfirmed: (points) =>
    `Nie zna go żadna lista i nie ma go nikt inny. Daje ${points} pkt, a pełne punkty, jeśli uznają je dwie osoby albo moderacja.`,
  votedOut: 'skreślone w ocenie',
  provisional: (when) => `Wynik wstępny: oceny mogą jeszcze zmienić punkty. Ostateczny będzie ${when}.`,
  tieBreak: 'Przy równej liczbie punktów wyżej jest ten, kto ma rzadsze hasła.',
  final: 'Ten wynik jest ostateczny.',
  shareHow: 'Skopiuj to i wklej, gdzie chcesz. Nie zdradza żadnego hasła.',
  shared: (points, place, all) => `Punkty: ${points} · Miejsce ${place} na ${all}`,
  question: (number, all) => `Czy to poprawne? ${number} z ${all}`,
  twoDecide: 'Potrzeba dwóch zgodnych ocen. Nikt nie widzi twojej.',
  youDecide: 'Moderujesz tutaj, więc twoja odpowiedź rozstrzyga. **Nie wiem** zostawia decyzję innym.',
  decided: (mark) => `Dotychczasowa decyzja: ${mark}`,
  thanks: 'Dziękuję, to wszystko.',
  nothingToRate: 'W tamtej rundzie nie masz nic do oceny.',
  dayClosing: (when) => `Ta runda skończy się, zanim miną twoje dwie minuty. Następna zacznie się ${when}.`,
  dayClosed: 'Ta runda jest zamknięta. Liczy się to, co wysłano na czas, i nie można nic dodać.',
  dayLate: 'Ten formularz przyszedł po twoim czasie, więc się nie liczy. Liczy się to, co wysłano na czas.',
  dayFull: `Dzisiejsza runda jest pełna: ma ${DAILY.players} miejsc. Jutro znów będzie miejsce.`,
  daySheetUsed:
    'Twoja dzisiejsza kartka została usunięta razem z twoimi danymi, a drugiej nie ma. Możesz zagrać w następnej rundzie.',
  dayFinal: 'Wynik tamtej rundy jest ostateczny, więc nie można jej już oceniać.',
  dayPlayFirst: 'Ostatnią rundę oceniają ci, którzy dziś zagrali. Najpierw oddaj dzisiejszą kartkę.',
  dayOwnEntry: 'Twoje hasła oceniają inni, nigdy ty.',
};
