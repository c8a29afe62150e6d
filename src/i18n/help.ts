import { catalogue } from './catalogue.ts';

export const helpWords = catalogue(
  {
    rules: [
      '## City, Country, River',
      'Each round draws a letter. For every category, **Write** a word that starts with it, and call **Stop!** when your sheet is full. Then all of you **Rate** what counts.',
    ],
    points: [
      '⭐ **20** Solo: the only valid entry',
      '✅ **10** Unique: nobody else has it',
      '👥 **5** Duplicate: someone else has it',
      '❌ **0** Invalid, or nothing',
    ],
    commands: [
      '**`/slf create`** opens a game. The rest is buttons. Lost? **`/slf status`**.',
      '- Play: `join` `invite` `stop` `leave`',
      '- Lead: `start` `end` `kick` `handover` `hide`',
      '- Look back: `stats` `leaderboard` `history`',
      '- Moderate: `packs` `precedents`',
      '- Your data: `privacy`',
    ],
  },
  {
    de: {
      rules: [
        '## Stadt, Land, Fluss',
        'Jede Runde wird ein Buchstabe gezogen. Mit **Schreiben** trägst du für jede Kategorie ein Wort ein, das damit anfängt. Wer alles hat, ruft **Stopp!** Danach prüfen alle mit **Bewerten**, was zählt.',
      ],
      points: [
        '⭐ **20** Solo: das einzige gültige Wort',
        '✅ **10** Einmalig: hat sonst niemand',
        '👥 **5** Doppelt: hat noch jemand',
        '❌ **0** Ungültig oder leer',
      ],
      commands: [
        '**`/slf create`** eröffnet ein Spiel, der Rest geht per Knopf. Faden verloren? **`/slf status`**.',
        '- Spielen: `join` `invite` `stop` `leave`',
        '- Leiten: `start` `end` `kick` `handover` `hide`',
        '- Rückblick: `stats` `leaderboard` `history`',
        '- Moderation: `packs` `precedents`',
        '- Deine Daten: `privacy`',
      ],
    },
  },
);
