import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

/** Names the kinds of which there are any, as in "2 games and 1 mail". */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## Deine Daten',
  stored:
    '**Gespeichert** wird zu jedem deiner Spiele: deine Discord-ID und dein Anzeigename, Server und Kanal, Zeiten, deine Wörter und Punkte. Bewertungen bleiben nur, bis die Runde gewertet ist.',
  rulings:
    '**Entscheidungen und Rauswurf:** Ein Wort, über das entschieden wurde, merke ich mir für spätere Spiele dort. Hast nur du es geschrieben, wird es mit deinen Daten gelöscht. Wirst du aus einem Spiel entfernt, bleibt bis zu dessen Ende ein Prüfwert deiner ID, auch wenn du deine Daten löschst.',
  company:
    '**Gäste und Teams:** Namen und Wörter deiner Gäste gehören zu deinen Daten. Die Wörter, die du für ein Team geschrieben hast, auch.',
  invitations:
    '**Einladungen:** Wirst du per Erwähnung eingeladen, steht das beim Spiel. Eine E-Mail-Adresse, die du mir gibst, lösche ich, sobald die Mail mit deinem Namen verschickt oder endgültig gescheitert ist. Gegen Spam bleiben Prüfwerte der Adresse und deiner ID, bis das Spiel vorbei und ein Tag vergangen ist, auch wenn du deine Daten löschst.',
  leaderboards:
    '**Saisons und geteilte Bestenlisten** speichern deine ID, deinen Platz und deine Zahlen, damit ich deinen Namen dort entfernen kann. Du verschwindest daraus, wenn du deine Daten löschst oder dein letztes Spiel auf dem Server gelöscht wird.',
  use: '**Genutzt** wird das nur für das Spiel und seine Ergebnisse, die andere auf dem Server, in der DM oder in der Gruppe sehen können. Nichts wird verkauft und außer E-Mail-Einladungen nichts weitergegeben. Euren Chat lese ich nicht mit.',
  kept: (days, afterRemoval) =>
    `**Aufbewahrt** wird es${days === undefined ? ', bis du es löschst' : ` ${counted(days, 'Tag', 'Tage')} ab Spielende`}. Werde ich vom Server entfernt, höchstens noch ${afterRemoval} Tage.`,
  backups: (days) =>
    days === undefined
      ? 'In Sicherungen können gelöschte Daten länger bleiben. Wie lange, weiß der Betreiber.'
      : `In Sicherungen bleiben gelöschte Daten noch bis zu ${counted(days, 'Tag', 'Tage')}.`,
  withoutServer:
    'Dieser Befehl braucht einen gemeinsamen Server oder mich unter deinen Apps. Sonst bittest du den Betreiber um deine Daten oder ihre Löschung.',
  contact: (contact) => `Probleme oder Missbrauch meldest du dem Betreiber: ${contact}`,
  noContact: 'Probleme oder Missbrauch meldest du denen, die mich hierher gebracht haben.',
  question:
    '### Deine Daten löschen?\nDein Name und alle deine Wörter verschwinden aus jedem Spiel, egal wo es gespielt wurde, auch aus den Nachrichten, die ich noch ändern kann. Aus laufenden Spielen steigst du aus. Die anderen behalten ihre Punkte.\nDas lässt sich nicht rückgängig machen.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'Über dich ist nichts gespeichert.'
      : `Deine Daten sind aus ${listed([
          [games, 'Spiel', 'Spielen'],
          [invitations, 'Einladung', 'Einladungen'],
          [mails, 'Mail-Vermerk', 'Mail-Vermerken'],
        ])} gelöscht.`,
  folded: 'Namen und Wörter sind eingeklappt, weil ich sie hier später nicht mehr löschen könnte.',
  unfold: 'Anzeigen',
  file: 'Das ist über dich gespeichert.',
  noFiles: 'In diesem Kanal darf ich keine Dateien anhängen. Schick mir `/slf privacy` als DM, dort geht es.',
};
