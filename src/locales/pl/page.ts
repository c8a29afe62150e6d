import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Twoje imię',
  reclaim: 'Mam już miejsce',
  ownName: 'Jeśli to ty, naciśnij „Mam już miejsce”.',
  asked: (name) => `Prosisz o miejsce: ${name}.`,
  compare: 'Osoba prowadząca zatwierdza to na Discordzie. Podaj jej tę liczbę:',
  declined: 'Twoja prośba została odrzucona. Możesz dołączyć pod innym imieniem.',
  claim: (name) => `To link dla: ${name}. Pisać tutaj zamiast na Discordzie?`,
  startsByItself: 'Gra zacznie się sama.',
  scan: 'Zeskanuj i graj na telefonie',
  unknown: 'Ten link nie otwiera żadnej gry albo już nie działa. Poproś osobę prowadzącą o nowy.',
  forgotten: 'Twoje dane zostały usunięte. Dzięki za grę!',
  replaced:
    'Ta przeglądarka nie ma już miejsca w grze. Otwórz link do gry, żeby dołączyć albo odzyskać miejsce.',
  tooManyTabs: 'Ta gra jest otwarta w zbyt wielu kartach. Graj dalej w nowszej albo odśwież tę.',
  outdated: 'To już nieaktualne. Strona pokazuje teraz, co się dzieje w grze.',
  full: `Brak miejsc. Naraz może grać ${LIMITS.players} osób, a łącznie ${LIMITS.seats}.`,
  tooFast: 'Za dużo dzieje się naraz. Odczekaj chwilę i spróbuj ponownie.',
  offline: 'Brak połączenia. Próbuję ponownie …',
  notSent: 'Połączenie zostało przerwane. Jeśli nic się nie zmieniło, naciśnij jeszcze raz.',
  saving: 'Zapisuję …',
  saved: 'Zapisano',
  unsaved: 'Zostaje w tym telefonie, aż wróci połączenie',
  notCounted: 'To nie dotarło na czas, więc się nie liczy:',
  sendLate: 'Wyślij jako spóźnioną kartkę',
  timeLeft: 'Pozostały czas',
  elapsed: 'Czas od początku',
  lastChance: 'To, co teraz wpiszesz, jeszcze się liczy.',
  strikeHow: 'Dotknij hasła, żeby je skreślić. Dotknij =, jeśli to to samo co inne.',
  tableHow: 'Omówcie hasła. Dotknij swojego, żeby je skreślić, albo =, jeśli to to samo co inne.',
  hurry: (name) => `⏰ ${name} pogania!`,
  finished: (count, all) => `Gotowe: ${count} z ${all}`,
  standings: 'Wyniki',
  awaitAgain: 'Nie zamykaj tej strony. Jeśli zagracie jeszcze raz, zachowasz miejsce.',
  leaveQuestion: 'Wyjść z gry? Twoje punkty zostają i możesz wrócić.',
  stored:
    '**Zapisuję** w tej grze: wpisane przez ciebie imię, czasy, twoje hasła i punkty. Widać je na kanale gry na Discordzie, na innych telefonach i na dużym ekranie. Oceny trzymam tylko do podliczenia rundy. Rozstrzygnięte hasło zostaje tam jako precedens. Jeśli nikt poza tobą go nie wpisał, znika razem z twoimi danymi.',
  kept: (days) =>
    `Plik cookie mówi mi, że to miejsce jest twoje, i nie robi nic więcej. Przez ${days} dni po grze możesz tu zobaczyć wyniki i usunąć swoje dane. Potem zwróć się do osoby, która utrzymuje bota.`,
  question:
    'Usunąć twoje dane?\nTwoje imię i hasła znikną z tej gry oraz z wcześniejszych, z których przeniesiono twoje miejsce, a ty wyjdziesz z gry. Inni zachowają punkty.\nTego nie da się cofnąć.',
  linked: 'Grasz tu ze swojego konta na Discordzie. `/slf privacy` na Discordzie pokazuje i usuwa jego dane.',
  disconnect: 'Odłącz tę przeglądarkę',
  disconnected: 'Ta przeglądarka zwolniła swoje miejsce. Dzięki za grę!',
};
