import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `zeitversetzt, je ${seconds} s`,
  title: 'Schreib, wann es dir passt',
  secret: (time) => `**Schreiben** zeigt dir den Buchstaben und startet deine eigene Uhr: ${time}.`,
  yourTurn: (names) => `Jetzt dran: ${names}`,
  until: (when) => `Fehlt noch jemand, geht die Runde ${when} trotzdem weiter.`,
  write: (time) => `**Schreiben** zeigt dir den Buchstaben und startet deine Uhr. Du hast ${time}.`,
  opened: (round) => `Runde ${round} ist gewertet, die nächste ist offen.`,
  running: (when) => `Deine Uhr läuft bis ${when}. **Schreiben** öffnet das Formular wieder.`,
  gaps: (when) => `Bis ${when} kannst du noch **Ändern**. Mit **Passen** gibst du den Zettel so ab.`,
  written: '✔️ Dein Zettel ist abgegeben. Bewertet wird, sobald alle geschrieben haben.',
  timeOver: 'Deine Zeit für diese Runde ist um. Bewertet wird, sobald alle geschrieben haben.',
  guestsAfter:
    'Deine Gäste schreiben gleichzeitig mit dir auf Papier. Tipp ihre Zettel nach deinem eigenen ein.',
  interrupted: (names) =>
    `Ich war weg, als die Uhr ablief, ${names}. Schick das Formular noch einmal ab, oder starte mit **Schreiben** eine neue Uhr.`,
  late: (names) =>
    `Dein Zettel kam nach Ablauf deiner Zeit. Er zählt nur, wenn er vor der Wertung zugelassen wird. Das entscheidet: ${names}`,
  lateChange: (names) =>
    `Deine Änderung kam nach Ablauf deiner Zeit. Es zählt dein früherer Zettel, außer dieser wird zugelassen. Das entscheidet: ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} zu spät`,
  lapsed: '⏱️ Die 48 Stunden sind um, die Runde geht mit dem weiter, was da ist. Die Mehrheit entscheidet.',
  stalled: (name) => `Seit zwei Tagen nichts von ${name}. Wer mitspielt, kann **Übernehmen**.`,
  idle: 'Seit zwei Tagen tut sich dort nichts, du darfst es also beenden.',
  endScores: 'Die laufende Runde wird so gewertet, wie sie jetzt steht.',
  endDrops: 'Die laufende Runde wird nicht gewertet, weil noch nicht alle geschrieben haben.',
  untouched: 'Eine Woche lang hat niemand gespielt, deshalb ist das Spiel beendet.',
  withoutStop: 'Zeitversetzt gibt es kein Stopp, die Hausregeln dazu gelten also nicht.',
  noStopInOwnTime: 'Zeitversetzt gibt es kein Stopp. Alle schreiben nach ihrer eigenen Uhr.',
  waitsInOwnTime:
    'Dieses Spiel läuft zeitversetzt, niemand wird gedrängt oder übergangen. Es wartet 48 Stunden und geht dann von selbst weiter.',
  ownTimeOver: 'Deine Zeit für diese Runde ist um. Was du rechtzeitig abgeschickt hast, zählt.',
  rivalOnly: 'Über einen verspäteten Zettel entscheidet die Gegenseite, nie die eigene.',
  ownSheetFirst:
    'Das Formular eines Gastes zeigt den Buchstaben. Drück zuerst **Schreiben** für deinen eigenen Zettel.',
  correctionOver:
    'Eine Runde lässt sich korrigieren, bis die nächste gewertet ist, die letzte zwei Tage lang. Die Zeit ist um.',
};
