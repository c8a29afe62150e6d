import { catalogue, counted } from './catalogue.ts';

/** Notes beside a line. */
export const adviceWords = catalogue(
  {
    precedent: (answer: string) => `📌 precedent: ${answer}`,
    valid: 'valid',
    invalid: 'invalid',
    same: (text: string) => `same as ${text}`,
    different: (text: string) => `not the same as ${text}`,
    known: 'known',
    near: (name: string) => `❓ ${name}?`,
    unknown: '❓ not in our lists',
    twin: (text: string) => `❓ another name for ${text}`,
    examples: (examples: string) => `💡 This would have worked: ${examples}`,
    lacking: (category: string, letters: string) =>
      `⚠️ I know no answer for ${category} with ${letters}, so nobody may be able to call Stop there.`,
  },
  {
    de: {
      precedent: (answer) => `📌 schon entschieden: ${answer}`,
      valid: 'gültig',
      invalid: 'ungültig',
      same: (text) => `dasselbe wie ${text}`,
      different: (text) => `nicht dasselbe wie ${text}`,
      known: 'bekannt',
      near: (name) => `❓ ${name}?`,
      unknown: '❓ unbekannt',
      twin: (text) => `❓ anderer Name für ${text}`,
      examples: (examples) => `💡 Das wäre gegangen: ${examples}`,
      lacking: (category, letters) =>
        `⚠️ Für ${category} kenne ich nichts mit ${letters}. Dort kann also wohl niemand Stopp rufen.`,
    },
  },
);

export const precedentWords = catalogue(
  {
    title: (count: number) => `### ${counted(count, 'precedent', 'precedents')}`,
    matching: (text: string) => `With “${text}” in them`,
    purpose: 'A ruling or a correction becomes the suggestion for that entry in this server’s later games.',
    off: 'Turned off: nothing is learnt or suggested. Those stored are kept.',
    removeMenu: 'Remove one',
    question: '**Remove all of this server’s precedents?**\nThis cannot be undone.',
  },
  {
    de: {
      title: (count) => `### ${counted(count, 'Entscheidung', 'Entscheidungen')} gemerkt`,
      matching: (text) => `Mit „${text}“ darin`,
      purpose:
        'Was ihr einmal entschieden oder korrigiert habt, schlage ich auf diesem Server wieder so vor.',
      off: 'Ausgeschaltet: Ich merke mir nichts und schlage nichts davon vor. Was gespeichert ist, bleibt.',
      removeMenu: 'Eine entfernen',
      question:
        '**Alle gemerkten Entscheidungen dieses Servers entfernen?**\nDas lässt sich nicht rückgängig machen.',
    },
  },
);
