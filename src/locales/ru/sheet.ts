import type { Words } from '../words.ts';
import { countedPoints } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Буква ${letter} · Раунд ${round}`,
  timeLeft: (time) => `ещё ${time}`,
  boxLabel: 'Остальные категории',
  boxHint: 'По одной в строке. Пиши после двоеточия.',
  yourSheet: 'Твой листок',
  wrongLetter: (letter) => `⚠️ нужно на ${letter}`,
  tooShort: '⚠️ слишком коротко',
  unclear: (text) => `⚠️ Я не понял, к какой категории это относится: ${text}`,
  tooLong: (names, limit) => `⚠️ Длиннее ${limit} символов, поэтому не сохранено: ${names}`,
  boxKept: 'Твой текст остался в форме.',
  handedBack: 'Вот твой текст:',
  closeQuestion: '**Закрыть раунд для всех?**\nЭто как стоп: после отсрочки начнётся проверка.',
  skipQuestion: '**Пропустить эту букву?**\nВсё, что на неё написано, будет стёрто.',
  finishQuestion: (names) => `**Закончить проверку для всех?**\nЕщё проверяют: ${names}`,
  endQuestion: '**Завершить игру для всех?**\nПодсчитанные раунды останутся. Это нельзя отменить.',
  roundSum: (round, letter, points) => `**Раунд ${round} · ${letter}** · ${countedPoints(points)}`,
  total: (points) => `Всего: **${points}**`,
  formPage: (page) => `Форма ${page}`,
  blank: 'Нет ответов',
  gaps: (names) => `Без ответа: ${names}`,
};
