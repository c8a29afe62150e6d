import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 precedente: ${answer}`,
  valid: 'vale',
  invalid: 'non vale',
  same: (text) => `uguale a ${text}`,
  different: (text) => `diversa da ${text}`,
  known: 'conosciuta',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ non è in elenco',
  noWord: '❓ non è una parola?',
  otherKind: (name) => `❓ nota come: ${name}`,
  twin: (text) => `❓ un altro nome per ${text}`,
  examples: (examples) => `💡 Si poteva scrivere: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ Non conosco risposte per ${category} con ${letters}, quindi lì forse nessuno potrà dire Stop.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'precedente', 'precedenti')}`,
  matching: (text) => `Che contengono “${text}”`,
  purpose:
    'Una decisione o una correzione diventa la proposta per quella risposta nelle prossime partite qui.',
  off: 'Disattivati: non imparo e non propongo niente. Quelli salvati restano.',
  removeMenu: 'Eliminane uno',
  question: '**Eliminare tutti i precedenti salvati qui?**\nNon si può tornare indietro.',
};
