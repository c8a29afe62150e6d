import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Твоя часть',
  shareHow:
    'Вычеркни то, что не подходит, и нажми **Подтвердить**. Эти ответы проверяют и другие, решает большинство.',
  nothingToRate: 'В этом раунде тебе нечего проверять.',
  ratingHow: 'Нажми **Проверить**, чтобы получить свою часть ответов. Твоих оценок никто не видит.',
  confirmed: (count, all) => `Подтвердили: ${count} из ${all}`,
  closes: (when) => `⏱️ Проверка закончится ${when}`,
  asked: (names) => `Новые ответы на проверку: ${names}`,
  noTable: `Когда игроков больше ${ROOM.sides}, каждый проверяет часть ответов, а не отмечает свои за столом.`,
  newest: (names) => `Только что присоединились: ${names}`,
  place: (place, all) => `Твоё место — **${place}** из ${all}.`,
  noPlace: 'У тебя пока нет места в этой игре.',
  findTitle: 'Найти ответ',
  findLabel: 'Что ищем?',
  findHint: 'Часть ответа или имя того, кто его написал',
  found: (search) => `### Найдено по запросу «${search}»`,
  nothingFound: (search) => `По запросу «${search}» ничего не найдено.`,
  openLine: 'Открыть ответ',
};
