import { catalogue, counted } from './catalogue.ts';

export const privacyWords = catalogue(
  {
    title: '## Your data',
    stored:
      '**Stored** for each game you join: your Discord ID and display name, the server and channel, times, your entries and points. Ratings are kept only until the round is scored. An entry that was ruled on stays as the server’s precedent, with no link to you.',
    invitations:
      '**Invitations:** that you were invited by mention is stored with the game. An e-mail address that you give me is deleted once its mail, which shows your name, is sent or given up. Against spam, keyed hashes of it and of your ID stay until the game is over and a day has passed, even if you delete your data.',
    use: '**Used** only for the game and its results, which others on that server can see. Nothing is sold, nothing but an e-mail invitation is passed on, and I cannot read your chat.',
    kept: (days: number | undefined, afterRemoval: number) =>
      `**Kept** ${days === undefined ? 'until you delete it' : `for ${counted(days, 'day', 'days')} after a game ends`}, and at most ${afterRemoval} days after I am removed from the server.`,
    backups: (days: number | undefined) =>
      days === undefined
        ? 'The host’s backups may keep deleted data for longer. Ask the host how long.'
        : `Backups keep deleted data for up to ${counted(days, 'day', 'days')}.`,
    contact: (contact: string) => `Report problems or abuse to the host: ${contact}`,
    noContact: 'Report problems or abuse to this server’s admins, who added me.',
    question:
      '### Delete your data?\nYour name and all your entries are erased from every game on every server, and from the boards I can still edit. You leave your running games. The others keep their points.\nThis cannot be undone.',
    forgotten: (games: number) =>
      games === 0
        ? 'Nothing is stored about you.'
        : `Your data is deleted from ${counted(games, 'game', 'games')}.`,
    file: 'This is what is stored about you.',
    noFiles:
      'I may not attach files in this channel. Send me `/slf privacy` in a DM, and it will work there.',
  },
  {
    de: {
      title: '## Deine Daten',
      stored:
        '**Gespeichert** wird zu jedem deiner Spiele: deine Discord-ID und dein Anzeigename, Server und Kanal, Zeiten, deine Wörter und Punkte. Bewertungen bleiben nur, bis die Runde gewertet ist. Ein Wort, über das entschieden wurde, merkt sich der Server, ohne Bezug zu dir.',
      invitations:
        '**Einladungen:** Wirst du per Erwähnung eingeladen, steht das beim Spiel. Eine E-Mail-Adresse, die du mir gibst, lösche ich, sobald die Mail mit deinem Namen verschickt oder endgültig gescheitert ist. Gegen Spam bleiben Prüfwerte der Adresse und deiner ID, bis das Spiel vorbei und ein Tag vergangen ist, auch wenn du deine Daten löschst.',
      use: '**Genutzt** wird das nur für das Spiel und seine Ergebnisse, die andere auf dem Server sehen können. Nichts wird verkauft und außer E-Mail-Einladungen nichts weitergegeben. Euren Chat kann ich nicht lesen.',
      kept: (days, afterRemoval) =>
        `**Aufbewahrt** wird es${days === undefined ? ', bis du es löschst' : ` ${counted(days, 'Tag', 'Tage')} ab Spielende`}. Werde ich vom Server entfernt, höchstens noch ${afterRemoval} Tage.`,
      backups: (days) =>
        days === undefined
          ? 'In Sicherungen können gelöschte Daten länger bleiben. Wie lange, weiß der Betreiber.'
          : `In Sicherungen bleiben gelöschte Daten noch bis zu ${counted(days, 'Tag', 'Tage')}.`,
      contact: (contact) => `Probleme oder Missbrauch meldest du dem Betreiber: ${contact}`,
      noContact: 'Probleme oder Missbrauch meldest du den Admins dieses Servers, die mich hinzugefügt haben.',
      question:
        '### Deine Daten löschen?\nDein Name und alle deine Wörter verschwinden aus jedem Spiel auf jedem Server, auch aus den Nachrichten, die ich noch ändern kann. Aus laufenden Spielen steigst du aus. Die anderen behalten ihre Punkte.\nDas lässt sich nicht rückgängig machen.',
      forgotten: (games) =>
        games === 0
          ? 'Über dich ist nichts gespeichert.'
          : `Deine Daten sind aus ${counted(games, 'Spiel', 'Spielen')} gelöscht.`,
      file: 'Das ist über dich gespeichert.',
      noFiles:
        'In diesem Kanal darf ich keine Dateien anhängen. Schick mir `/slf privacy` als DM, dort geht es.',
    },
  },
);
