import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Il tuo nome',
  reclaim: 'Ho già un posto',
  ownName: 'Se sei tu, premi «Ho già un posto».',
  asked: (name) => `Hai chiesto il posto di ${name}.`,
  compare: 'Chi conduce lo approva su Discord. Comunica questo numero:',
  declined: 'La tua richiesta è stata rifiutata. Puoi entrare con un altro nome.',
  claim: (name) => `Questo link è per ${name}. Vuoi scrivere qui invece che su Discord?`,
  startsByItself: 'La partita inizia da sola.',
  scan: 'Inquadra e gioca dal telefono',
  unknown: 'Questo link non apre nessuna partita, o non vale più. Chiedine uno nuovo a chi conduce.',
  forgotten: 'I tuoi dati sono stati eliminati. Grazie per aver giocato!',
  replaced:
    'Questo browser non ha più un posto nella partita. Apri il suo link per entrare o per riavere il tuo posto.',
  tooManyTabs: 'Questa partita è aperta in troppe schede. Continua in una più recente o ricarica questa.',
  outdated: 'Questo non è più attuale. Ora la pagina mostra a che punto è la partita.',
  full: `La partita è al completo. C’è posto per ${LIMITS.players} persone alla volta, e ${LIMITS.seats} in tutto.`,
  tooFast: 'Arrivano troppe richieste insieme. Aspetta un attimo e riprova.',
  offline: 'Nessuna connessione. Riprovo …',
  notSent: 'La connessione è caduta. Se non è cambiato nulla, premi di nuovo.',
  saving: 'Salvo …',
  saved: 'Salvato',
  unsaved: 'Resta su questo telefono finché non torna la connessione',
  notCounted: 'Questo non è arrivato in tempo, quindi non conta:',
  sendLate: 'Invia come foglio in ritardo',
  timeLeft: 'Tempo rimasto',
  elapsed: 'Tempo trascorso',
  lastChance: 'Quello che scrivi adesso conta ancora.',
  strikeHow: 'Tocca una risposta per annullarla. Tocca = se è uguale a un’altra.',
  tableHow: 'Parlatene. Tocca la tua risposta per annullarla, o = se è uguale a un’altra.',
  hurry: (name) => `⏰ ${name} chiede di sbrigarsi!`,
  finished: (count, all) => `Hanno finito: ${count} su ${all}`,
  standings: 'Punteggi',
  awaitAgain: 'Lascia aperta questa pagina. Se rigiocate, tieni il tuo posto.',
  leaveQuestion: 'Uscire dalla partita? I tuoi punti restano e puoi tornare.',
  stored:
    '**Salvo**, per questa partita: il nome che hai scritto, gli orari, le tue risposte e i punti. Compaiono nel canale Discord della partita, sugli altri telefoni e sul grande schermo. I voti restano solo fino al conteggio del turno. Una risposta su cui si è deciso resta lì come precedente. Se l’hai scritta solo tu, viene eliminata con i tuoi dati.',
  kept: (days) =>
    `Un cookie mi dice che questo posto è tuo, e non fa altro. Per ${days} giorni dopo la partita puoi vedere qui i tuoi risultati ed eliminare i tuoi dati. Dopo, rivolgiti a chi ospita il bot.`,
  question:
    'Eliminare i tuoi dati?\nIl tuo nome e le tue risposte vengono cancellati da questa partita e dalle precedenti da cui viene il tuo posto, ed esci dalla partita. Le altre persone tengono i loro punti.\nNon si può tornare indietro.',
  linked: 'Qui giochi con il tuo account Discord. `/slf privacy` su Discord ne mostra ed elimina i dati.',
  disconnect: 'Scollega questo browser',
  disconnected: 'Questo browser ha lasciato il suo posto. Grazie per aver giocato!',
};
