import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted, countedPoints } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Свои правила',
  names: {
    'stop-penalty': 'Штраф за стоп',
    'late-stop': 'Поздний стоп',
    'no-stop': 'Без стопа',
    alliteration: 'Аллитерация',
    majority: 'Большинство',
    favourite: 'Любимый ответ',
  },
  effects: {
    'stop-penalty': `стоп с вычеркнутым ответом отнимает ${countedPoints(STOP_PENALTY)}`,
    'late-stop': `первые ${PATIENCE.lateStop / 1000} секунд стоп запрещён`,
    'no-stop': 'пишем, пока все не спасуют или не выйдет время',
    alliteration: 'несколько слов, и все на нужную букву, дают вдвое больше',
    majority: 'решает большинство, а ведущий — только при равенстве',
    favourite: `ответ с наибольшим числом голосов получает ещё ${countedPoints(FAVOURITE_BONUS)}`,
  },
  rulesMenu: 'Выбери любые правила',
  points: (points) => `Очки: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Без новых категорий'
      : `${counted(count, 'новая категория', 'новые категории', 'новых категорий')} за раунд`,
  stopFrom: (when) => `Стоп будет разрешён ${when}`,
  fullWithoutStop: 'Листок заполнен. Когда закончишь, нажми **Пас**.',
  closeAsStop: '**Закрыть раунд для всех?**\nПо вашим правилам это считается твоим стопом.',
  closeAsHurry: '**Закрыть раунд для всех?**\nПо вашим правилам у остальных будет ещё минута.',
  favouriteMenu: 'Выбери любимый ответ',
  favourite: (entries) => `💖 **Любимый ответ:** ${entries}`,
  doubled: 'аллитерация, вдвое больше',
  favoured: `любимый ответ, +${FAVOURITE_BONUS}`,
  penalty: (points) => `Штраф за стоп −${points}`,
  paidPenalty: (name, points) => `🛑 ${name}: стоп с вычеркнутым ответом, −${points}`,
};
