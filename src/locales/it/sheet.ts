import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Lettera ${letter} · Turno ${round}`,
  timeLeft: (time) => `ancora ${time}`,
  boxLabel: 'Le altre categorie',
  boxHint: 'Una per riga. Scrivi dopo i due punti.',
  yourSheet: 'Il tuo foglio',
  wrongLetter: (letter) => `⚠️ deve iniziare per ${letter}`,
  tooShort: '⚠️ troppo corta',
  unclear: (text) => `⚠️ Non capisco in quale categoria va: ${text}`,
  tooLong: (names, limit) => `⚠️ Più di ${limit} caratteri, quindi non ho salvato: ${names}`,
  boxKept: 'Il tuo testo è ancora nel modulo.',
  handedBack: 'Ecco cosa hai scritto:',
  closeQuestion: '**Chiudere il turno per tutti?**\nÈ come uno Stop: finito il margine, si vota.',
  skipQuestion:
    '**Saltare questa lettera?**\nTutto ciò che è stato scritto per questa lettera viene cancellato.',
  finishQuestion: (names) => `**Concludere la votazione per tutti?**\nManca il voto di: ${names}`,
  endQuestion:
    '**Terminare la partita per tutti?**\nI turni conteggiati restano. Non si può tornare indietro.',
  roundSum: (round, letter, points) =>
    `**Turno ${round} · ${letter}** · ${counted(points, 'punto', 'punti')}`,
  total: (points) => `Totale: **${points}**`,
  formPage: (page) => `Modulo ${page}`,
  blank: 'Nessuna risposta',
  gaps: (names) => `In bianco: ${names}`,
};
