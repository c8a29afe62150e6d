import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ${name} drängelt! Weiter geht es ${when}.`,
  hurried: 'Ich habe den anderen Beine gemacht.',
  stalled: (name) => `Seit drei Minuten nichts von ${name}. Wer mitspielt, kann **Übernehmen**.`,
  takeover: (name, initiator, when) => `👑 ${name} übernimmt ${when}, außer ${initiator} drückt **Bin da**.`,
  claimed: (name, initiator, when) => `Meldet sich ${initiator} nicht bis ${when}, übernimmt ${name}.`,
  inherited: (name) => `👑 ${name}, du leitest jetzt das Spiel.`,
  declined: (names) => `📨 Zu spät und abgelehnt: ${names}. Es zählt nur, was rechtzeitig kam.`,
  lateChange: (initiator) =>
    `Deine Änderung kam zu spät. Es zählt der Zettel, den du vorher abgeschickt hast, außer ${initiator} lässt diesen zu.`,
  tookOver: (name) => `👑 ${name} hat die Spielleitung übernommen.`,
  decided: { yes: '✔️ Zugelassen.', no: 'Abgelehnt. Es zählt nur, was rechtzeitig abgeschickt wurde.' },
  youLead: 'Du leitest das Spiel.',
  reopened: 'Ich war weg, als die Zeit ablief. Deshalb gibt es Nachspielzeit.',
  idle: 'Seit 15 Minuten tut sich dort nichts, du darfst es also beenden.',
  idleEnded: 'Das Spiel ist jetzt beendet. Eröffne deins mit `/slf create`.',
  blocked:
    '⚠️ Ich kann im Kanal des Spiels nicht schreiben. Spielt mit `/slf status` weiter. Die Spielleitung kann das Spiel damit auch in einen anderen Kanal holen.',
  moved: 'Das Spiel geht in diesem Kanal weiter.',
  late: (initiator) =>
    `Dein Zettel kam zu spät. Er zählt nur, wenn ${initiator} ihn zulässt, bevor die Runde gewertet wird.`,
  lateSheets: (names) => `📨 Zu spät abgegeben, zählt noch nicht: ${names}`,
  lateTitle: '### Nachzügler\nWer schon bestätigt hat, wird nur zu den neuen Einträgen gefragt.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s nach Schluss`,
  admitted: (names) => `📨 Nachträglich zugelassen: ${names}.`,
  newEntries: 'Neue Einträge',
  newEntriesHow: 'Deine bisherige Bewertung bleibt. Prüf diese hier, dann **Bestätigen**.',
};

export const hiding: Words['hiding'] = {
  title: '### Wort verbergen',
  how: 'Der Text verschwindet endgültig aus dem ganzen Spiel. Die Punkte bleiben.',
  entries: 'Wörter zum Verbergen',
  rounds: 'Andere Runde',
  round: (round) => `Runde ${round}`,
  none: 'In dieser Runde gibt es nichts mehr zu verbergen.',
  done: '✔️ Verborgen.',
};
