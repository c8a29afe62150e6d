import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'La tua parte',
  shareHow:
    'Annulla ciò che non vale, poi **Conferma**. Anche altre persone votano queste risposte, e decide la maggioranza.',
  nothingToRate: 'Questa volta non hai niente da votare.',
  ratingHow: 'Premi **Vota** per ricevere la tua parte delle risposte. Nessuno vede il tuo voto.',
  confirmed: (count, all) => `Conferme ricevute: ${count} su ${all}`,
  closes: (when) => `⏱️ Il voto si chiude ${when}`,
  asked: (names) => `Nuove risposte da votare: ${names}`,
  noTable: `Con più di ${ROOM.sides} partecipanti, ognuno vota una parte delle risposte invece di segnare i punti al tavolo.`,
  newest: (names) => `Ultimi arrivi: ${names}`,
  place: (place, all) => `Sei al posto **${place}** su ${all}.`,
  noPlace: 'Non hai ancora un posto in questa partita.',
  findTitle: 'Cerca una risposta',
  findLabel: 'Che cosa cerchi?',
  findHint: 'Una parte della risposta, o il nome di chi l’ha scritta',
  found: (search) => `### Risultati per «${search}»`,
  nothingFound: (search) => `Nessun risultato per «${search}».`,
  openLine: 'Apri una risposta',
};
