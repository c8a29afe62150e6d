import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 précédent : ${answer}`,
  valid: 'valable',
  invalid: 'invalide',
  same: (text) => `pareil que ${text}`,
  different: (text) => `pas pareil que ${text}`,
  known: 'connu',
  near: (name) => `❓ ${name} ?`,
  unknown: '❓ pas dans nos listes',
  noWord: '❓ pas un mot ?',
  otherKind: (name) => `❓ connu comme : ${name}`,
  twin: (text) => `❓ un autre nom pour ${text}`,
  examples: (examples) => `💡 On pouvait mettre : ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ Je ne connais aucune réponse en ${letters} pour ${category} : il se peut que personne ne puisse crier Stop.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'précédent', 'précédents')}`,
  matching: (text) => `Qui contiennent « ${text} »`,
  purpose:
    'Une décision ou une correction devient la suggestion pour cette réponse dans les prochaines parties ici.',
  off: 'Désactivé : rien n’est retenu ni suggéré. Les précédents enregistrés sont conservés.',
  removeMenu: 'En supprimer un',
  question: '**Supprimer tous les précédents ici ?**\nC’est définitif.',
};
