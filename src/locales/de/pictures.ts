import type { Words } from '../words.ts';

export const picture: Words['picture'] = {
  game: 'Stadt · Land · Fluss',
  points: 'Punkte',
  pointsOf: (count) => `${count} Punkte`,
  total: 'Gesamt',
  totalOfAll: (rounds) => `Gesamt aus ${rounds} Runden`,
  roundSpan: (first, last) => (first === last ? `Runde ${last}` : `Runden ${first}–${last}`),
  tableAlt: (name, total) => `Der Zettel von ${name} als Tabelle, insgesamt ${total} Punkte.`,
  roundAlt: (round, button) => `Die Einträge aus Runde ${round} als Tabelle. „${button}“ zeigt sie alle.`,
  leaders: (shown, all) => `Die besten ${shown} von ${all}`,
  notable: 'Solo oder am häufigsten',
  disputed: 'umstritten',
  drawing: 'Ich zeichne deine Tabelle …',
  noPicture: 'Ein Bild kann ich hier nicht zeigen, deshalb kommt dein Zettel als Text.',
};
