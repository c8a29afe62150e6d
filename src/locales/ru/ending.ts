import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Назвать команду',
  shuffle: 'Перемешать',
  field: 'Название твоей команды',
  hint: 'Оставь пустым, чтобы вернуть номер команды',
  authorColumn: 'Автор',
  teamNameTooLong: `Название команды должно быть не длиннее ${LIMITS.nameLength} символов.`,
  teamNameHidden: 'Это название скрыто в этой игре. Выбери другое.',
  teamNamesFixed: 'Команды получают названия до начала игры.',
  teamNameTaken: (name) => `Название ${name} можно спутать с другим игроком или командой. Выбери другое.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Побеждает команда ${name}!`,
  tally: (wins) => `🏅 Победы за вечер: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Счёт побед: ${wins}`,
  inRound: (name, round) => `${name} в раунде\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Рывок: ${name}, отставание на **${counted(points, 'очко', 'очка', 'очков')}** после раунда ${round}`,
  favourite: (entry, name, round) => `💖 Любимый ответ раунда ${round}: ${entry} · ${name}`,
  bluff: (entry, name) => `🎭 Самый смелый блеф: ${entry} · ${name}`,
  quickestStop: (seconds, who) => `⚡ Самый быстрый «Стоп»: **${seconds} с** · ${who}`,
  bestRound: (points, who) => `🔥 Лучший раунд: **${counted(points, 'очко', 'очка', 'очков')}** · ${who}`,
  solos: (solos, who) => `⭐ Больше всего Соло: **${solos}** · ${who}`,
};
