import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Ergebnis',
  how: '**Schreiben** zeigt dir den Buchstaben und startet deine zwei Minuten.',
  closes: (when, time) => `Endet ${when}, um ${time}`,
  over: 'Diese Runde ist vorbei.',
  players: (count) => `${counted(count, 'Zettel', 'Zettel')}`,
  somebody: 'jemand',
  rarest: 'Am seltensten',
  commonest: 'Am häufigsten',
  provisional: 'Einen Tag lang vorläufig.',
  final: 'Endgültig.',
  serverStreak: (days) => `🔥 Serie des Servers: ${counted(days, 'Tag', 'Tage')}`,
  ownStreak: (days) => `⚡ Deine Serie: ${counted(days, 'Tag', 'Tage')}`,
  played: '✔️ Du hast heute gespielt.',
  soFar: (count) => `📝 Zettel bisher: ${count}`,
  paused: (days) => `⏸️ Pausiert, weil ${counted(days, 'Tag', 'Tage')} lang niemand gespielt hat.`,
  isPaused: '⏸️ Sie ist pausiert.',
  resumeHow: 'Mit **Fortsetzen** können alle eine neue Runde öffnen.',
  ended: 'Die Tagesrunde ist ausgeschaltet.',
  reminder: '🔔 Eine neue Tagesrunde ist offen.',
  reminderOn: '🔔 Ich erwähne dich, wenn eine neue Tagesrunde beginnt.',
  reminderLapses: (days) =>
    `Das endet von selbst, wenn du ${counted(days, 'Tag', 'Tage')} lang nicht spielst.`,
  reminderOff: '🔕 Ich erwähne dich nicht mehr.',
  saved: '✔️ Gespeichert.',
  when: (time, zone, channel) => `Täglich um **${time}** (${zone}) in ${channel}`,
  pack: (name) => `Paket für neue Runden: **${name}**`,
  packGone: 'Ihr Paket wurde gelöscht, neue Runden bekommen die übliche Mischung.',
  role: (role) => `Rolle für den Saisonsieg: ${role}`,
  reminders: (count) => `Erinnerungen: ${count}`,
  changeHow: 'Um eine Einstellung zu ändern, gib `/slf daily` nur diese Option.',
  setUpHow:
    'Um sie in diesem Kanal zu starten, nutze `/slf daily` mit `time` und `zone`, etwa 9:00 und Berlin.',
  askModerator: 'Die Moderation kann eine starten.',
  turnOffQuestion:
    '### Tagesrunde ausschalten?\nDie heutige Runde endet jetzt und wird gewertet. Alle Serien und Erinnerungen werden gelöscht. Ergebnisse und Saisons bleiben.',
  cannotPost: 'Die Tagesrunde braucht einen Kanal, in dem ich selbst schreiben darf.',
  noPrivateThread:
    'Die Tagesrunde geht nicht in einem privaten Thread. Nimm einen Kanal oder einen öffentlichen Thread.',
  privacy:
    '**Tagesrunde:** Deine Serie bleibt gespeichert, bis sie endet, deine Erinnerung, bis du sie abstellst oder nicht mehr spielst, und deine Bewertungen einen Tag.',
  remindersDeleted: 'Deine Erinnerungen sind gelöscht.',
  trouble: {
    channelGone: 'Der Kanal wurde gelöscht. **Hier weiterspielen** holt die Tagesrunde in diesen.',
    forbidden:
      'Discord hat meinen letzten Beitrag abgelehnt. Prüfe, ob ich den Kanal sehen und dort schreiben darf. Ich versuche es stündlich wieder.',
    archived: 'Der Thread ist geschlossen. Jemand muss ihn wieder öffnen.',
    filtered:
      'Der Filter dieses Servers hat meinen letzten Beitrag blockiert. Ein Admin kann mich in AutoMod ausnehmen.',
    mentionsFiltered:
      'Der Filter dieses Servers hat die letzten Erinnerungen blockiert. Ein Admin kann mich in AutoMod ausnehmen.',
  },
  refusal: {
    serverOnly: 'Die Tagesrunde gibt es nur auf Servern. Hier kannst du mit `/slf create` spielen.',
    needsTimeAndZone: 'Zum Start der Tagesrunde brauche ich `time` und `zone`, etwa 9:00 und Berlin.',
    notSetUp: 'Dieser Server hat keine Tagesrunde.',
    remindersFull: `Ich erinnere höchstens ${SCHEDULE.reminders} Leute pro Server, und so viele sind es schon.`,
    needsChannel: 'Ich erreiche den Kanal der Tagesrunde nicht mehr. Die Moderation muss sie neu einrichten.',
    changedMeanwhile: 'Die Tagesrunde hat sich gerade geändert. Bitte versuch es noch einmal.',
  },
};
