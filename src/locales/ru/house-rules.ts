import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Свои правила',
  names: {
    'stop-penalty': 'Штраф за «Стоп»',
    'late-stop': 'Поздний «Стоп»',
    'no-stop': 'Без «Стоп»',
    alliteration: 'Аллитерация',
    majority: 'Большинство',
    favourite: 'Фаворит',
  },
  effects: {
    'stop-penalty': `«Стоп» с вычеркнутым ответом стоит ${counted(STOP_PENALTY, 'очко', 'очка', 'очков')}`,
    'late-stop': `первые ${PATIENCE.lateStop / 1000} с кричать «Стоп» нельзя`,
    'no-stop': 'пишем, пока все не спасуют или не выйдет время',
    alliteration: 'несколько слов, и все на нужную букву, дают вдвое больше',
    majority: 'решает большинство, а ведущий только при ничьей',
    favourite: `ответ, который выбрали чаще всех, получает ещё ${counted(FAVOURITE_BONUS, 'очко', 'очка', 'очков')}`,
  },
  rulesMenu: 'Выбери свои правила',
  points: (points) => `Очки: ${points}`,
  pointsEffect: 'другие очки за «Соло», «Уникум» и «Повтор»',
  fresh: (count) =>
    count === 0
      ? 'Без случайных категорий'
      : `${counted(count, 'случайная категория', 'случайные категории', 'случайных категорий')} в раунде`,
  freshEffect: 'дополнительные категории, новые в каждом раунде',
  stopFrom: (when) => `«Стоп» разрешён: ${when}`,
  fullWithoutStop: 'Листок заполнен. Когда закончишь, нажми **Пас**.',
  closeAsStop: '**Закрыть раунд для всех?**\nПо вашим правилам это считается твоим «Стоп».',
  closeAsHurry: '**Закрыть раунд для всех?**\nПо вашим правилам у остальных будет ещё минута.',
  favouriteMenu: 'Выбери своего фаворита',
  favourite: (entries) => `💖 **Фаворит:** ${entries}`,
  doubled: 'аллитерация, очки вдвойне',
  favoured: `фаворит, ещё ${FAVOURITE_BONUS}`,
  penalty: (points) => `Штраф за «Стоп» −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} получает штраф за «Стоп» с вычеркнутым ответом: −${points}`,
};
