import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Tagesrunde',
  handedIn: (when) => `✔️ Dein Zettel ist abgegeben. Das Ergebnis kommt ${when}.`,
  editUntil: (when) => `Bis ${when} kannst du ihn noch **Ändern**.`,
  timeOver: (when) => `Deine Zeit für heute ist um. Die nächste Runde beginnt ${when}.`,
  offer: 'In der letzten Runde gibt es Wörter, die keine Liste kennt. Bewertest du ein paar?',
  nobody: 'Diese Runde hat niemand gespielt.',
  notPlayed: 'Du hast diese Runde nicht mitgespielt.',
  unconfirmed: (points) =>
    `Keine Liste kennt das Wort, und sonst hat es niemand. Es bringt ${points} Punkte, oder die vollen, wenn zwei Leute oder die Moderation es anerkennen.`,
  votedOut: 'bei der Bewertung gestrichen',
  provisional: (when) =>
    `Vorläufig: Bewertungen können die Punkte noch ändern. Das Ergebnis steht ${when} fest.`,
  tieBreak: 'Bei gleichen Punkten liegt vorn, wer die selteneren Antworten hat.',
  final: 'Dieses Ergebnis steht fest.',
  shareHow: 'Kopier das und poste es, wo du magst. Es verrät keine Antwort.',
  shared: (points, place, all) => `Punkte: ${points} · Platz ${place} von ${all}`,
  question: (number, all) => `Stimmt das? ${number} von ${all}`,
  twoDecide: 'Es braucht zwei, die sich einig sind. Niemand sieht, wie du wertest.',
  youDecide: 'Du moderierst hier, also entscheidet deine Antwort. **Weiß nicht** überlässt es den anderen.',
  decided: (mark) => `Bisher entschieden: ${mark}`,
  thanks: 'Danke, das war alles.',
  nothingToRate: 'In dieser Runde gibt es für dich nichts zu bewerten.',
  dayClosing: (when) => `Diese Runde endet, bevor deine zwei Minuten um wären. Die nächste beginnt ${when}.`,
  dayClosed: 'Diese Runde ist vorbei. Was rechtzeitig kam, zählt, und nachreichen geht nicht.',
  dayLate:
    'Dieses Formular kam nach Ablauf deiner Zeit und zählt deshalb nicht. Was du rechtzeitig geschickt hast, zählt.',
  dayFull: `Die heutige Runde ist voll: Sie hat ${DAILY.players} Plätze. Morgen ist wieder Platz.`,
  daySheetUsed:
    'Du hattest den heutigen Zettel schon, und er wurde mit deinen Daten gelöscht. In der nächsten Runde kannst du wieder mitspielen.',
  dayFinal: 'Das Ergebnis dieser Runde steht fest, sie lässt sich nicht mehr bewerten.',
  dayPlayFirst:
    'Die letzte Runde darf bewerten, wer heute mitgespielt hat. Gib erst deinen Zettel für heute ab.',
  dayOwnEntry: 'Deine eigenen Wörter bewerten nur die anderen.',
};
