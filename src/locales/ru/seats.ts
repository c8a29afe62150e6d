import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Игроки',
  team: (number) => `Команда ${number}`,
  computer: (number) => `Компьютер ${number}`,
  guestOf: (name) => `гость, пишет ${name}`,
  levels: { easy: 'Легко', normal: 'Средне', hard: 'Трудно' },
  levelHints: {
    easy: 'Медленно, с пропусками и известными ответами',
    normal: 'Равный соперник для взрослого',
    hard: 'Заполняет почти всё и говорит «Стоп»',
  },
  level: (name) => `Компьютеры: ${name}`,
  computers: (count) =>
    count === 0 ? 'Без компьютеров' : counted(count, 'компьютер', 'компьютера', 'компьютеров'),
  teams: (count) => (count === 0 ? 'Без команд' : counted(count, 'команда', 'команды', 'команд')),
  cannotAnswer: (categories) => `Компьютеры не знают ответов в категориях: ${categories}`,
  cannotAnswerFresh: 'В большинстве новых категорий компьютеры не знают ответов.',
  switchMenu: 'Сменить команду',
  inTeam: (team) => `Ты играешь за: **${team}**.`,
  guestField: 'Имя',
  guestHint: 'Человек за твоим столом без Discord. Его листок вводишь ты',
  guestAdded: (name) => `${name} в игре и пишет на бумаге, а ты вводишь ответы после каждого раунда.`,
  writeFor: (name) => `Ввести: ${name}`,
  sheetOf: (name) => `Листок: ${name}`,
  typingTitle: 'Листки с бумаги',
  typingHow: (typists, guests) => `${typists}, пора ввести ответы с бумаги: ${guests}`,
  clash: (names) => `⚠️ Кто-то из твоей команды успел раньше, поэтому твой ответ не сохранён: ${names}`,
  checkSheet: 'Проверь этот листок. После нажатия **Готово** изменить его нельзя.',
  typeNow: 'Введи ответы с бумаги. До этого никто не увидит ни одного ответа.',
  awaitTyping: (guests) => `Ждём листки с бумаги: ${guests}`,
  withoutGuests: (guests) => `**Продолжить без этих листков?**\n${guests}`,
  removeMenu: 'Исключить игрока',
  removeQuestion: (name) => `**Исключить игрока ${name} до конца игры?**`,
  handoverMenu: 'Сменить ведущего',
  against: (level, wins, games) => `🤖 ${level}: побед **${wins}** из ${games}`,
  tooManySides: `В игре до ${LIMITS.players} игроков, в том числе до ${LIMITS.guests} гостей и до ${LIMITS.computers} компьютеров.`,
};
