import { catalogue, counted } from './catalogue.ts';

/** How many of each a deletion found. */
export interface Erased {
  games: number;
  invitations: number;
  mails: number;
}

/** Names the kinds of which there are any, as in "2 games and 1 mail". */
function listed(locale: string, kinds: [count: number, one: string, many: string][]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(locale).format(found.map((kind) => counted(...kind)));
}

export const privacyWords = catalogue(
  {
    title: '## Your data',
    stored:
      '**Stored** for each game you join: your Discord ID and display name, the server and channel, times, your entries and points. Ratings are kept only until the round is scored. An entry that was ruled on stays as the server’s precedent. If only you wrote it, it is deleted with your data. If you are kicked, a keyed hash of your ID stays until that game ends, even if you delete your data.',
    invitations:
      '**Invitations:** that you were invited by mention is stored with the game. An e-mail address that you give me is deleted once its mail, which shows your name, is sent or given up. Against spam, keyed hashes of it and of your ID stay until the game is over and a day has passed, even if you delete your data.',
    use: '**Used** only for the game and its results, which others on that server can see. Nothing is sold, nothing but an e-mail invitation is passed on, and I cannot read your chat.',
    kept: (days: number | undefined, afterRemoval: number) =>
      `**Kept** ${days === undefined ? 'until you delete it' : `for ${counted(days, 'day', 'days')} after a game ends`}, and at most ${afterRemoval} days after I am removed from the server.`,
    backups: (days: number | undefined) =>
      days === undefined
        ? 'The host’s backups may keep deleted data for longer. Ask the host how long.'
        : `Backups keep deleted data for up to ${counted(days, 'day', 'days')}.`,
    withoutServer:
      'This command needs a server that we share. Without one, ask the host for your data or its deletion.',
    contact: (contact: string) => `Report problems or abuse to the host: ${contact}`,
    noContact: 'Report problems or abuse to this server’s admins, who added me.',
    question:
      '### Delete your data?\nYour name and all your entries are erased from every game on every server, and from the boards and invitations I can still edit. You leave your running games. The others keep their points.\nThis cannot be undone.',
    forgotten: ({ games, invitations, mails }: Erased) =>
      games + invitations + mails === 0
        ? 'Nothing is stored about you.'
        : `Your data is deleted from ${listed('en-GB', [
            [games, 'game', 'games'],
            [invitations, 'invitation', 'invitations'],
            [mails, 'mail record', 'mail records'],
          ])}.`,
    file: 'This is what is stored about you.',
    noFiles:
      'I may not attach files in this channel. Send me `/slf privacy` in a DM, and it will work there.',
  },
  {
    de: {
      title: '## Deine Daten',
      stored:
        '**Gespeichert** wird zu jedem deiner Spiele: deine Discord-ID und dein Anzeigename, Server und Kanal, Zeiten, deine Wörter und Punkte. Bewertungen bleiben nur, bis die Runde gewertet ist. Ein Wort, über das entschieden wurde, merkt sich der Server. Hast nur du es geschrieben, wird es mit deinen Daten gelöscht. Wirst du aus einem Spiel entfernt, bleibt bis zu dessen Ende ein Prüfwert deiner ID, auch wenn du deine Daten löschst.',
      invitations:
        '**Einladungen:** Wirst du per Erwähnung eingeladen, steht das beim Spiel. Eine E-Mail-Adresse, die du mir gibst, lösche ich, sobald die Mail mit deinem Namen verschickt oder endgültig gescheitert ist. Gegen Spam bleiben Prüfwerte der Adresse und deiner ID, bis das Spiel vorbei und ein Tag vergangen ist, auch wenn du deine Daten löschst.',
      use: '**Genutzt** wird das nur für das Spiel und seine Ergebnisse, die andere auf dem Server sehen können. Nichts wird verkauft und außer E-Mail-Einladungen nichts weitergegeben. Euren Chat kann ich nicht lesen.',
      kept: (days, afterRemoval) =>
        `**Aufbewahrt** wird es${days === undefined ? ', bis du es löschst' : ` ${counted(days, 'Tag', 'Tage')} ab Spielende`}. Werde ich vom Server entfernt, höchstens noch ${afterRemoval} Tage.`,
      backups: (days) =>
        days === undefined
          ? 'In Sicherungen können gelöschte Daten länger bleiben. Wie lange, weiß der Betreiber.'
          : `In Sicherungen bleiben gelöschte Daten noch bis zu ${counted(days, 'Tag', 'Tage')}.`,
      withoutServer:
        'Dieser Befehl braucht einen gemeinsamen Server. Ohne ihn bittest du den Betreiber um deine Daten oder ihre Löschung.',
      contact: (contact) => `Probleme oder Missbrauch meldest du dem Betreiber: ${contact}`,
      noContact: 'Probleme oder Missbrauch meldest du den Admins dieses Servers, die mich hinzugefügt haben.',
      question:
        '### Deine Daten löschen?\nDein Name und alle deine Wörter verschwinden aus jedem Spiel auf jedem Server, auch aus den Nachrichten, die ich noch ändern kann. Aus laufenden Spielen steigst du aus. Die anderen behalten ihre Punkte.\nDas lässt sich nicht rückgängig machen.',
      forgotten: ({ games, invitations, mails }) =>
        games + invitations + mails === 0
          ? 'Über dich ist nichts gespeichert.'
          : `Deine Daten sind aus ${listed('de', [
              [games, 'Spiel', 'Spielen'],
              [invitations, 'Einladung', 'Einladungen'],
              [mails, 'Mail-Vermerk', 'Mail-Vermerken'],
            ])} gelöscht.`,
      file: 'Das ist über dich gespeichert.',
      noFiles:
        'In diesem Kanal darf ich keine Dateien anhängen. Schick mir `/slf privacy` als DM, dort geht es.',
    },
  },
);
