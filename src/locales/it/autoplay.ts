import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'va avanti da sola',
  starts: (when) => `⏱️ La partita inizia da sola ${when}. Puoi entrare anche dopo.`,
  startsAt: (when) => `Il prossimo turno inizia da solo alle ${when}.`,
  anybody: 'Può giocare chiunque: basta premere **Scrivi**.',
  invitedOnly: 'Chi ha un invito gioca premendo **Scrivi**.',
  sheetIn: (when) => `Il tuo foglio vale così com’è. Puoi usare **Modifica** fino alle ${when}, poi si vota.`,
  writeNext: 'Dopo il voto esce un’altra lettera. Allora premi **Scrivi** per giocare.',
  typingEnds: (when) => `⏱️ Il turno prosegue ${when}`,
  ratingEnds: (when) => `Il voto si chiude alle ${when} e decide la maggioranza.`,
  nextRound: (when) => `⏱️ Il prossimo turno inizia ${when}. Allora premi **Scrivi** per giocare.`,
  unwritten: 'Nell’ultimo turno nessuno ha scritto nulla, quindi la partita è finita.',
  withoutStop:
    'Una partita che va avanti da sola non ha lo Stop, quindi le regole della casa sullo Stop non valgono.',
  runsByItself:
    'Questa partita va avanti da sola. Ogni turno dura tutto il suo tempo, così chiunque può ancora entrare.',
  lateInAutoplay: 'È arrivato a tempo scaduto, quindi non vale. Vale quello che hai inviato in tempo.',
  autoplayInOwnTime:
    'Con `autoplay` tutti scrivono insieme, quindi non si combina con `pace: own-time`. Una partita in cui ognuno scrive quando vuole va già avanti da sola.',
  correctionOver:
    'Un turno si può correggere finché il successivo non ha i punti, l’ultimo per dieci minuti. Quel tempo è scaduto.',
};
