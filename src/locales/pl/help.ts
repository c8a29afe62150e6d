import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'Jak grać',
    text: [
      'W każdej rundzie losujemy literę. Znajdź na nią hasło w każdej kategorii.',
      {
        withCommands: `1. \`/slf create\` zakłada grę. Znajomi naciskają **${labels.join}**, a ty **${labels.start}**.`,
        without: `1. Naciśnij **${labels.join}**. Osoba, która założyła grę, naciska **${labels.start}**.`,
      },
      `2. Naciśnij **${labels.write}** i wyślij swoje hasła.`,
      `3. Gotowe? **${labels.stop}** Brak pomysłów? **${labels.pass}**.`,
      `4. Skreśl, co się nie liczy, i **${labels.confirm}**. Wygrywa najwięcej punktów.`,
    ],
  },
  rating: {
    title: 'Ocenianie',
    text: [
      `Po pisaniu widzisz prywatnie wszystkie hasła. Jeśli nie, naciśnij **${labels.rate}**.`,
      `Skreśl to, co nie powinno się liczyć, albo otwórz kategorię, by oznaczyć dwa hasła jako takie same. Potem **${labels.confirm}**.`,
      '❓ oznacza hasło, w które wątpię. Link obok otwiera wyszukiwarkę.',
      `Spory rozstrzyga osoba prowadząca. Do następnej rundy może jeszcze nacisnąć **${labels.correct}**.`,
    ],
  },
  ownTime: {
    title: 'W swoim czasie',
    text: [
      `Nie jesteście online naraz? Wybierz **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** pokazuje literę i włącza twój własny zegar. Nie ma Stopu.`,
      'Gdy wszyscy napiszą, zaczyna się ocena, a po niej nowa runda. Dam znać, gdy twoja kolej, i poczekam 48 godzin.',
    ],
  },
  bigGroups: {
    title: 'Duże grupy',
    text: [
      'Grać może do 300 osób. Powyżej 25 każda ocenia tylko część haseł.',
      `Wybierz **${labels.settings}** → **${ways.names.bigGroup}**, a gra potoczy się sama. Dołącza się przez **${labels.write}**, decyduje większość, a spóźniona kartka się nie liczy.`,
      'Gra kończy się po rundzie, w której nikt nie pisał.',
      { withCommands: 'Najszybciej: opcja `autoplay` w `/slf create`.' },
    ],
  },
  computers: {
    title: 'Komputery',
    text: [
      `Nie masz z kim grać? Przed startem naciśnij **${labels.addComputer}**. Może ich być do pięciu.`,
      `Ich liczbę i poziom wybierzesz w **${labels.settings}** → **${labels.players}**.`,
      'Nie widzą twojej kartki i nie oceniają. Jeśli grasz tylko z nimi i zmienisz ocenę na swoją korzyść, gra nie ustanowi rekordu.',
      { withCommands: 'Szybciej będzie przez `/slf create` z opcjami `computers` i `level`.' },
    ],
  },
  teams: {
    title: 'Drużyny i goście',
    text: [
      `**Drużyna** ma wspólną kartkę, ocenę i punkty. Drużyny włączysz w **${labels.settings}** → **${labels.players}**. Ich członkowie mogą pisać jednocześnie.`,
      `**Goście** siedzą przy twoim stole i piszą na papierze. Dodasz ich przez **${labels.settings}** → **${labels.addGuest}**. Po pisaniu przepisujesz ich kartki.`,
    ],
  },
  settings: {
    title: 'Ustawienia i zestawy',
    text: [
      `Pod przyciskiem **${labels.settings}** osoba prowadząca wybiera zestaw kategorii, liczbę rund i czas. **${labels.typeSettings}** przyjmuje dowolne kategorie i litery.`,
      `**${labels.moreSettings}** to język, gry prywatne i ocenianie na głos.`,
      {
        withCommands: 'To także opcje `/slf create`. Moderacja zapisuje zestawy serwera przez `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'Własne zasady',
    text: [
      `Wybierzesz je w **${labels.settings}** → **${labels.houseRules}**, tak jak inną punktację i nowe kategorie w każdej rundzie.`,
    ],
  },
  daily: {
    title: 'Runda dnia',
    text: [
      `Serwer może mieć jedną rundę dziennie. Naciśnij **${labels.write}** w jej wiadomości, kiedy ci pasuje: zobaczysz literę i masz dwie minuty.`,
      `Następna wiadomość podaje wynik, który oceny mogą zmieniać przez dobę. Każdy miesiąc to **${labels.season}**. Po naciśnięciu **${labels.remindMe}** wiadomość cię oznaczy.`,
      {
        withCommands:
          '`/slf daily` pokazuje dzisiejszą rundę i twoją serię. Moderacja uruchamia ją tam opcjami `time` i `zone`.',
      },
    ],
  },
  results: {
    title: 'Wyniki',
    text: [
      `**${labels.mySheet}** pokazuje wszystkie twoje rundy w grze.`,
      {
        withCommands:
          '`/slf stats` pokazuje twoje wygrane i rekordy, a `/slf leaderboard` najlepszych tutaj. `/slf history` otwiera dawne gry.',
        without: `Pod przyciskiem **${labels.more}** są **${labels.stats}**, **${labels.leaderboard}** i **${labels.history}**.`,
      },
      `W dawnej grze **${labels.exportCsv}** daje arkusz.`,
      'Do rankingu liczą się tylko gry z innymi ludźmi.',
    ],
  },
  moderating: {
    title: 'Moderacja',
    text: [
      `Ktoś zwleka? Gra pokaże **${labels.hurry}**, a gdy zniknie osoba prowadząca, **${labels.takeOver}**.`,
      {
        withCommands:
          'Osoba prowadząca i moderacja usuwają obraźliwe hasło przez `/slf hide`, gracza przez `/slf kick`, a grę kończą przez `/slf end`.',
        without: `Pod przyciskiem **${labels.more}** osoba prowadząca znajdzie **${labels.hide}**, może też usunąć gracza lub zakończyć grę.`,
      },
      {
        withCommands:
          'Przez `/slf precedents` zarządzający serwerem przeglądają rozstrzygnięcia, które pamiętam.',
      },
    ],
  },
  privacy: {
    title: 'Prywatność',
    text: [
      'Przechowuję twoje ID z Discorda, nazwę, odpowiedzi i punkty, na potrzeby gry i jej wyników. Nie czytam waszego czatu.',
      `Pod przyciskiem **${labels.privacy}** są szczegóły. Tam pobierzesz lub usuniesz swoje dane.`,
      { withCommands: 'Działa też `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Wszystkie polecenia',
    text: [
      {
        withCommands: 'Dotknij polecenia, by zobaczyć, co robi.',
        without: 'Polecenia ma tu tylko ten, kto dodał bota. Ty grasz przyciskami.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Więcej tematów',
  points: [
    '⭐ **20** Solo: jedyne dobre hasło',
    '✅ **10** Unikat: nikt inny go nie ma',
    '👥 **5** Powtórka: ktoś też je ma',
    '❌ **0** Źle albo brak hasła',
  ],
  commandGroups: {
    play: 'Gra',
    lead: 'Prowadzenie',
    lookBack: 'Wyniki',
    server: 'Serwer',
    about: 'Informacje',
  },
  withoutCommands: 'Całą resztę znajdziesz pod przyciskiem **Więcej** w wiadomości z grą.',
};
