import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Jemand',
  heading: 'Stadt-Land-Fluss',
  subject: (inviter) => `${inviter} lädt dich zu Stadt-Land-Fluss ein`,
  invites: (inviter, server) =>
    `${inviter} lädt dich zu einer Partie Stadt-Land-Fluss auf ${server ? `dem Discord-Server „${server}“` : 'Discord'} ein.`,
  gameId: 'Die Spiel-ID lautet:',
  joinServer: (hours) =>
    `Noch nicht auf dem Server? Tritt ihm zuerst bei. Der Link gilt höchstens ${hours} Stunden:`,
  askForInvite: (inviter) => `Noch nicht auf dem Server? ${inviter} hilft dir hinein.`,
  openChannel: (channel) => `Öffne den Kanal${channel && ` „${channel}“`}:`,
  join: 'Zum Mitspielen schickst du dort diesen Befehl:',
  footer: (contact) =>
    `Jemand auf Discord hat einem Spiel-Bot deine Adresse für diese eine Einladung gegeben. Der Bot löscht sie nach dem Versand, und es folgt keine Erinnerung. Unerwünschte Mails meldest du dem Betreiber: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Ich verschicke ${counted(count, 'Mail', 'Mails')}** und melde mich dann.`,
  nothingQueued: '**Es geht keine Mail raus.**',
  unread: 'Keine E-Mail-Adresse, daher ausgelassen:',
  more: (count) => `und ${count} weitere`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Schon zu diesem Spiel eingeladen:',
    game: `Nicht verschickt, denn pro Spiel gehen ${game} Mails:`,
    person: `Nicht verschickt, denn du kannst ${person} Mails in 24 Stunden senden:`,
    server: `Nicht verschickt, denn pro Server gehen ${server} Mails in 24 Stunden:`,
    recipient: `Nicht verschickt, denn eine Adresse bekommt höchstens ${recipient} Einladungen in 24 Stunden:`,
  }),
  noInvite: {
    initiatorMayNot: 'Die Mail enthält keine Server-Einladung, denn dir fehlt hier **Einladung erstellen**.',
    botMayNot: 'Die Mail enthält keine Server-Einladung, denn mir fehlt hier **Einladung erstellen**.',
    failed: 'Die Mail enthält keine Server-Einladung, denn Discord hat mir keine gegeben.',
  },
  needsInvite: 'Wer noch nicht auf dem Server ist, braucht zusätzlich eine.',
  sendYourself:
    'Dieser Bot ist nicht für E-Mails eingerichtet. Kopier den Text und verschick ihn selbst, mit einer Server-Einladung für alle, die noch nicht hier sind:',
  sent: (count, all) => `**${count} von ${counted(all, 'Mail', 'Mails')} verschickt.**`,
  numbered: (number, hint) => `Nr. ${number}: ${hint}`,
  waiting: (hours) =>
    `Der Mailserver ist ausgelastet oder nicht erreichbar. Ich versuche es ${hours} Stunden lang und melde mich wieder, notfalls per DM:`,
  failures: (hours) => ({
    badAddress: 'Der Mailserver hat die Adresse abgelehnt. Prüf die Schreibweise:',
    refused: 'Der Mailserver hat den Versand abgelehnt. Sag dem Betreiber des Bots Bescheid:',
    expired: `Nicht verschickt, denn der Mailserver hat sie ${hours} Stunden lang nicht angenommen:`,
    gameOver: 'Nicht verschickt, denn das Spiel ist vorbei:',
  }),
};
