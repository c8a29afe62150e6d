import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Einstellungen',
  hint: 'Jede Änderung gilt sofort.',
  packMenu: 'Kategorien: Paket wählen',
  ownPackMenu: 'Hier gespeicherte Pakete',
  surprise: 'Überrasch mich',
  surpriseHint: 'Sechs Kategorien, quer durch alle Pakete gezogen',
  menu: {
    rounds: 'Runden',
    timeout: 'Zeitlimit',
    grace: 'Nachfrist',
    scoring: 'Wertung',
    language: 'Sprache',
    form: 'Formular',
    points: 'Punkte',
    fresh: 'Wechselnde Kategorien',
    teams: 'Teams',
    computers: 'Computer',
    level: 'Stärke',
    host: 'Deine Rolle',
    private: 'Wer mitspielen darf',
  },
  timeout: (seconds) => `${seconds} Sekunden zum Schreiben`,
  noTimeout: 'Ohne Zeitlimit',
  grace: (seconds) =>
    seconds === 0 ? 'Keine Nachfrist nach Stopp' : `${seconds} Sekunden Nachfrist nach Stopp`,
  scoring: { silent: 'Stille Bewertung', table: 'Wertung am Tisch' },
  form: { box: 'Ein Formular mit Sammelfeld', pages: 'Ein Feld für jede Kategorie' },
  scoringHint: {
    silent: 'Alle werten geheim, Streitfälle klärt die Spielleitung',
    table: 'Zettel auf den Tisch, ausdiskutieren und selbst werten',
  },
  formHint: {
    box: 'Ab sechs Kategorien teilen sich die letzten ein Feld. Geht am schnellsten',
    pages: 'Ab sechs Kategorien sind es mehrere Formulare',
  },
  host: { false: 'Ich spiele mit', true: 'Ich leite nur' },
  initiatorRole: { false: 'Die Spielleitung spielt mit', true: 'Die Spielleitung spielt nicht mit' },
  private: { false: 'Alle dürfen mitspielen', true: 'Nur Eingeladene' },
  field: {
    categories: 'Kategorien',
    letters: 'Buchstaben',
    rounds: 'Runden',
    timeout: 'Zeitlimit in Sekunden',
    grace: 'Nachfrist in Sekunden',
    name: 'Name',
    answers: 'Antworten',
  },
  answersHint: (most) => `Optional. Eine Kategorie pro Zeile. Bis zu ${most} Zeichen`,
  answersExample: 'Obst: Apfel, Birne, Kirsche\nTier: Katze, Hund',
  categoriesHint: 'Eine pro Zeile oder mit Kommas',
  timeoutHint: 'Leer lassen heißt ohne Limit',
  graceHint: 'Zeit zum Abschicken nach dem Stopp. Leer: 10 s, für schon offene Formulare bis zu 30 s',
  graceUnset: '10 s nach Stopp, bis zu 30 s für offene Formulare',
  defaultsSaved: '✔️ Neue Spiele beginnen hier mit diesen Einstellungen.',
  mailsVoid: (mails) =>
    `⚠️ Mit der alten Spiel-ID kommt niemand mehr hinein, und sie steht in ${counted(mails, 'Einladung', 'Einladungen')} per E-Mail.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Einladungen per E-Mail aus der Zeit, als alle mitspielen durften, gelten nicht mehr: bis zu ${mails}.`,
  inviteAgain: 'Ich speichere keine Adressen. Lade alle, die noch fehlen, mit `/slf invite emails:` neu ein.',
  mailsLeft: (mails) =>
    `Dieses Spiel darf noch ${counted(mails, 'E-Mail', 'E-Mails')} verschicken. Gib den Übrigen die neue ID selbst.`,
  replaceQuestion: (name, categories) =>
    `Ihr habt schon das Paket **${name}**: ${categories}\n**Durch dieses ersetzen?** Wenn du beide behalten willst, wähl einen anderen Namen.`,
  packsTitle: '### Hier gespeicherte Pakete',
  noPacks:
    'Noch keine. Was du hier speicherst, steht in den **Einstellungen** und bei `/slf create pack:` zur Wahl.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'Kategorie', 'Kategorien')}`,
  answers: (count) => counted(count, 'Antwort', 'Antworten'),
  answersSaved: (counts) => `✔️ Antworten gespeichert: ${counts}`,
  editMenu: 'Ein Paket ändern',
  deleteMenu: 'Ein Paket löschen',
  deleted: (name) => `**${name}** ist gelöscht. Das waren die Kategorien:`,
  deletedWithAnswers: (name) =>
    `**${name}** ist gelöscht. Um es zurückzuholen, öffne das Formular und schick es ab.`,
  defaultsTitle: '### Standardeinstellungen',
  noDefaults:
    'Die üblichen. Zum Ändern eröffne ein Spiel und drück **Einstellungen**, **Mehr Einstellungen**, **Als Server-Standard speichern**.',
};
