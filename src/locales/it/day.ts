import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Turno del giorno',
  handedIn: (when) => `✔️ Il tuo foglio è consegnato. Il risultato arriva ${when}.`,
  editUntil: (when) => `Puoi usare **Modifica** fino alle ${when}.`,
  timeOver: (when) => `Il tuo tempo di oggi è finito. Il prossimo turno comincia ${when}.`,
  offer: 'Nell’ultimo turno ci sono risposte che nessun elenco conosce. Ne voti qualcuna?',
  nobody: 'Nessuno ha giocato questo turno.',
  notPlayed: 'Non hai giocato questo turno.',
  unconfirmed: (points) =>
    `Nessun elenco la conosce e nessun altro l’ha scritta. Vale ${points} punti, o tutti i suoi se la accettano due persone o chi modera.`,
  votedOut: 'annullata dal voto',
  provisional: (when) =>
    `Provvisorio: i voti possono ancora cambiare i punti. Il risultato sarà definitivo ${when}.`,
  tieBreak: 'A parità di punti, precede chi ha dato le risposte più rare.',
  final: 'Questo risultato è definitivo.',
  shareHow: 'Copia questo testo e pubblicalo dove vuoi. Non svela nessuna risposta.',
  shared: (points, place, all) => `Punti: ${points} · Posto ${place} su ${all}`,
  question: (number, all) => `È giusta? ${number} di ${all}`,
  twoDecide: 'Servono due persone d’accordo. Nessuno vede il tuo voto.',
  youDecide: 'Qui moderi tu, quindi la tua risposta decide. Con **Non lo so** decidono gli altri.',
  decided: (mark) => `Deciso finora: ${mark}`,
  thanks: 'Grazie, è tutto.',
  nothingToRate: 'In quel turno non hai niente da votare.',
  dayClosing: (when) =>
    `Questo turno chiude prima che finiscano i tuoi due minuti. Il prossimo comincia ${when}.`,
  dayClosed: 'Questo turno è chiuso. Conta ciò che è arrivato in tempo, e non si può aggiungere altro.',
  dayLate: 'Questo modulo è arrivato a tempo scaduto, quindi non conta. Ciò che hai inviato in tempo conta.',
  dayFull: `Il turno di oggi è pieno: ha ${DAILY.players} posti. Domani c’è di nuovo posto.`,
  daySheetUsed:
    'Hai già avuto il foglio di oggi, ed è stato cancellato con i tuoi dati. Potrai giocare di nuovo nel prossimo turno.',
  dayFinal: 'Quel turno è definitivo e non si può più votare.',
  dayPlayFirst: 'Può votare l’ultimo turno chi ha giocato oggi. Consegna prima il tuo foglio di oggi.',
  dayOwnEntry: 'Le tue risposte le votano gli altri, mai tu.',
};
