import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Игроки',
  team: (number) => `Команда ${number}`,
  computer: (number) => `Компьютер ${number}`,
  guestOf: (name) => `гость, вводит ${name}`,
  levels: { easy: 'Лёгкий', normal: 'Средний', hard: 'Сложный' },
  levelHints: {
    easy: 'Медленно, с пропусками и самыми известными ответами',
    normal: 'Равный соперник для взрослого',
    hard: 'Заполняет почти всё и кричит «Стоп»',
  },
  level: (name) => `Уровень компьютеров: ${name}`,
  computers: (count) =>
    count === 0 ? 'Без компьютеров' : counted(count, 'компьютер', 'компьютера', 'компьютеров'),
  teams: (count) => (count === 0 ? 'Без команд' : counted(count, 'команда', 'команды', 'команд')),
  cannotAnswer: (categories) => `Компьютеры не знают ответов в категориях: ${categories}`,
  cannotAnswerFresh: 'Компьютеры не знают ответов в большинстве случайных категорий.',
  switchMenu: 'Сменить команду',
  inTeam: (team) => `Где ты играешь: **${team}**.`,
  guestField: 'Имя',
  guestHint: 'Кто-то за твоим столом, без Discord. Ответы гостя вводишь ты',
  guestAdded: (name) => `${name} в игре и пишет на бумаге, а ты вводишь ответы после каждого раунда.`,
  writeFor: (name) => `Ввести: ${name}`,
  sheetOf: (name) => `Листок: ${name}`,
  typingTitle: 'Бумажные листки',
  typingHow: (typists, guests) => `${typists}, пора ввести ответы с бумаги: ${guests}`,
  typeNow: 'Введи то, что написано на бумаге. До этого ответов никто не увидит.',
  awaitTyping: (guests) => `Ждём бумажные листки: ${guests}`,
  withoutGuests: (guests) => `**Продолжить без этих листков?**\n${guests}`,
  removeMenu: 'Исключить игрока',
  removeQuestion: (name) => `**${name}: исключить до конца игры?**`,
  handoverMenu: 'Передать роль ведущего',
  against: (level, wins, games) => `🤖 ${level}: побед **${wins}** из ${games}`,
  tooManySides: `В игре ${LIMITS.players} мест для игроков или команд, включая гостей и до ${LIMITS.computers} компьютеров. В командах помещается до ${LIMITS.peopleInTeams} человек.`,
};
