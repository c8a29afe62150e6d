import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: 'Niente Discord? Inquadra il codice o apri il link, scrivi un nome e gioca nel browser. Chiunque abbia il link può entrare.',
  sameNetwork: 'Funziona solo nella stessa rete del bot, per esempio il tuo Wi-Fi.',
  qrCode: 'Codice QR del link',
  noQrCode: 'Non ho potuto aggiungere il codice QR.',
  mayNotAttach: 'Per il codice QR qui mi serve **Allegare file**.',
  screenHow: 'Apri questo link su un televisore o un proiettore. Mostra solo ciò che tutti possono vedere.',
  ownHow: 'Lì hai un campo per ogni categoria, ogni parola si salva mentre scrivi e vedi subito uno Stop.',
  ownOnce: (time) =>
    `⚠️ Questo link è il tuo posto, quindi non darlo a nessuno. Vale una volta, entro ${time}.`,
  ownReplaces: 'Sostituisce il browser che stai usando ora.',
  disconnected: 'Nessun browser ha più il tuo posto in questa partita.',
  voidQuestion:
    '**Annullare il link?**\nNessuno potrà più usarlo per entrare, nemmeno da un’e-mail. Anche al grande schermo servirà il nuovo link. Chi ha un posto lo tiene, a meno che tu non lo espella.',
  cameBy: (names) => `Sono entrati con questo link: ${names}`,
  voided: 'Il vecchio link non vale più.',
  asked: (names) => `🔑 Qualcuno chiede di riavere un posto: ${names}`,
  compare:
    'Approva solo se la persona giusta ti mostra o ti dice il numero sul suo schermo. Il vecchio browser perde allora il posto.',
  request: (name, number) => `**${name}** · numero **${number}**`,
  approved: (name) => `${name} ha di nuovo il suo posto.`,
  declined: 'Rifiutata. Quel browser non può chiedere di nuovo.',
  noRequests: 'Nessuno sta chiedendo un posto.',
  notCounted:
    'Una partita conta per la classifica solo se hai giocato contro qualcuno con un account Discord.',
  mail: 'Non ti serve un account Discord. Apri questo link, scrivi il tuo nome e gioca nel browser:',
  mailAtHome:
    'Non ti serve un account Discord. Quando sei sullo stesso Wi-Fi del bot, apri questo link, scrivi il tuo nome e gioca nel browser:',
  mailOtherwise: 'Oppure gioca su Discord, così.',
  privacy: `**Browser:** se scrivi in un browser, un hash del suo cookie resta con la partita fino a ${SEAT_DAYS} giorni dopo la fine. Chi gioca nel browser vede il tuo nome e le tue parole, e li mostra anche il grande schermo.`,
  help: {
    title: labels.phones,
    text: [
      `Niente Discord? **${labels.phones}** mostra un codice QR. Chi lo inquadra scrive un nome e gioca nel browser, con il segno 📱. Non può condurre e non ha statistiche.`,
      `Con **${labels.ownLink}** scrivi lì anche tu. **${labels.bigScreen}** dà un link per il televisore.`,
      'Hai perso il posto? Apri il link e scrivi lo stesso nome. Lo approva chi conduce la partita.',
      `I pulsanti sono sotto **${labels.phones}** prima dell’inizio, e poi sotto **${labels.more}**.`,
    ],
  },
};
