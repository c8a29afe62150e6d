import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 schon entschieden: ${answer}`,
  valid: 'gültig',
  invalid: 'ungültig',
  same: (text) => `dasselbe wie ${text}`,
  different: (text) => `nicht dasselbe wie ${text}`,
  known: 'bekannt',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ unbekannt',
  noWord: '❓ kein Wort?',
  otherKind: (name) => `❓ bekannt als: ${name}`,
  twin: (text) => `❓ anderer Name für ${text}`,
  examples: (examples) => `💡 Das wäre gegangen: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ Für ${category} kenne ich nichts mit ${letters}. Dort kann also wohl niemand Stopp rufen.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'Entscheidung', 'Entscheidungen')} gemerkt`,
  matching: (text) => `Mit „${text}“ darin`,
  purpose: 'Was ihr einmal entschieden oder korrigiert habt, schlage ich hier wieder so vor.',
  off: 'Ausgeschaltet: Ich merke mir nichts und schlage nichts davon vor. Was gespeichert ist, bleibt.',
  removeMenu: 'Eine entfernen',
  question: '**Alle hier gemerkten Entscheidungen entfernen?**\nDas lässt sich nicht rückgängig machen.',
};
