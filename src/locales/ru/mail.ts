import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const letters = (count: number): string => counted(count, 'письмо', 'письма', 'писем');
const hoursOf = (count: number): string => counted(count, 'час', 'часа', 'часов');

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Кто-то',
  heading: 'Город, страна, река',
  subject: (inviter) => `${inviter} зовёт сыграть в «Город, страна, река»`,
  invites: (inviter, server) =>
    `${inviter} зовёт тебя сыграть в «Город, страна, река» ${server ? `на сервере «${server}» в Discord` : 'в Discord'}.`,
  gameId: 'ID игры:',
  joinServer: (hours) =>
    `Тебя ещё нет на сервере? Сначала зайди на него. Ссылка истечёт не позже чем через ${hoursOf(hours)}:`,
  askForInvite: (inviter) => `Тебя ещё нет на сервере? ${inviter} поможет туда попасть.`,
  openChannel: (channel) => `Открой канал${channel && ` «${channel}»`}:`,
  join: 'Чтобы войти в игру, отправь там эту команду:',
  footer: (contact) =>
    `Пользователь Discord передал твой адрес игровому боту только для этого приглашения. После отправки бот удаляет адрес, напоминаний не будет. Пожаловаться на письмо можно владельцу бота: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Отправляю ${letters(count)}.** Сообщу, что получилось.`,
  nothingQueued: '**Письма не уйдут.**',
  unread: 'Это не адреса почты, пропускаю:',
  more: (count) => `и ещё ${count}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Уже приглашены в эту игру:',
    game: `Не отправлено, лимит игры — ${letters(game)}:`,
    person: `Не отправлено, твой лимит — ${letters(person)} за 24 часа:`,
    server: `Не отправлено, лимит сервера — ${letters(server)} за 24 часа:`,
    recipient: `Не отправлено, лимит одного адреса — ${letters(recipient)} за 24 часа:`,
  }),
  noInvite: {
    initiatorMayNot: 'В письме нет ссылки на сервер: у тебя здесь нет права **Создание приглашения**.',
    botMayNot: 'В письме нет ссылки на сервер: у меня здесь нет права **Создание приглашения**.',
    failed: 'В письме нет ссылки на сервер: Discord мне её не выдал.',
  },
  needsInvite: 'Тем, кого нет на сервере, она тоже понадобится.',
  sendYourself:
    'Этот бот не настроен на отправку почты. Скопируй текст и отправь его самостоятельно, а тем, кого здесь ещё нет, добавь ссылку на сервер:',
  sent: (count, all) => `**Отправлено писем: ${count} из ${all}.**`,
  numbered: (number, hint) => `№ ${number}: ${hint}`,
  waiting: (hours) =>
    `Почтовый сервер занят или недоступен. Буду пробовать ${hoursOf(hours)} и сообщу снова, а если это затянется — в ЛС:`,
  failures: (hours) => ({
    badAddress: 'Почтовый сервер не принял адрес. Проверь, нет ли опечатки:',
    refused: 'Почтовый сервер отказался отправлять. Сообщи владельцу бота:',
    expired: `Больше не пробую, почтовый сервер не принял письмо за ${hoursOf(hours)}:`,
    gameOver: 'Не отправлено, игра уже окончена:',
  }),
};
