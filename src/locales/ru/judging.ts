import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Твоя проверка', table: 'Твои отметки' },
  how: {
    silent: 'Всё верно? **Подтвердить**. Если нет, вычеркни ответы или открой категорию.',
    table: 'Всё верно? **Подтвердить**. Если нет, открой категорию и отметь свой ответ.',
  },
  readOn: 'Дальше есть ещё ответы.',
  confirmCovers: '**Подтвердить** относится ко всем страницам и категориям, даже к неоткрытым.',
  nothingWritten: 'Никто ничего не написал.',
  signs: {
    doubtful: 'спорно, нажми для поиска',
    duplicate: 'повтор',
    struck: 'вычеркнуто',
    precedent: 'уже решали',
  },
  strikeLines: 'Вычеркнуть ответы',
  wrongLetter: (letter) => `не на ${letter}`,
  letterOnly: 'только буква',
  nearMiss: (text) => `похоже на ${text}`,
  strikeMenu: 'Вычеркнуть несколько',
  whichPartner: (text) => `**${text}** — то же, что…`,
  others: (lines) => `Другие ответы: ${lines}`,
  correcting: 'Исправить отметки',
  correctingHow: 'Вычеркни ответы или открой категорию. Каждая правка сразу идёт в счёт и видна на табло.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ Нужно решить ${counted(open, 'спор', 'спора', 'споров')}`,
  isValid: (text) => `## Засчитать **${text}**?`,
  areSame: (text, other) => `## **${text}** и **${other}** — одно и то же?`,
  isHiddenValid: '## Оставить очки за скрытый ответ?',
  isSameAsHidden: (text) => `## Скрытый ответ — то же, что **${text}**?`,
  areHiddenSame: '## Два скрытых ответа — одно и то же?',
  suggested: (answer) => `Предложено: ${answer}`,
  own: (answer) => `Твоя оценка: ${answer}`,
  coming: 'На очереди:',
  withheld: (names) => `Ответы пока скрыты, ведь форму ещё может отправить: ${names}`,
  tally: (objected, agreed) => `Возражают: ${objected}, согласны: ${agreed}.`,
  all: 'Или реши все остальные сразу:',
  done: (round) => `В раунде ${round} тебе больше нечего решать.`,
};
