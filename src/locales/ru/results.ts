import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### ${name}: игры здесь`,
  games: (games) => `🎲 Игры: **${games}**`,
  wins: (wins) => `🏆 Победы: **${wins}**`,
  average: (average) => `📈 Очки за раунд: **${average}**`,
  solos: (solos) => `⭐ Соло: **${solos}**`,
  bestCategory: (name, average) => `🎯 Лучшая категория: **${name}** (${average} за раунд)`,
  noStats: 'Законченных игр с другими пока нет. Создай игру: `/slf create`.',
  notCounted: (games) => `Не в счёт: ${counted(games, 'игра', 'игры', 'игр')} в одиночку`,
  leaderboard: (period) => `### Рейтинг · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'победа', 'победы', 'побед')} в ${counted(games, 'игре', 'играх', 'играх')}`,
  details: (average, solos) => `очков за раунд: ${average} · соло: ${solos}`,
  you: 'ты',
  nobodyRanked: 'В рейтинге пока пусто. Доиграй с кем-нибудь игру и попадёшь сюда.',
  order: 'По победам, затем по очкам за раунд. Игры в одиночку не считаются.',
  monthZone: 'Месяцы считаются по UTC.',
  history: '### Прошлые игры',
  historyScope: 'Твои игры и все игры этого канала',
  noHistory: 'Законченных игр пока нет ни у тебя, ни в этом канале. Создай игру: `/slf create`.',
  players: (players) => counted(players, 'игрок', 'игрока', 'игроков'),
  alone: 'в одиночку',
  noWinner: 'Без победителя',
  yourPlace: (place) => `твоё место: ${place}`,
  openGame: 'Открыть игру',
  rounds: (rounds) => counted(rounds, 'раунд', 'раунда', 'раундов'),
  round: (round) => `Раунд ${round}`,
  allSheets: 'Все листки раунда',
  allSheetsOf: (first, last) => `Все листки: раунды ${first}–${last}`,
  columns: ['Раунд', 'Буква', 'Игрок', 'Категория', 'Ответ', 'Оценка', 'Очки'],
  file: 'Все ответы игры, для Excel или других таблиц.',
  noFiles:
    'Мне нельзя прикреплять файлы в этом канале. Админ может выдать мне здесь право **Прикреплять файлы**. Если это игра с твоим участием, `/slf history` покажет её и в других каналах.',
};
