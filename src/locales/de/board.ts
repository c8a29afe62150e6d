import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const runden = (count: number): string => (count === 1 ? 'einer Runde' : `${count} Runden`);

export const board: Words['board'] = {
  title: 'Stadt, Land, Fluss',
  rounds: (rounds) => counted(rounds, 'Runde', 'Runden'),
  timeout: (seconds) => `je ${seconds} s`,
  noTimeout: 'ohne Zeitlimit',
  scoring: { silent: 'stille Bewertung', table: 'Wertung am Tisch' },
  letters: (letters) => `Buchstaben: ${letters}`,
  players: (count) => `**Dabei (${count})**`,
  lobbyNext: (initiator) => `${initiator} startet, sobald alle da sind.`,
  invitation: (name) => `${name} lädt zu Stadt, Land, Fluss ein.`,
  namelessInvitation: 'Einladung zu Stadt, Land, Fluss.',
  movedOn: 'Das Spiel ist schon weiter.',
  deadline: (when) => `⏱️ Schluss ist ${when}`,
  stillWriting: (names) => `Noch am Schreiben: ${names}`,

  ending: {
    stop: (name) => `🛑 ${name} hat Stopp gerufen!`,
    timeout: () => '⏱️ Die Zeit ist um!',
    closed: (name) => `🛑 ${name} hat die Runde beendet.`,
    passed: () => 'Alle haben gepasst.',
  },
  grace: (when) => `Jetzt abschicken! Stifte weg ${when}.`,
  openForms: (names, when) =>
    `⏳ Noch im Formular: ${names}. Die Runde wartet und geht spätestens ${when} weiter.`,
  slowForms: (names) => `⏱️ Mehr als 10 Sekunden nach dem Stopp gebraucht: ${names}`,
  slowForm: (name, seconds) => `${name} (${seconds} s)`,
  rating: { silent: 'Was zählt?', table: 'Vorlesen und werten' },
  ratingHow: {
    silent: 'Prüft die Wörter. Niemand sieht, wie ihr wertet.',
    table: 'Diskutiert es aus und wertet dann eure eigenen Wörter.',
  },
  confirmed: (names) => `Bestätigt: ${names}`,
  waitingFor: (names) => `Wir warten auf: ${names}`,
  ruling: 'Ihr seid uneins',
  rulingByDm: (name) => `${name} klärt die Streitfälle, per DM oder mit **Entscheiden**.`,
  rulingNoDm: (name) => `Meine DM an ${name} kam nicht an. ${name}, drück bitte **Entscheiden**.`,
  ownRuling: (name, entries) => `⚖️ ${name} hat in eigener Sache entschieden: ${entries}`,
  joinsNext: (names) => `Ab der nächsten Runde dabei: ${names}`,
  scoredNext: (initiator) => `${initiator} startet die nächste Runde.`,
  winner: (name) => `🏆 ${name} gewinnt!`,
  winners: (names) => `🏆 Geteilter Sieg: ${names}`,
  noWinner: 'Das Spiel ist aus, niemand hat gewonnen',
  notCounted: 'Spiele ohne Gegner oder nur mit Computern und Gästen zählen nicht für die Bestenliste.',
  winNotCounted:
    'Dieser Sieg zählt nicht für die Statistik, denn jemand wurde entfernt, der gleichauf oder vorn lag.',
  lateWaits: 'Ein Zettel kam zu spät',
  decideLate: (initiator) =>
    `${initiator}, lass ihn bitte zu oder lehn ihn ab. Dann wird die Runde gewertet.`,
  gameOver: 'Das Spiel ist aus',
  nothingScored: 'Es wurde keine Runde gewertet.',
  finish: {
    played: (rounds) => `Endstand nach ${runden(rounds)}`,
    ended: (rounds) => `Beendet nach ${runden(rounds)}`,
    idle: (rounds) => `Nach ${runden(rounds)} ging es nicht mehr weiter`,
    deserted: (rounds) => `Nach ${runden(rounds)} sind alle ausgestiegen`,
  },
  corrected: (changes) => `✏️ Korrigiert: ${changes}`,
  hosts: (name) => `Spielleitung: ${name}`,
  pages: 'mehrere Formulare',
  skipped: (letter) => `${letter} wurde übersprungen.`,
  called: (names) => `Es geht los, ${names}!`,
  filtered: 'Der Filter dieses Servers hat etwas Geschriebenes blockiert, deshalb fehlt hier Text.',
};
