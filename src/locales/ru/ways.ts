import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Как вы играете?',
  names: {
    online: 'Сейчас, онлайн',
    table: 'За одним столом',
    ownTime: 'В своё время',
    bigGroup: 'Большой группой',
  },
  hints: {
    online: 'Все пишут одновременно и проверяют тайно',
    table: 'Читаете и проверяете вслух. Гости пишут на бумаге',
    ownTime: 'Каждый пишет, когда удобно, по своему таймеру',
    bigGroup: 'Игра идёт сама, войти можно кнопкой «Писать»',
  },
  switchTo: { 'own-time': 'Играть в своё время', live: 'Играть вживую' },
};
