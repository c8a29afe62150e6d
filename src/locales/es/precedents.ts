import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 precedente: ${answer}`,
  valid: 'vale',
  invalid: 'no vale',
  same: (text) => `lo mismo que ${text}`,
  different: (text) => `no es lo mismo que ${text}`,
  known: 'conocida',
  near: (name) => `❓ ¿${name}?`,
  unknown: '❓ no está en las listas',
  noWord: '❓ ¿no es una palabra?',
  otherKind: (name) => `❓ figura en: ${name}`,
  twin: (text) => `❓ otro nombre de ${text}`,
  examples: (examples) => `💡 Habría valido: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ No conozco ninguna respuesta para ${category} con ${letters}, así que quizá nadie pueda decir Basta ahí.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'precedente', 'precedentes')}`,
  matching: (text) => `Que contienen “${text}”`,
  purpose:
    'Una decisión o una corrección pasa a ser la sugerencia para esa respuesta en las próximas partidas de aquí.',
  off: 'Desactivados: no se aprende ni se sugiere nada. Los guardados se conservan.',
  removeMenu: 'Borrar uno',
  question: '**¿Borrar todos los precedentes de aquí?**\nNo se puede deshacer.',
};
