import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

/** Names the kinds of which there are any. */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## I tuoi dati',
  stored:
    '**Salvo**, per ogni partita in cui entri: il tuo ID Discord e il nome visualizzato, il server e il canale, gli orari, le tue risposte e i punti. I voti restano solo fino al conteggio del turno.',
  rulings:
    '**Decisioni ed espulsioni:** una risposta su cui si è deciso resta lì come precedente. Se l’hai scritta solo tu, viene eliminata con i tuoi dati. Se ti espellono, un hash con chiave del tuo ID resta fino alla fine di quella partita, anche se elimini i tuoi dati.',
  company:
    '**Ospiti e squadre:** i nomi e le risposte degli ospiti che aggiungi fanno parte dei tuoi dati. Lo stesso vale per le risposte che hai scritto per una squadra.',
  invitations:
    '**Inviti:** se ricevi un invito con una menzione, questo viene salvato con la partita. Un indirizzo e-mail che mi dai viene eliminato appena l’e-mail, che mostra il tuo nome, è inviata o annullata. Contro lo spam, gli hash con chiave dell’indirizzo e del tuo ID restano finché la partita non è finita e non è passato un giorno, anche se elimini i tuoi dati.',
  leaderboards:
    '**Le stagioni e le classifiche condivise** conservano il tuo ID, il tuo posto e i tuoi numeri, così posso toglierne il tuo nome. Ne sparisci quando elimini i tuoi dati, o quando viene eliminata la tua ultima partita su quel server.',
  use: '**Uso** i dati solo per la partita e i suoi risultati, visibili alle altre persone di quel server, DM o gruppo. Non vendo niente, non trasmetto niente tranne gli inviti via e-mail, e non leggo la tua chat.',
  kept: (days, afterRemoval) =>
    `**Conservo** i dati ${days === undefined ? 'finché non li elimini' : `per ${counted(days, 'giorno', 'giorni')} dalla fine della partita`}, e al massimo per ${counted(afterRemoval, 'giorno', 'giorni')} dalla mia rimozione dal server.`,
  backups: (days) =>
    days === undefined
      ? 'I backup possono conservare più a lungo i dati eliminati. Chiedi per quanto tempo a chi gestisce il bot.'
      : `I backup conservano i dati eliminati al massimo per ${counted(days, 'giorno', 'giorni')}.`,
  withoutServer:
    'Per questo comando serve un server in comune, o che io sia tra le tue app. Altrimenti chiedi i tuoi dati, o la loro eliminazione, a chi gestisce il bot.',
  contact: (contact) => `Segnala problemi o abusi a chi gestisce il bot: ${contact}`,
  noContact: 'Segnala problemi o abusi a chi mi ha portato qui.',
  question:
    '### Eliminare i tuoi dati?\nIl tuo nome e tutte le tue risposte vengono cancellati da ogni partita, ovunque sia stata giocata, e dai tabelloni e dagli inviti che posso ancora modificare. Esci dalle partite in corso. Le altre persone tengono i loro punti.\nNon si può tornare indietro.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'Non c’è niente di salvato su di te.'
      : `I tuoi dati sono stati eliminati da ${listed([
          [games, 'partita', 'partite'],
          [invitations, 'invito', 'inviti'],
          [mails, 'traccia di invio e-mail', 'tracce di invio e-mail'],
        ])}.`,
  folded: 'Nomi e risposte sono nascosti, perché qui non potrei più cancellarli.',
  unfold: 'Mostra',
  file: 'Ecco cosa è salvato su di te.',
  noFiles: 'Non ho il permesso di allegare file in questo canale. Mandami `/slf privacy` in DM: lì funziona.',
};
