import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Буква ${letter} · Раунд ${round}`,
  timeLeft: (time) => `ещё ${time}`,
  boxLabel: 'Остальные категории',
  boxHint: 'По строке на каждую. Пиши после двоеточия.',
  yourSheet: 'Твой листок',
  wrongLetter: (letter) => `⚠️ нужно на букву ${letter}`,
  tooShort: '⚠️ слишком коротко',
  unclear: (text) => `⚠️ Не понял, к какой это категории: ${text}`,
  tooLong: (names, limit) =>
    `⚠️ Длиннее ${counted(limit, 'символа', 'символов', 'символов')}, поэтому не сохранено: ${names}`,
  boxKept: 'Твой текст остался в форме.',
  handedBack: 'Вот твой текст:',
  closeQuestion:
    '**Закрыть раунд для всех?**\nЭто как «Стоп»: немного времени на отправку форм, и начнётся проверка.',
  skipQuestion: '**Сменить букву?**\nВсё, что на неё написано, сотрётся.',
  finishQuestion: (names) => `**Закончить проверку для всех?**\nЕщё проверяют: ${names}`,
  endQuestion: '**Завершить игру для всех?**\nПодсчитанные раунды останутся. Это нельзя отменить.',
  roundSum: (round, letter, points) =>
    `**Раунд ${round} · ${letter}** · ${counted(points, 'очко', 'очка', 'очков')}`,
  total: (points) => `Итого: **${points}**`,
  formPage: (page) => `Форма ${page}`,
  blank: 'Ответов нет',
  gaps: (names) => `Без ответа: ${names}`,
};
