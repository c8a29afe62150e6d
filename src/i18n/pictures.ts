import { catalogue, counted } from './catalogue.ts';

/** Plain text: nothing in a picture or its alt text is Markdown. */
export const pictureWords = catalogue(
  {
    game: 'Stadt · Land · Fluss',
    standings: 'Final standings',
    rounds: (count: number) => counted(count, 'round', 'rounds'),
    points: 'Points',
    pointsOf: (count: number) => `${count} points`,
    total: 'Total',
    totalOfAll: (rounds: number) => `Total of all ${rounds} rounds`,
    roundSpan: (first: number, last: number) =>
      first === last ? `Round ${last}` : `Rounds ${first}–${last}`,
    tableAlt: (name: string, total: number) => `The sheet of ${name} as a table, ${total} points in all.`,
    drawing: 'Drawing your table …',
    noPicture: 'I cannot show a picture here, so this is your sheet as text.',
  },
  {
    de: {
      game: 'Stadt · Land · Fluss',
      standings: 'Endstand',
      rounds: (count) => counted(count, 'Runde', 'Runden'),
      points: 'Punkte',
      pointsOf: (count) => `${count} Punkte`,
      total: 'Gesamt',
      totalOfAll: (rounds) => `Gesamt aus ${rounds} Runden`,
      roundSpan: (first, last) => (first === last ? `Runde ${last}` : `Runden ${first}–${last}`),
      tableAlt: (name, total) => `Der Zettel von ${name} als Tabelle, insgesamt ${total} Punkte.`,
      drawing: 'Ich zeichne deine Tabelle …',
      noPicture: 'Ein Bild kann ich hier nicht zeigen, deshalb kommt dein Zettel als Text.',
    },
  },
);
