/** Plain text: nothing in a picture or its alt text is Markdown. */
export const picture = {
  game: 'Stadt · Land · Fluss',
  points: 'Points',
  pointsOf: (count: number) => `${count} points`,
  total: 'Total',
  totalOfAll: (rounds: number) => `Total of all ${rounds} rounds`,
  roundSpan: (first: number, last: number) => (first === last ? `Round ${last}` : `Rounds ${first}–${last}`),
  tableAlt: (name: string, total: number) => `The sheet of ${name} as a table, ${total} points in all.`,
  roundAlt: (round: number, button: string) =>
    `The entries of round ${round} as a table. The button “${button}” shows them all.`,
  leaders: (shown: number, all: number) => `The ${shown} leaders of ${all}`,
  notable: 'Solo or commonest',
  disputed: 'disputed',
  drawing: 'Drawing your table …',
  noPicture: 'I cannot show a picture here, so this is your sheet as text.',
};
