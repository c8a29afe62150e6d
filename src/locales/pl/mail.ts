import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const mails = (count: number): string => counted(count, 'e-mail', 'e-maile', 'e-maili');
const withinHours = (count: number): string => `w ciągu ${counted(count, 'godziny', 'godzin', 'godzin')}`;

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Ktoś',
  heading: 'Państwa-miasta',
  subject: (inviter) => `${inviter} zaprasza cię do gry w państwa-miasta`,
  invites: (inviter, server) =>
    `${inviter} zaprasza cię do gry w państwa-miasta na ${server ? `serwerze Discorda „${server}”` : 'Discordzie'}.`,
  gameId: 'ID gry to:',
  joinServer: (hours) =>
    `Nie ma cię jeszcze na serwerze? Najpierw do niego dołącz. Ten link wygaśnie ${withinHours(hours)}:`,
  askForInvite: (inviter) => `Nie ma cię jeszcze na serwerze? ${inviter} pomoże ci się tam dostać.`,
  openChannel: (channel) => `Otwórz kanał${channel && ` „${channel}”`}:`,
  join: 'Aby dołączyć do gry, wyślij tam to polecenie:',
  footer: (contact) =>
    `Ktoś na Discordzie podał twój adres botowi do gry na to jedno zaproszenie. Bot usuwa adres po wysłaniu i nie wysyła przypomnień. Niechcianą pocztę zgłoś operatorowi bota: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Wysyłam ${mails(count)}.** Dam znać, jak poszło.`,
  nothingQueued: '**Nie wysyłam żadnego e-maila.**',
  unread: 'To nie adres e-mail, więc pomijam:',
  more: (count) => `i jeszcze ${count}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Już zaproszono do tej gry:',
    game: `Nie wysłano, bo jedna gra może wysłać najwyżej ${mails(game)}:`,
    person: `Nie wysłano, bo możesz wysłać najwyżej ${mails(person)} na dobę:`,
    server: `Nie wysłano, bo serwer może wysłać najwyżej ${mails(server)} na dobę:`,
    recipient: `Nie wysłano, bo jeden adres dostaje najwyżej ${counted(recipient, 'zaproszenie', 'zaproszenia', 'zaproszeń')} na dobę:`,
  }),
  noInvite: {
    initiatorMayNot:
      'W e-mailu nie ma zaproszenia na serwer, bo nie masz tu uprawnienia **Tworzenie zaproszeń**.',
    botMayNot: 'W e-mailu nie ma zaproszenia na serwer, bo nie mam tu uprawnienia **Tworzenie zaproszeń**.',
    failed: 'W e-mailu nie ma zaproszenia na serwer, bo Discord mi go nie dał.',
  },
  needsInvite: 'Potrzebuje go też każdy, kogo nie ma na tym serwerze.',
  sendYourself:
    'Ten bot nie ma ustawionej wysyłki e-maili. Skopiuj ten tekst i wyślij go samodzielnie, z zaproszeniem na serwer dla osób, których tu jeszcze nie ma:',
  sent: (count, all) => `**Wysłano ${count} z ${counted(all, 'e-maila', 'e-maili', 'e-maili')}.**`,
  numbered: (number, hint) => `Nr ${number}: ${hint}`,
  waiting: (hours) =>
    `Serwer pocztowy jest zajęty lub niedostępny. Próbuję jeszcze przez ${counted(hours, 'godzinę', 'godziny', 'godzin')} i dam znać, a jeśli to potrwa, to w wiadomości prywatnej:`,
  failures: (hours) => ({
    badAddress: 'Serwer pocztowy odrzucił adres. Sprawdź pisownię:',
    refused: 'Serwer pocztowy odmówił wysyłki. Powiadom operatora bota:',
    expired: `Rezygnuję, bo serwer pocztowy nie przyjął wiadomości ${withinHours(hours)}:`,
    gameOver: 'Nie wysłano, bo gra się skończyła:',
  }),
};
