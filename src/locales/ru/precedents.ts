import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 прецедент: ${answer}`,
  valid: 'верно',
  invalid: 'неверно',
  same: (text) => `то же, что ${text}`,
  different: (text) => `не то же, что ${text}`,
  known: 'есть в списке',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ нет в наших списках',
  noWord: '❓ не слово?',
  otherKind: (name) => `❓ известно как: ${name}`,
  twin: (text) => `❓ то же, что ${text}`,
  examples: (examples) => `💡 Подошло бы: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ В категории «${category}» я не знаю ответов на ${letters}, так что сказать «Стоп» там может не получиться.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'прецедент', 'прецедента', 'прецедентов')}`,
  matching: (text) => `В которых есть «${text}»`,
  purpose: 'Решение или исправление станет подсказкой для такого же ответа в следующих играх здесь.',
  off: 'Отключено: я ничего не запоминаю и не подсказываю. Сохранённое остаётся.',
  removeMenu: 'Удалить один',
  question: '**Удалить здесь все прецеденты?**\nЭто нельзя отменить.',
};
