import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Твоя проверка', table: 'Твои оценки' },
  how: {
    silent: 'Всё верно? Жми **Подтвердить**. Если нет, вычеркни ответы или открой категорию.',
    table: 'Всё верно? Жми **Подтвердить**. Если нет, открой категорию и оцени свой ответ.',
  },
  nothingWritten: 'Никто ничего не написал.',
  signs: {
    doubtful: 'под вопросом, нажми для поиска',
    duplicate: 'повтор',
    struck: 'вычеркнуто',
    settled: 'уже решали',
  },
  strikeLines: 'Вычеркнуть ответы',
  wrongLetter: (letter) => `не на ${letter}`,
  letterOnly: 'только буква',
  nearMiss: (text) => `почти как ${text}`,
  strikeMenu: 'Вычеркнуть сразу несколько',
  whichPartner: (text) => `**${text}** — то же, что…`,
  others: (lines) => `Другие ответы: ${lines}`,
  correcting: 'Исправить оценки',
  correctingHow: 'Вычеркни ответы или открой категорию. Каждая правка действует сразу и видна на табло.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ Нужно решить ${counted(open, 'спор', 'спора', 'споров')}`,
  isValid: (text) => `## Засчитать ответ **${text}**?`,
  areSame: (text, other) => `## **${text}** и **${other}** — одно и то же?`,
  isHiddenValid: '## Оставить очки за скрытый ответ?',
  isSameAsHidden: (text) => `## Скрытый ответ — то же, что **${text}**?`,
  areHiddenSame: '## Два скрытых ответа совпадали?',
  suggested: (answer) => `Предложено: ${answer}`,
  tally: (objected, agreed) => `Против: ${objected}, без возражений: ${agreed}.`,
  all: 'Или реши все оставшиеся разом:',
  done: (round) => `В раунде ${round} тебе больше нечего решать.`,
};
