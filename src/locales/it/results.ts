import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### Le partite di ${name} qui`,
  games: (games) => `🎲 Partite: **${games}**`,
  wins: (wins) => `🏆 Vittorie: **${wins}**`,
  average: (average) => `📈 Punti a turno: **${average}**`,
  solos: (solos) => `⭐ Risposte Solo: **${solos}**`,
  bestCategory: (name, average) => `🎯 Categoria migliore: **${name}** (${average} a turno)`,
  withOthers: 'Con altre persone',
  againstComputers: 'Contro i computer',
  gamesAlone: (games) => `🎲 Partite in solitaria: **${games}**`,
  days: (days) => `📅 Giorni giocati: **${days}**`,
  openDays: 'I punti di un giorno contano quando il suo risultato è definitivo.',
  noStats: 'Ancora nessuna partita finita con altre persone. `/slf create` ne apre una.',
  notCounted: (games) => `Fuori dal conto: ${counted(games, 'partita', 'partite')} in solitaria`,
  leaderboard: (period) => `### Classifica · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'vittoria', 'vittorie')} in ${counted(games, 'partita', 'partite')}`,
  details: (average, solos) => `${average} punti a turno · ${solos} Solo`,
  you: 'tu',
  nobodyRanked: 'La classifica è ancora vuota. Finisci una partita con qualcuno e comparirai qui.',
  order: 'Per vittorie, poi per punti a turno. Le partite in solitaria non contano.',
  monthZone: (zone) => `I mesi seguono l’ora ${zone}.`,
  history: '### Partite passate',
  historyScope: 'Le tue partite e tutte quelle di questo canale',
  noHistory: 'Ancora nessuna partita finita, né tua né di questo canale. `/slf create` ne apre una.',
  players: (players) => counted(players, 'partecipante', 'partecipanti'),
  alone: 'in solitaria',
  noWinner: 'Non ha vinto nessuno',
  yourPlace: (place) => `tu: ${place}º`,
  openGame: 'Rivedi una partita',
  rounds: (rounds) => counted(rounds, 'turno', 'turni'),
  round: (round) => `Turno ${round}`,
  allSheets: 'Tutti i fogli di un turno',
  allSheetsOf: (first, last) => `Tutti i fogli: turni ${first}–${last}`,
  columns: ['Turno', 'Lettera', 'Partecipante', 'Categoria', 'Risposta', 'Esito', 'Punti'],
  file: 'Tutte le risposte della partita, per Excel o un altro foglio di calcolo.',
  noFiles:
    'Non ho il permesso di allegare file in questo canale. Chi amministra può darmi **Allegare file** qui. Se hai giocato la partita, la trovi con `/slf history` anche negli altri canali.',
};

export const contest: Words['contest'] = {
  atStake: 'Se contraddici i computer a tuo favore, la partita non vale né come vittoria né come record.',
  overruling:
    '⚠️ Così contraddici i computer. Se resta così, la partita non vale né come vittoria né come record.',
  lateAtStake:
    '⚠️ Se ammetti un foglio in ritardo contro i computer, la partita non vale né come vittoria né come record.',
  voidStop: 'I computer contestano una risposta, quindi hanno potuto finire di scrivere.',
  overruled:
    'I computer sono stati contraddetti, quindi la partita non vale né come vittoria né come record.',
  unopposed:
    'Non vale come vittoria contro il livello: il vantaggio viene da categorie a cui i computer non sapevano rispondere, o da risposte dubbie che nessun avversario ha valutato.',
  newBest: (level, points) => `🏅 Nuovo record personale al livello ${level}: **${points}**`,
  best: (level, best, points) => `Record personale al livello ${level}: ${best} · questa partita: ${points}`,
  fewLetters: (letters, skips) =>
    `Per un record servono almeno ${letters} lettere da estrarre, e se ne possono saltare al massimo ${skips}.`,
  bestOfLevel: (points) => `record **${points}**`,
  howBestCounts: (categories) =>
    `Il record conta i tuoi punti dove i computer conoscevano una risposta. Una partita con più di ${categories} caselle è ridotta in proporzione.`,
  nextLevel: (level) => `Prossimo livello: ${level}`,
};
