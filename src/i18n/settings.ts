import { catalogue, counted } from './catalogue.ts';

export const settingsWords = catalogue(
  {
    title: 'Settings',
    hint: 'Changes apply at once.',
    packMenu: 'Categories: pick a pack',
    ownPackMenu: 'This server’s packs',
    surprise: 'Surprise me',
    surpriseHint: 'Six categories, drawn from all the packs',
    menu: {
      rounds: 'Rounds',
      timeout: 'Time limit',
      grace: 'Grace',
      scoring: 'Scoring',
      language: 'Language',
      form: 'Form',
      host: 'Your role',
      private: 'Who can join',
    },
    timeout: (seconds: number) => `${seconds} seconds to write`,
    noTimeout: 'No time limit',
    grace: (seconds: number) =>
      seconds === 0 ? 'No grace after Stop' : `${seconds} seconds of grace after Stop`,
    scoring: { silent: 'Silent rating', table: 'Marked at the table' },
    form: { box: 'One form with a box', pages: 'A field for every category' },
    scoringHint: {
      silent: 'Everyone rates in private, and the initiator settles conflicts',
      table: 'All sheets are shown. Talk it over and mark your own',
    },
    formHint: {
      box: 'Past five categories, the last ones share one field. The quickest',
      pages: 'Past five categories, it takes several forms',
    },
    host: { false: 'I play too', true: 'I host without playing' },
    initiatorRole: { false: 'The initiator plays too', true: 'The initiator hosts without playing' },
    private: { false: 'Anyone can join', true: 'Invited people only' },
    field: {
      categories: 'Categories',
      letters: 'Letters',
      rounds: 'Rounds',
      timeout: 'Time limit in seconds',
      grace: 'Grace in seconds',
      name: 'Name',
    },
    categoriesHint: 'One on each line, or with commas',
    timeoutHint: 'Leave it empty for no limit',
    graceHint: 'Time to submit an open form after Stop',
    defaultsSaved: '✔️ New games on this server begin with these settings.',
    mailsVoid: (mails: number) =>
      `⚠️ The old game ID no longer lets anyone in, and it stands in ${counted(mails, 'mailed invitation', 'mailed invitations')}.`,
    mailsMaybeVoid: (mails: number) =>
      `⚠️ Invitations that were mailed while anyone could join no longer work: up to ${mails}.`,
    inviteAgain:
      'I keep no addresses. Invite those who have not joined yet again with `/slf invite emails:`.',
    mailsLeft: (mails: number) =>
      `This game may send ${counted(mails, 'more mail', 'more mails')}, so give the others the new ID yourself.`,
    replaceQuestion: (name: string, categories: string) =>
      `This server already has the pack **${name}**: ${categories}\n**Replace it with this one?** To keep both, choose another name.`,
    packsTitle: '### This server’s packs',
    noPacks: 'None yet. A pack saved here shows up in **Settings** and in `/slf create pack:`.',
    pack: (name: string, categories: number) =>
      `**${name}** · ${counted(categories, 'category', 'categories')}`,
    deleteMenu: 'Delete a pack',
    deleted: (name: string) => `Deleted **${name}**. These were its categories:`,
    defaultsTitle: '### Default settings',
    noDefaults:
      'The usual ones. To change them, open a game and press **Settings**, **More settings**, **Save as server default**.',
  },
  {
    de: {
      title: 'Einstellungen',
      hint: 'Jede Änderung gilt sofort.',
      packMenu: 'Kategorien: Paket wählen',
      ownPackMenu: 'Pakete dieses Servers',
      surprise: 'Überrasch mich',
      surpriseHint: 'Sechs Kategorien, quer durch alle Pakete gezogen',
      menu: {
        rounds: 'Runden',
        timeout: 'Zeitlimit',
        grace: 'Nachfrist',
        scoring: 'Wertung',
        language: 'Sprache',
        form: 'Formular',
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
      },
      categoriesHint: 'Eine pro Zeile oder mit Kommas',
      timeoutHint: 'Leer lassen heißt ohne Limit',
      graceHint: 'So lange darf man nach dem Stopp noch abschicken',
      defaultsSaved: '✔️ Neue Spiele auf diesem Server beginnen mit diesen Einstellungen.',
      mailsVoid: (mails) =>
        `⚠️ Mit der alten Spiel-ID kommt niemand mehr hinein, und sie steht in ${counted(mails, 'Einladung', 'Einladungen')} per E-Mail.`,
      mailsMaybeVoid: (mails) =>
        `⚠️ Einladungen per E-Mail aus der Zeit, als alle mitspielen durften, gelten nicht mehr: bis zu ${mails}.`,
      inviteAgain:
        'Ich speichere keine Adressen. Lade alle, die noch fehlen, mit `/slf invite emails:` neu ein.',
      mailsLeft: (mails) =>
        `Dieses Spiel darf noch ${counted(mails, 'E-Mail', 'E-Mails')} verschicken. Gib den Übrigen die neue ID selbst.`,
      replaceQuestion: (name, categories) =>
        `Dieser Server hat schon das Paket **${name}**: ${categories}\n**Durch dieses ersetzen?** Wenn du beide behalten willst, wähl einen anderen Namen.`,
      packsTitle: '### Pakete dieses Servers',
      noPacks:
        'Noch keine. Was du hier speicherst, steht in den **Einstellungen** und bei `/slf create pack:` zur Wahl.',
      pack: (name, categories) => `**${name}** · ${counted(categories, 'Kategorie', 'Kategorien')}`,
      deleteMenu: 'Ein Paket löschen',
      deleted: (name) => `**${name}** ist gelöscht. Das waren die Kategorien:`,
      defaultsTitle: '### Standardeinstellungen',
      noDefaults:
        'Die üblichen. Zum Ändern eröffne ein Spiel und drück **Einstellungen**, **Mehr Einstellungen**, **Als Server-Standard speichern**.',
    },
  },
);

export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch' };
