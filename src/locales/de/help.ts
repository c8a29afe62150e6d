import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'So geht’s',
    text: [
      'Jede Runde hat einen Buchstaben. Finde für jede Kategorie ein Wort, das damit anfängt.',
      {
        withCommands: `1. \`/slf create\` eröffnet ein Spiel. Die anderen drücken **${labels.join}**, du **${labels.start}**.`,
        without: `1. Drück **${labels.join}**. Wer das Spiel eröffnet hat, drückt **${labels.start}**.`,
      },
      `2. Drück **${labels.write}** und schick deine Wörter ab.`,
      `3. Fertig? **${labels.stop}** Keine Idee? **${labels.pass}**.`,
      `4. Streich, was nicht zählt, dann **${labels.confirm}**. Die meisten Punkte gewinnen.`,
    ],
  },
  rating: {
    title: 'Bewerten',
    text: [
      `Nach dem Schreiben siehst du privat alle Wörter. Falls nicht, drück **${labels.rate}**.`,
      `Streich, was nicht zählen soll, oder öffne eine Kategorie, um zwei Wörter als gleich zu werten. Dann **${labels.confirm}**.`,
      'Bei ❓ habe ich Zweifel. Der Link daneben öffnet eine Websuche.',
      `Seid ihr uneins, entscheidet die Spielleitung. Bis zur nächsten Runde kann sie noch **${labels.correct}**.`,
    ],
  },
  ownTime: {
    title: 'Zeitversetzt',
    text: [
      `Nicht gleichzeitig online? Wähle **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** zeigt dir den Buchstaben und startet deine eigene Uhr. Ein Stopp gibt es nicht.`,
      'Haben alle geschrieben, kommt die Bewertung und dann die nächste Runde. Ich sage dir, wann du dran bist, und warte 48 Stunden.',
    ],
  },
  bigGroups: {
    title: 'Große Gruppen',
    text: [
      'Bis zu 300 Leute können spielen. Bei mehr als 25 bewerten alle nur einen Teil der Wörter.',
      `Wähle **${labels.settings}** → **${ways.names.bigGroup}**, dann läuft das Spiel von selbst. Mit **${labels.write}** steigt man ein, die Mehrheit entscheidet, und späte Zettel zählen nicht.`,
      'Es endet nach einer Runde, in der niemand schreibt.',
      { withCommands: 'Am schnellsten geht es mit der Option `autoplay` von `/slf create`.' },
    ],
  },
  computers: {
    title: 'Computer',
    text: [
      `Allein? Drück vor dem Start **${labels.addComputer}**. Bis zu fünf spielen mit.`,
      `Unter **${labels.settings}** → **${labels.players}** wählst du, wie viele es sind und wie gut sie spielen.`,
      'Sie sehen deinen Zettel nie und bewerten nicht. Bist du mit ihnen allein und überstimmst sie, zählt das Spiel nicht als Rekord.',
      { withCommands: 'Schneller geht es mit `/slf create` und den Optionen `computers` und `level`.' },
    ],
  },
  teams: {
    title: 'Teams und Gäste',
    text: [
      `**Teams** teilen sich Zettel, Bewertung und Punkte. Du stellst sie unter **${labels.settings}** → **${labels.players}** ein. Alle im Team können gleichzeitig schreiben.`,
      `**Gäste** sitzen bei dir am Tisch und schreiben auf Papier. Du holst sie mit **${labels.settings}** → **${labels.addGuest}** ins Spiel. Nach dem Schreiben tippst du ihre Zettel ab.`,
    ],
  },
  settings: {
    title: 'Einstellungen und Pakete',
    text: [
      `Unter **${labels.settings}** wählt die Spielleitung ein Paket mit Kategorien, die Runden und ein Zeitlimit. **${labels.typeSettings}** nimmt eigene Kategorien und Buchstaben.`,
      `**${labels.moreSettings}** hat die Sprache, private Spiele und das offene Werten wie am Tisch.`,
      {
        withCommands:
          'All das gibt es auch als Optionen von `/slf create`. Mit `/slf packs` speichert die Moderation eigene Pakete.',
      },
    ],
  },
  houseRules: {
    title: 'Hausregeln',
    text: [
      `Du wählst sie unter **${labels.settings}** → **${labels.houseRules}**, ebenso andere Punkte und neue Kategorien für jede Runde.`,
    ],
  },
  daily: {
    title: 'Tagesrunde',
    text: [
      `Ein Server kann jeden Tag eine Runde haben. Drück in ihrem Beitrag auf **${labels.write}**, wann es dir passt: Du siehst den Buchstaben und hast zwei Minuten.`,
      `Der nächste Beitrag bringt das Ergebnis, das Bewertungen noch einen Tag lang ändern können. Jeder Monat ist eine **${labels.season}**. Mit **${labels.remindMe}** erwähnt dich der Beitrag.`,
      {
        withCommands:
          '`/slf daily` zeigt die heutige Runde und deine Serie. Die Moderation startet sie dort mit `time` und `zone`.',
      },
    ],
  },
  results: {
    title: 'Ergebnisse',
    text: [
      `**${labels.mySheet}** zeigt all deine Runden eines Spiels.`,
      {
        withCommands:
          '`/slf stats` zeigt deine Siege und Rekorde, `/slf leaderboard` die Besten hier. `/slf history` öffnet frühere Spiele.',
        without: `Unter **${labels.more}** findest du **${labels.stats}**, **${labels.leaderboard}** und **${labels.history}**.`,
      },
      `In einem früheren Spiel gibt dir **${labels.exportCsv}** eine Tabelle.`,
      'Für die Bestenliste zählen nur Spiele mit anderen Menschen.',
    ],
  },
  moderating: {
    title: 'Moderieren',
    text: [
      `Jemand trödelt? Das Spiel bietet **${labels.hurry}** an, oder **${labels.takeOver}**, wenn die Spielleitung weg ist.`,
      {
        withCommands:
          'Spielleitung und Moderation löschen ein anstößiges Wort mit `/slf hide`, entfernen jemanden mit `/slf kick` und beenden das Spiel mit `/slf end`.',
        without: `Unter **${labels.more}** kann die Spielleitung mit **${labels.hide}** Anstößiges löschen, jemanden entfernen oder das Spiel beenden.`,
      },
      {
        withCommands:
          'Mit `/slf precedents` prüft die Serververwaltung die Entscheidungen, die ich mir merke.',
      },
    ],
  },
  privacy: {
    title: 'Datenschutz',
    text: [
      'Ich speichere deine Discord-ID, deinen Namen, deine Wörter und Punkte, für das Spiel und seine Ergebnisse. Euren Chat lese ich nicht mit.',
      `Unter **${labels.privacy}** steht alles Nähere. Dort kannst du deine Daten herunterladen oder löschen.`,
      { withCommands: 'Das geht auch mit `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Alle Befehle',
    text: [
      {
        withCommands: 'Tipp auf einen Befehl, um zu sehen, was er tut.',
        without: 'Befehle hat hier nur, wer den Bot hinzugefügt hat. Du spielst mit den Knöpfen.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Weitere Themen',
  points: [
    '⭐ **20** Solo: das einzige gültige Wort',
    '✅ **10** Einmalig: hat sonst niemand',
    '👥 **5** Doppelt: hat noch jemand',
    '❌ **0** Ungültig oder leer',
  ],
  commandGroups: { play: 'Spielen', lead: 'Leiten', lookBack: 'Rückblick', server: 'Server', about: 'Info' },
  withoutCommands: 'Alles Weitere findest du beim Spiel unter **Mehr**.',
};
