import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### ${name}: gry tutaj`,
  games: (games) => `🎲 Gry: **${games}**`,
  wins: (wins) => `🏆 Wygrane: **${wins}**`,
  average: (average) => `📈 Punkty na rundę: **${average}**`,
  solos: (solos) => `⭐ Solo: **${solos}**`,
  bestCategory: (name, average) => `🎯 Najlepsza kategoria: **${name}** (${average} na rundę)`,
  withOthers: 'Z innymi',
  againstComputers: 'Z komputerami',
  gamesAlone: (games) => `🎲 Gry w pojedynkę: **${games}**`,
  days: (days) => `📅 Rozegrane dni: **${days}**`,
  openDays: 'Punkty z danego dnia liczą się, gdy jego wynik jest ostateczny.',
  noStats: 'Nie ma jeszcze ukończonej gry z innymi. Załóż ją przez `/slf create`.',
  notCounted: (games) => `Poza statystyką: ${counted(games, 'gra', 'gry', 'gier')} w pojedynkę`,
  leaderboard: (period) => `### Ranking · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'wygrana', 'wygrane', 'wygranych')} w ${counted(games, 'grze', 'grach', 'grach')}`,
  details: (average, solos) => `${average} pkt na rundę · ${solos} × Solo`,
  you: 'ty',
  nobodyRanked: 'Ranking jest jeszcze pusty. Ukończ z kimś grę, a się tu znajdziesz.',
  order: 'Według wygranych, potem punktów na rundę. Gry w pojedynkę się nie liczą.',
  monthZone: (zone) => `Miesiące według czasu ${zone}.`,
  history: '### Poprzednie gry',
  historyScope: 'Twoje gry i wszystkie z tego kanału',
  noHistory: 'Nie ma jeszcze ukończonej gry, twojej ani z tego kanału. Załóż ją przez `/slf create`.',
  players: (players) => counted(players, 'osoba', 'osoby', 'osób'),
  alone: 'w pojedynkę',
  noWinner: 'Bez zwycięzcy',
  yourPlace: (place) => `ty: ${place}. miejsce`,
  openGame: 'Otwórz grę',
  rounds: (rounds) => counted(rounds, 'runda', 'rundy', 'rund'),
  round: (round) => `Runda ${round}`,
  allSheets: 'Wszystkie kartki z rundy',
  allSheetsOf: (first, last) => `Wszystkie kartki: rundy ${first}–${last}`,
  columns: ['Runda', 'Litera', 'Gracz', 'Kategoria', 'Hasło', 'Ocena', 'Punkty'],
  file: 'Wszystkie hasła z gry, do Excela lub innego arkusza.',
  noFiles:
    'Nie wolno mi załączać plików na tym kanale. Administracja może mi tu nadać uprawnienie **Załączanie plików**. Jeśli to gra z twoim udziałem, `/slf history` pokaże ją też na innych kanałach.',
};

export const contest: Words['contest'] = {
  atStake: 'Jeśli zmienisz ocenę komputerów na swoją korzyść, gra nie da wygranej ani rekordu.',
  overruling:
    '⚠️ Zmieniasz ocenę komputerów na swoją korzyść. Jeśli tak zostanie, gra nie da wygranej ani rekordu.',
  lateAtStake: '⚠️ Jeśli w grze z komputerami przyjmiesz spóźnioną kartkę, gra nie da wygranej ani rekordu.',
  voidStop: 'Komputery kwestionują hasło, więc mogły dokończyć pisanie.',
  overruled: 'Ocena komputerów została zmieniona, więc ta gra nie daje wygranej ani rekordu.',
  unopposed:
    'To nie jest wygrana z tym poziomem: przewaga pochodzi z kategorii, w których komputery nie znały odpowiedzi, lub z wątpliwych odpowiedzi, których nie ocenił żaden rywal.',
  newBest: (level, points) => `🏅 Nowy rekord, poziom ${level}: **${points}**`,
  best: (level, best, points) => `Rekord, poziom ${level}: ${best} · ta gra: ${points}`,
  fewLetters: (letters, skips) =>
    `Rekord wymaga co najmniej ${letters} liter w losowaniu i najwyżej ${skips} pominiętych.`,
  bestOfLevel: (points) => `rekord **${points}**`,
  howBestCounts: (categories) =>
    `Do rekordu liczą się punkty tam, gdzie komputery znały odpowiedź. Grę, która ma ponad ${categories} pól, przelicza się na tyle pól.`,
  nextLevel: (level) => `Następny poziom: ${level}`,
};
