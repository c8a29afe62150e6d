import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Wynik',
  how: '**Pisz** pokazuje literę i odlicza twoje dwie minuty.',
  closes: (when, time) => `Koniec ${when}, o ${time}`,
  over: 'Ta runda się skończyła.',
  players: (count) => `${counted(count, 'kartka', 'kartki', 'kartek')}`,
  somebody: 'ktoś',
  rarest: 'Najrzadsze',
  commonest: 'Najczęstsze',
  provisional: 'Wynik wstępny przez dobę.',
  final: 'Wynik ostateczny.',
  serverStreak: (days) => `🔥 Seria serwera: ${counted(days, 'dzień', 'dni', 'dni')}`,
  ownStreak: (days) => `⚡ Twoja seria: ${counted(days, 'dzień', 'dni', 'dni')}`,
  played: '✔️ Twoja dzisiejsza kartka już jest.',
  soFar: (count) => `📝 Kartek do tej pory: ${count}`,
  paused: (days) => `⏸️ Wstrzymana, bo przez ${counted(days, 'dzień', 'dni', 'dni')} nikt nie grał.`,
  isPaused: '⏸️ Jest wstrzymana.',
  resumeHow: 'Każdy może otworzyć nową rundę przyciskiem **Wznów**.',
  ended: 'Runda dnia jest wyłączona.',
  reminder: '🔔 Nowa runda dnia jest otwarta.',
  reminderOn: '🔔 Oznaczę cię, gdy zacznie się nowa runda dnia.',
  reminderLapses: (days) => `Przestanę, jeśli nie zagrasz przez ${counted(days, 'dzień', 'dni', 'dni')}.`,
  reminderOff: '🔕 Nie będę cię już oznaczać.',
  saved: '✔️ Zapisano.',
  when: (time, zone, channel) => `Codziennie o **${time}** (${zone}) na ${channel}`,
  pack: (name) => `Zestaw nowych rund: **${name}**`,
  packGone: 'Zestaw został usunięty, więc nowe rundy mają zwykłą mieszankę.',
  role: (role) => `Rola za wygranie sezonu: ${role}`,
  reminders: (count) => `Przypomnienia: ${count}`,
  changeHow: 'Aby zmienić jedno ustawienie, użyj `/slf daily` tylko z tą opcją.',
  setUpHow:
    'Aby uruchomić ją na tym kanale, użyj `/slf daily` z `time` i `zone`, na przykład 9:00 i Warszawa.',
  askModerator: 'Moderacja może ją uruchomić.',
  turnOffQuestion:
    '### Wyłączyć rundę dnia?\nDzisiejsza runda skończy się teraz i zostanie podliczona. Wszystkie serie i przypomnienia znikną. Wyniki i sezony zostają.',
  cannotPost: 'Runda dnia wymaga kanału, na którym mogę pisać samodzielnie.',
  noPrivateThread: 'Rundy dnia nie da się ustawić w prywatnym wątku. Wybierz kanał albo wątek publiczny.',
  privacy:
    '**Runda dnia:** twoja seria jest zapisana, dopóki trwa, przypomnienie, dopóki go nie wyłączysz lub nie przestaniesz grać, a oceny przez dobę.',
  remindersDeleted: 'Twoje przypomnienia zostały usunięte.',
  trouble: {
    channelGone: 'Ten kanał został usunięty. **Graj tutaj** przenosi rundę dnia tutaj.',
    forbidden:
      'Discord odrzucił moją ostatnią wiadomość. Sprawdź, czy widzę ten kanał i mogę na nim pisać. Próbuję co godzinę.',
    archived: 'Ten wątek jest zamknięty. Ktoś musi go ponownie otworzyć.',
    filtered:
      'Filtr serwera zablokował moją ostatnią wiadomość. Administracja może dodać mnie do wyjątków w AutoMod.',
    mentionsFiltered:
      'Filtr serwera zablokował ostatnie przypomnienia. Administracja może dodać mnie do wyjątków w AutoMod.',
  },
  refusal: {
    serverOnly: 'Runda dnia działa tylko na serwerach. Tutaj możesz grać przez `/slf create`.',
    needsTimeAndZone: 'Aby uruchomić rundę dnia, podaj `time` i `zone`, na przykład 9:00 i Warszawa.',
    notSetUp: 'Ten serwer nie ma rundy dnia.',
    remindersFull: `Przypominam najwyżej ${SCHEDULE.reminders} osobom na serwerze, a lista jest już pełna.`,
    needsChannel: 'Nie mam już dostępu do kanału rundy dnia. Moderacja musi ustawić ją od nowa.',
    changedMeanwhile: 'Runda dnia właśnie się zmieniła. Spróbuj ponownie.',
  },
};
