import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 precedente: ${answer}`,
  valid: 'vale',
  invalid: 'não vale',
  same: (text) => `o mesmo que ${text}`,
  different: (text) => `não é o mesmo que ${text}`,
  known: 'conhecida',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ fora das listas',
  noWord: '❓ não é palavra?',
  otherKind: (name) => `❓ conhecida como: ${name}`,
  twin: (text) => `❓ outro nome para ${text}`,
  examples: (examples) => `💡 Teria valido: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ Não conheço resposta para ${category} com ${letters}, então talvez ninguém consiga pedir Stop aí.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${count === 0 ? 'Nenhum precedente' : counted(count, 'precedente', 'precedentes')}`,
  matching: (text) => `Que contêm “${text}”`,
  purpose: 'Uma decisão ou correção vira a sugestão para aquela resposta nas próximas partidas daqui.',
  off: 'Desativados: nada é aprendido nem sugerido. Os que já estão guardados ficam.',
  removeMenu: 'Apagar um',
  question: '**Apagar todos os precedentes daqui?**\nNão dá para desfazer.',
};
