import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 прецедент: ${answer}`,
  valid: 'зачёт',
  invalid: 'незачёт',
  same: (text) => `то же, что ${text}`,
  different: (text) => `не то же, что ${text}`,
  known: 'есть в списках',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ нет в наших списках',
  twin: (text) => `❓ иначе говоря, ${text}`,
  examples: (examples) => `💡 Подошло бы: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ В категории ${category} я не знаю ответов на ${letters}, так что крикнуть «Стоп», возможно, никто не сможет.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'прецедент', 'прецедента', 'прецедентов')}`,
  matching: (text) => `Где есть «${text}»`,
  purpose: 'Решение спора или исправление становится подсказкой для этого ответа в следующих играх здесь.',
  off: 'Выключено: ничего не запоминаю и не подсказываю. Сохранённое остаётся.',
  removeMenu: 'Удалить один',
  question: '**Удалить здесь все прецеденты?**\nЭто нельзя отменить.',
};
