import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `quando vuoi, ${seconds} s a foglio`,
  title: 'Scrivi quando vuoi',
  secret: (time) => `**Scrivi** ti mostra la lettera e fa partire il tuo cronometro: ${time}.`,
  yourTurn: (names) => `Tocca a: ${names}`,
  until: (when) => `Se manca qualcuno, il turno prosegue comunque ${when}.`,
  write: (time) => `**Scrivi** ti mostra la lettera e fa partire il tuo cronometro. Hai ${time}.`,
  opened: (round) => `Il turno ${round} è conteggiato e il prossimo è aperto.`,
  running: (when) => `Hai tempo fino alle ${when}. **Scrivi** riapre il modulo.`,
  gaps: (when) => `Puoi usare **Modifica** fino alle ${when}. Con **Passo** consegni il foglio così com’è.`,
  written: '✔️ Il tuo foglio è consegnato. Si vota quando tutti hanno scritto.',
  timeOver: 'Il tuo tempo per questo turno è scaduto. Si vota quando tutti hanno scritto.',
  guestsAfter: 'I tuoi ospiti scrivono su carta insieme a te. Ricopia i loro fogli dopo il tuo.',
  interrupted: (names) =>
    `Non c’ero quando è scaduto il tempo, ${names}. Invia di nuovo il modulo, o premi **Scrivi** per far ripartire il cronometro.`,
  late: (names) =>
    `Il tuo foglio è arrivato a tempo scaduto. Conta solo se viene accettato prima del conteggio. Decide: ${names}`,
  lateChange: (names) =>
    `La tua modifica è arrivata a tempo scaduto. Conta il foglio di prima, a meno che questo venga accettato. Decide: ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} di ritardo`,
  lapsed: '⏱️ Le 48 ore sono passate, quindi il turno prosegue con quello che c’è. Decide la maggioranza.',
  stalled: (name) => `${name} non risponde da due giorni. Chiunque giochi può premere **Subentra**.`,
  idle: 'Nessuno la tocca da due giorni, quindi puoi terminarla.',
  endScores: 'Il turno in corso viene conteggiato così com’è.',
  endDrops: 'Il turno in corso non viene conteggiato, perché non tutti hanno ancora scritto.',
  untouched: 'Nessuno ha giocato per una settimana, quindi la partita è finita.',
  withoutStop:
    'Se ognuno scrive quando vuole non c’è lo Stop, quindi le regole della casa sullo Stop non valgono.',
  noStopInOwnTime: 'Qui non c’è lo Stop. Ognuno scrive con il proprio cronometro.',
  waitsInOwnTime:
    'In questa partita ognuno gioca quando vuole, e nessuno viene sollecitato o saltato. Aspetta 48 ore, poi prosegue da sola.',
  ownTimeOver: 'Il tuo tempo per questo turno è scaduto. Conta quello che hai inviato in tempo.',
  rivalOnly: 'Su un foglio in ritardo decide un avversario, mai chi l’ha inviato o la sua squadra.',
  ownSheetFirst: 'Il modulo di un ospite mostra la lettera. Premi prima **Scrivi** per il tuo foglio.',
  correctionOver:
    'Un turno si può correggere finché non viene conteggiato il successivo, l’ultimo per due giorni. Il tempo è scaduto.',
};
