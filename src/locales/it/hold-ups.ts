import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ${name} dice di sbrigarsi! Si va avanti ${when}.`,
  hurried: 'Ho detto a chi manca di sbrigarsi.',
  stalled: (name) => `${name} non risponde da tre minuti. Chiunque giochi può premere **Subentra**.`,
  takeover: (name, initiator, when) =>
    `👑 ${name} subentra ${when}, a meno che ${initiator} non prema **Ci sono**.`,
  claimed: (name, initiator, when) => `Se ${initiator} non risponde entro le ${when}, subentra ${name}.`,
  inherited: (name) => `👑 ${name}, ora conduci tu la partita.`,
  declined: (names) => `📨 Ritardo non accettato: ${names}. Conta solo ciò che è arrivato in tempo.`,
  lateChange: (initiator) =>
    `La tua modifica è arrivata tardi. Conta il foglio che hai inviato prima, a meno che ${initiator} non accetti questo.`,
  tookOver: (name) => `👑 ${name} ha preso la conduzione.`,
  decided: { yes: '✔️ Accettato.', no: 'Rifiutato. Conta solo ciò che è stato inviato in tempo.' },
  youLead: 'Conduci tu la partita.',
  reopened: 'Non c’ero quando è scaduto il tempo, quindi eccone ancora un po’.',
  idle: 'Nessuno la tocca da 15 minuti, quindi puoi terminarla.',
  idleEnded: 'Quella partita ora è finita. Apri la tua con `/slf create`.',
  blocked:
    '⚠️ Non posso scrivere nel canale della partita. Continua a giocare con `/slf status`. Chi conduce può usarlo in un altro canale per proseguire lì.',
  moved: 'La partita continua in questo canale.',
  late: (initiator) =>
    `Il tuo foglio è arrivato tardi. Conta solo se ${initiator} lo accetta prima del conteggio.`,
  lateSheets: (names) => `📨 In ritardo, il foglio conta solo se accettato: ${names}`,
  lateTitle: '### Fogli in ritardo\nChi ha già confermato vota solo le nuove risposte.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s dopo la chiusura`,
  admitted: (names) => `📨 Ritardo accettato: ${names}.`,
  newEntries: 'Nuove risposte',
  newEntriesHow: 'Le tue scelte precedenti restano. Controlla queste, poi **Conferma**.',
};

export const hiding: Words['hiding'] = {
  title: '### Nascondi una risposta',
  how: 'Il testo viene cancellato da tutta la partita, per sempre. I punti restano.',
  entries: 'Risposte da nascondere',
  rounds: 'Un altro turno',
  round: (round) => `Turno ${round}`,
  none: 'In questo turno non resta niente da nascondere.',
  done: '✔️ Non si vede più.',
};
