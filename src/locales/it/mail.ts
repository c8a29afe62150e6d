import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Qualcuno',
  heading: 'Nomi, cose, città',
  subject: (inviter) => `${inviter} ti invita a giocare a Nomi, cose, città`,
  invites: (inviter, server) =>
    `${inviter} ti invita a una partita di Nomi, cose, città ${server ? `sul server Discord “${server}”` : 'su Discord'}.`,
  gameId: 'L’ID della partita è:',
  joinServer: (hours) =>
    `Non sei ancora nel server? Prima entra da qui. Il link scade entro ${counted(hours, 'ora', 'ore')}:`,
  askForInvite: (inviter) => `Non sei ancora nel server? ${inviter} può aiutarti a entrare.`,
  openChannel: (channel) => `Apri il canale${channel && ` “${channel}”`}:`,
  join: 'Per entrare nella partita, invia lì questo comando:',
  footer: (contact) =>
    `Qualcuno su Discord ha dato il tuo indirizzo a un bot di gioco solo per questo invito. Il bot lo elimina dopo l’invio e non manda promemoria. Per segnalare posta indesiderata, contatta chi gestisce il bot: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Sto inviando ${count} e-mail.** Ti dirò com’è andata.`,
  nothingQueued: '**Non parte nessuna e-mail.**',
  unread: 'Non è un indirizzo e-mail, quindi resta fuori:',
  more: (count) => `e ancora ${count}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Invito a questa partita già inviato:',
    game: `Nessun invio, perché una partita può mandare al massimo ${game} e-mail:`,
    person: `Nessun invio, perché puoi mandare al massimo ${person} e-mail in 24 ore:`,
    server: `Nessun invio, perché un server può mandare al massimo ${server} e-mail in 24 ore:`,
    recipient: `Nessun invio, perché un indirizzo riceve al massimo ${counted(recipient, 'invito', 'inviti')} in 24 ore:`,
  }),
  noInvite: {
    initiatorMayNot:
      'Nell’e-mail non c’è un invito al server, perché qui ti manca il permesso **Creare un invito**.',
    botMayNot:
      'Nell’e-mail non c’è un invito al server, perché qui mi manca il permesso **Creare un invito**.',
    failed: 'Nell’e-mail non c’è un invito al server, perché Discord non me ne ha dato uno.',
  },
  needsInvite: 'A chi non è in questo server serve anche quello.',
  sendYourself:
    'Questo bot non è configurato per inviare e-mail. Copia questo testo e invialo tu, con un invito al server per chi non è ancora qui:',
  sent: (count, all) => `**E-mail inviate: ${count} su ${all}.**`,
  numbered: (number, hint) => `N. ${number}: ${hint}`,
  waiting: (hours) =>
    `Il server di posta è occupato o non risponde. Riprovo per ${counted(hours, 'ora', 'ore')} e ti aggiorno, in DM se ci vuole molto:`,
  failures: (hours) => ({
    badAddress: 'Il server di posta ha rifiutato l’indirizzo. Controlla che sia scritto bene:',
    refused: 'Il server di posta ha rifiutato l’invio. Avvisa chi gestisce il bot:',
    expired: `Ho rinunciato, perché il server di posta non ha accettato l’invio entro ${counted(hours, 'ora', 'ore')}:`,
    gameOver: 'Nessun invio, perché la partita è finita:',
  }),
};
