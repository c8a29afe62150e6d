import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const mails = (count: number): string => counted(count, 'письмо', 'письма', 'писем');
const forHours = (count: number): string => counted(count, 'час', 'часа', 'часов');

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Кто-то',
  heading: 'Город, страна, река',
  subject: (inviter) => `${inviter} зовёт тебя в игру «Город, страна, река»`,
  invites: (inviter, server) =>
    `${inviter} зовёт тебя в игру «Город, страна, река» ${server ? `на Discord-сервере «${server}»` : 'в Discord'}.`,
  gameId: 'ID игры:',
  joinServer: (hours) =>
    `Тебя ещё нет на сервере? Сначала зайди на него. Ссылка действует максимум ${forHours(hours)}:`,
  askForInvite: (inviter) => `Тебя ещё нет на сервере? ${inviter} поможет туда попасть.`,
  openChannel: (channel) => `Открой канал${channel && ` «${channel}»`}:`,
  join: 'Чтобы войти в игру, отправь там эту команду:',
  footer: (contact) =>
    `Кто-то в Discord дал твой адрес игровому боту ради одного этого приглашения. После отправки бот удаляет адрес, напоминаний не будет. О нежелательных письмах сообщи владельцу бота: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Отправляю ${mails(count)}.** Сообщу, как всё прошло.`,
  nothingQueued: '**Ни одно письмо не уйдёт.**',
  unread: 'Это не адрес почты, пропускаю:',
  more: (count) => `и ещё ${count}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Уже приглашены в эту игру:',
    game: `Не отправлено, ведь одна игра может отправить ${mails(game)}:`,
    person: `Не отправлено, ведь ты можешь отправить ${mails(person)} за 24 часа:`,
    server: `Не отправлено, ведь сервер может отправить ${mails(server)} за 24 часа:`,
    recipient: `Не отправлено, ведь один адрес получает максимум ${counted(recipient, 'приглашение', 'приглашения', 'приглашений')} за 24 часа:`,
  }),
  noInvite: {
    initiatorMayNot: 'В письме нет приглашения на сервер: у тебя здесь нет права **Создание приглашения**.',
    botMayNot: 'В письме нет приглашения на сервер: у меня здесь нет права **Создание приглашения**.',
    failed: 'В письме нет приглашения на сервер: Discord мне его не выдал.',
  },
  needsInvite: 'Оно тоже понадобится всем, кого нет на этом сервере.',
  sendYourself:
    'У этого бота не настроена почта. Скопируй этот текст и отправь его самостоятельно, добавив приглашение на сервер для тех, кого здесь ещё нет:',
  sent: (count, all) => `**Отправлено писем: ${count} из ${all}.**`,
  numbered: (number, hint) => `№ ${number}: ${hint}`,
  waiting: (hours) =>
    `Почтовый сервер занят или недоступен. Буду пробовать ещё ${forHours(hours)} и сообщу снова, а если затянется, то в ЛС:`,
  failures: (hours) => ({
    badAddress: 'Почтовый сервер отклонил адрес. Проверь, нет ли опечатки:',
    refused: 'Почтовый сервер отказал в отправке. Сообщи владельцу бота:',
    expired: `Больше не пробую: почтовый сервер не принял письмо за ${forHours(hours)}:`,
    gameOver: 'Не отправлено, ведь игра окончена:',
  }),
};
