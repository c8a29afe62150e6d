import type { Words } from '../words.ts';
import { counted, countedRounds } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### ${name}: игры здесь`,
  games: (games) => `🎲 Игр: **${games}**`,
  wins: (wins) => `🏆 Побед: **${wins}**`,
  average: (average) => `📈 Очков за раунд: **${average}**`,
  solos: (solos) => `⭐ Соло: **${solos}**`,
  bestCategory: (name, average) => `🎯 Лучшая категория: **${name}** (${average} за раунд)`,
  withOthers: 'С другими',
  againstComputers: 'Против компьютеров',
  gamesAlone: (games) => `🎲 Игр в одиночку: **${games}**`,
  days: (days) => `📅 Сыграно дней: **${days}**`,
  openDays: 'Очки за день засчитываются, когда его результат окончательный.',
  noStats: 'Пока нет завершённых игр с другими. Новую откроет `/slf create`.',
  notCounted: (games) => `Не в счёт: ${counted(games, 'игра', 'игры', 'игр')} в одиночку`,
  leaderboard: (period) => `### Рейтинг · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'победа', 'победы', 'побед')} в ${counted(games, 'игре', 'играх', 'играх')}`,
  details: (average, solos) => `${average} за раунд · ${solos} соло`,
  you: 'ты',
  nobodyRanked: 'В рейтинге пока пусто. Доиграй с кем-нибудь игру и окажешься здесь.',
  order: 'По победам, затем по очкам за раунд. Игры в одиночку не в счёт.',
  monthZone: (zone) => `Месяцы считаются по ${zone}.`,
  history: '### Прошлые игры',
  historyScope: 'Твои игры и все игры этого канала',
  noHistory: 'Завершённых игр пока нет ни у тебя, ни в этом канале. Новую откроет `/slf create`.',
  players: (players) => counted(players, 'игрок', 'игрока', 'игроков'),
  alone: 'в одиночку',
  noWinner: 'Без победителя',
  yourPlace: (place) => `твоё место: ${place}`,
  openGame: 'Открыть игру',
  rounds: countedRounds,
  round: (round) => `Раунд ${round}`,
  allSheets: 'Все листки раунда',
  allSheetsOf: (first, last) => `Все листки: раунды ${first}–${last}`,
  columns: ['Раунд', 'Буква', 'Игрок', 'Категория', 'Ответ', 'Отметка', 'Очки'],
  file: 'Все ответы игры, для Excel или других таблиц.',
  noFiles:
    'В этом канале мне нельзя прикреплять файлы. Админ может дать мне здесь право **Прикреплять файлы**. Если это твоя игра, `/slf history` покажет её и в других каналах.',
};

export const contest: Words['contest'] = {
  atStake: 'Если изменишь оценку компьютеров в свою пользу, игра не даст ни победы, ни рекорда.',
  overruling:
    '⚠️ Ты меняешь оценку компьютеров в свою пользу. Если оставить так, игра не даст ни победы, ни рекорда.',
  lateAtStake: '⚠️ Если в игре с компьютерами принять опоздавший листок, она не даст ни победы, ни рекорда.',
  voidStop: 'Компьютеры оспаривают ответ, поэтому смогли дописать свои.',
  overruled: 'Оценка компьютеров изменена, поэтому игра не даёт ни победы, ни рекорда.',
  unopposed:
    'Победа над уровнем не засчитана: отрыв дали категории, в которых компьютеры не знали ответов, или сомнительные ответы, которые не оценил ни один соперник.',
  newBest: (level, points) => `🏅 Новый личный рекорд на уровне «${level}»: **${points}**`,
  best: (level, best, points) => `Личный рекорд на уровне «${level}»: ${best} · эта игра: ${points}`,
  fewLetters: (letters, skips) =>
    `Для рекорда нужно не меньше ${letters} букв в жеребьёвке и не больше ${skips} пропусков.`,
  bestOfLevel: (points) => `рекорд **${points}**`,
  howBestCounts: (categories) =>
    `В рекорд идут очки там, где компьютеры знали ответ. Игра, в которой больше ${categories} полей, пересчитывается на это число.`,
  nextLevel: (level) => `Следующий уровень: ${level}`,
};
