import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### Die Spiele von ${name} hier`,
  games: (games) => `🎲 Spiele: **${games}**`,
  wins: (wins) => `🏆 Siege: **${wins}**`,
  average: (average) => `📈 Punkte pro Runde: **${average}**`,
  solos: (solos) => `⭐ Solos: **${solos}**`,
  bestCategory: (name, average) => `🎯 Beste Kategorie: **${name}** (${average} pro Runde)`,
  withOthers: 'Mit anderen',
  againstComputers: 'Gegen Computer',
  gamesAlone: (games) => `🎲 Spiele ohne Gegner: **${games}**`,
  days: (days) => `📅 Gespielte Tage: **${days}**`,
  openDays: 'Die Punkte eines Tages zählen, sobald sein Ergebnis feststeht.',
  noStats: 'Noch kein beendetes Spiel mit anderen. `/slf create` eröffnet eins.',
  notCounted: (games) => `Nicht mitgezählt: ${counted(games, 'Spiel', 'Spiele')} ohne Gegner`,
  leaderboard: (period) => `### Bestenliste · ${period}`,
  winsIn: (wins, games) => `${counted(wins, 'Sieg', 'Siege')} in ${counted(games, 'Spiel', 'Spielen')}`,
  details: (average, solos) => `${average} Punkte pro Runde · ${counted(solos, 'Solo', 'Solos')}`,
  you: 'du',
  nobodyRanked: 'Hier steht noch niemand. Spiel mit jemandem zu Ende, und du bist dabei.',
  order: 'Nach Siegen, dann nach Punkten pro Runde. Spiele ohne Gegner zählen nicht.',
  monthZone: (zone) => `Der Monat richtet sich nach ${zone}.`,
  history: '### Frühere Spiele',
  historyScope: 'Deine Spiele und alle aus diesem Kanal',
  noHistory: 'Noch kein beendetes Spiel, weder von dir noch in diesem Kanal. `/slf create` eröffnet eins.',
  players: (players) => counted(players, 'Person', 'Personen'),
  alone: 'allein gespielt',
  noWinner: 'Niemand hat gewonnen',
  yourPlace: (place) => `dein Platz: ${place}`,
  openGame: 'Ein Spiel öffnen',
  rounds: (rounds) => counted(rounds, 'Runde', 'Runden'),
  round: (round) => `Runde ${round}`,
  allSheets: 'Alle Zettel einer Runde',
  allSheetsOf: (first, last) => `Alle Zettel: Runde ${first}–${last}`,
  columns: ['Runde', 'Buchstabe', 'Person', 'Kategorie', 'Wort', 'Wertung', 'Punkte'],
  file: 'Alle Wörter des Spiels, für Excel oder eine andere Tabellenkalkulation.',
  noFiles:
    'In diesem Kanal darf ich keine Dateien anhängen. Ein Admin kann mir hier **Dateien anhängen** erlauben. Hast du mitgespielt, findest du das Spiel mit `/slf history` auch in den anderen Kanälen.',
};

export const contest: Words['contest'] = {
  atStake:
    'Wenn du die Computer zu deinen Gunsten überstimmst, zählt das Spiel weder als Sieg noch als Rekord.',
  overruling:
    '⚠️ Damit überstimmst du die Computer. Bleibt es so, zählt das Spiel weder als Sieg noch als Rekord.',
  lateAtStake:
    '⚠️ Lässt du gegen Computer einen verspäteten Zettel zu, zählt das Spiel weder als Sieg noch als Rekord.',
  voidStop: 'Die Computer beanstanden ein Wort und durften darum zu Ende schreiben.',
  overruled: 'Die Computer wurden überstimmt, darum zählt das Spiel weder als Sieg noch als Rekord.',
  unopposed:
    'Kein Sieg gegen die Stufe: Der Vorsprung stammt aus Kategorien, in denen die Computer nichts wussten, oder aus angezweifelten Einträgen, die kein Gegner bewertet hat.',
  newBest: (level, points) => `🏅 Neuer Rekord auf ${level}: **${points}**`,
  best: (level, best, points) => `Rekord auf ${level}: ${best} · dieses Spiel: ${points}`,
  fewLetters: (letters, skips) =>
    `Für einen Rekord müssen mindestens ${letters} Buchstaben im Spiel sein, und höchstens ${skips} dürfen übersprungen werden.`,
  bestOfLevel: (points) => `Rekord **${points}**`,
  howBestCounts: (categories) =>
    `Für den Rekord zählen deine Punkte dort, wo die Computer eine Antwort kannten. Ein Spiel mit mehr als ${categories} Feldern wird auf so viele umgerechnet.`,
  nextLevel: (level) => `Nächste Stufe: ${level}`,
};
