import { catalogue } from './catalogue.ts';

export const helpWords = catalogue(
  {
    rules: [
      '## City, Country, River',
      'Each round draws a letter. **Write** a word with it for every category, and call **Stop!** when your sheet is full. Then all of you **Rate** what counts.',
    ],
    points: [
      '⭐ **20** Solo: the only valid entry',
      '✅ **10** Unique: nobody else has it',
      '👥 **5** Duplicate: someone else has it',
      '❌ **0** Invalid, or nothing',
    ],
    commands: [
      '`/slf create` opens a game. All the rest is also a button.',
      '`join`, `invite`, `leave`: come and go',
      '`status`: your next step',
      '`stop`: call Stop',
      '`privacy`: your data',
      'For the initiator: `start`, `end`, `kick`, `handover`, `hide`',
      'Someone missing? **Hurry up** and **Take over** appear when it is time.',
    ],
  },
  {
    de: {
      rules: [
        '## Stadt, Land, Fluss',
        'Jede Runde wird ein Buchstabe gezogen. Mit **Schreiben** trägst du für jede Kategorie ein Wort ein. Wer alles hat, ruft **Stopp!** Danach prüfen alle mit **Bewerten**, was zählt.',
      ],
      points: [
        '⭐ **20** Solo: das einzige gültige Wort',
        '✅ **10** Einmalig: hat sonst niemand',
        '👥 **5** Doppelt: hat noch jemand',
        '❌ **0** Ungültig oder leer',
      ],
      commands: [
        '`/slf create` eröffnet ein Spiel. Alles Weitere geht per Knopf.',
        '`join`, `invite`, `leave`: kommen und gehen',
        '`status`: dein nächster Schritt',
        '`stop`: Stopp rufen',
        '`privacy`: deine Daten',
        'Für die Spielleitung: `start`, `end`, `kick`, `handover`, `hide`',
        'Jemand fehlt? **Beeilung** und **Übernehmen** erscheinen, wenn es so weit ist.',
      ],
    },
  },
);
