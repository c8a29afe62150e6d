import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const picture: Words['picture'] = {
  game: 'Nomi · Cose · Città',
  points: 'Punti',
  pointsOf: (count) => counted(count, 'punto', 'punti'),
  total: 'Totale',
  totalOfAll: (rounds) => `Totale di ${counted(rounds, 'turno', 'turni')}`,
  roundSpan: (first, last) => (first === last ? `Turno ${last}` : `Turni ${first}–${last}`),
  tableAlt: (name, total) =>
    `Il foglio di ${name} come tabella, ${counted(total, 'punto', 'punti')} in tutto.`,
  roundAlt: (round, button) =>
    `Le risposte del turno ${round} come tabella. Il pulsante «${button}» le mostra tutte.`,
  leaders: (shown, all) => `I primi ${shown} su ${all}`,
  notable: 'Solo o la più comune',
  disputed: 'contestata',
  drawing: 'Sto disegnando la tua tabella…',
  noPicture: 'Qui non posso mostrare immagini, quindi ecco il tuo foglio come testo.',
};
