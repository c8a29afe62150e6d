import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Dein Name',
  reclaim: 'Ich habe schon einen Platz',
  ownName: 'Bist du das, dann drück „Ich habe schon einen Platz“.',
  asked: (name) => `Du hast um den Platz von ${name} gebeten.`,
  compare: 'Die Spielleitung bestätigt das in Discord. Nenn ihr diese Zahl:',
  declined: 'Deine Bitte wurde abgelehnt. Du kannst unter einem anderen Namen mitspielen.',
  claim: (name) => `Dieser Link ist für ${name}. Hier schreiben statt in Discord?`,
  startsByItself: 'Das Spiel beginnt von selbst.',
  scan: 'Scannen und am Handy mitspielen',
  unknown: 'Dieser Link führt zu keinem Spiel oder gilt nicht mehr. Bitte die Spielleitung um einen neuen.',
  forgotten: 'Deine Daten sind gelöscht. Danke fürs Mitspielen!',
  replaced:
    'Dieser Browser hat keinen Platz mehr im Spiel. Öffne den Link des Spiels, um mitzuspielen oder deinen Platz zurückzuholen.',
  tooManyTabs:
    'Dieses Spiel ist in zu vielen Tabs offen. Spiel in einem neueren weiter oder lade diesen neu.',
  outdated: 'Das ist nicht mehr aktuell. Die Seite zeigt jetzt, wo das Spiel steht.',
  full: `Dieses Spiel ist voll. Es hat Platz für ${LIMITS.players} gleichzeitig und ${LIMITS.seats} insgesamt.`,
  tooFast: 'Gerade kommt zu viel auf einmal an. Warte kurz und versuch es noch einmal.',
  offline: 'Keine Verbindung. Neuer Versuch …',
  notSent: 'Die Verbindung war weg. Hat sich nichts getan, drück noch einmal.',
  saving: 'Speichere …',
  saved: 'Gespeichert',
  unsaved: 'Bleibt auf diesem Handy, bis die Verbindung wieder da ist',
  notCounted: 'Das kam nicht rechtzeitig an und zählt deshalb nicht:',
  sendLate: 'Als verspäteten Zettel senden',
  timeLeft: 'Restzeit',
  elapsed: 'Zeit bisher',
  lastChance: 'Was du jetzt schreibst, zählt noch.',
  strikeHow: 'Tipp ein Wort an, um es zu streichen. Tipp auf =, wenn es dasselbe ist wie ein anderes.',
  tableHow:
    'Sprecht darüber. Tipp dein Wort an, um es zu streichen, oder auf =, wenn es dasselbe ist wie ein anderes.',
  hurry: (name) => `⏰ ${name} sagt: Beeilung!`,
  finished: (count, all) => `Fertig: ${count} von ${all}`,
  standings: 'Punktestand',
  awaitAgain: 'Lass die Seite offen. Spielt ihr noch einmal, kommt dein Platz mit.',
  leaveQuestion: 'Aussteigen? Deine Punkte bleiben, und du kannst zurückkommen.',
  stored:
    '**Gespeichert** wird zu diesem Spiel: der Name, den du eingegeben hast, Zeiten, deine Wörter und Punkte. Sie erscheinen im Discord-Kanal des Spiels, auf den anderen Handys und auf dem großen Bildschirm. Bewertungen bleiben nur, bis die Runde gewertet ist. Ein Wort, über das entschieden wurde, merke ich mir für spätere Spiele dort. Hast nur du es geschrieben, wird es mit deinen Daten gelöscht.',
  kept: (days) =>
    `Ein Cookie sagt mir, dass dieser Platz deiner ist, und tut sonst nichts. Bis ${days} Tage nach dem Spiel kannst du hier deine Ergebnisse sehen und deine Daten löschen. Wende dich danach an die Person, die mich betreibt.`,
  question:
    'Deine Daten löschen?\nDein Name und deine Wörter verschwinden aus diesem Spiel und den früheren, aus denen dein Platz übernommen wurde, und du steigst aus. Die anderen behalten ihre Punkte.\nDas lässt sich nicht rückgängig machen.',
  linked: 'Du spielst hier mit deinem Discord-Konto. `/slf privacy` in Discord zeigt und löscht seine Daten.',
  disconnect: 'Diesen Browser trennen',
  disconnected: 'Dieser Browser hat seinen Platz aufgegeben. Danke fürs Mitspielen!',
};
