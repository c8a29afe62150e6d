import { MAIL_HOURS, MAIL_LIMITS } from '../game/mailing.ts';
import { catalogue, counted } from './catalogue.ts';

/** Plain text, for people who may never have seen Discord. A name may be empty. */
export const letterWords = catalogue(
  {
    somebody: 'Somebody',
    subject: (inviter: string) => `${inviter} invites you to Stadt-Land-Fluss`,
    invites: (inviter: string, server: string) =>
      `${inviter} invites you to a game of Stadt-Land-Fluss (City, Country, River) on ${server ? `the Discord server “${server}”` : 'Discord'}.`,
    gameId: 'The game ID is:',
    joinServer: (hours: number) =>
      `Not on the server yet? Join it first. This link expires within ${hours} hours:`,
    askForInvite: (inviter: string) => `Not on the server yet? ${inviter} can help you get in.`,
    openChannel: (channel: string) => `Open the channel${channel && ` “${channel}”`}:`,
    join: 'To join the game, send this command there:',
    footer: (contact: string) =>
      `A Discord user gave your address to a game bot for this one invitation. The bot deletes it after sending, and no reminder follows. To report unwanted mail, contact the bot’s host: ${contact}`,
  },
  {
    de: {
      somebody: 'Jemand',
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
    },
  },
);

const { game, person, server, recipient } = MAIL_LIMITS;

/** What the initiator reads. */
export const mailWords = catalogue(
  {
    queued: (count: number) => `**Sending ${counted(count, 'mail', 'mails')}.** I will tell you how it went.`,
    nothingQueued: '**No mail goes out.**',
    unread: 'Not an e-mail address, so left out:',
    more: (count: number) => `and ${count} more`,
    holds: {
      invited: 'Already invited to this game:',
      game: `Not sent, since a game can send ${game} mails:`,
      person: `Not sent, since you can send ${person} mails in 24 hours:`,
      server: `Not sent, since a server can send ${server} mails in 24 hours:`,
      recipient: `Not sent, since an address gets at most ${recipient} invitations in 24 hours:`,
    },
    noInvite: {
      initiatorMayNot: 'There is no server invite in the mail, since you lack **Create Invite** here.',
      botMayNot: 'There is no server invite in the mail, since I lack **Create Invite** here.',
      failed: 'There is no server invite in the mail, since Discord gave me none.',
    },
    needsInvite: 'Anyone who is not on this server needs one as well.',
    sendYourself:
      'This bot is not set up to send e-mail. Copy this text and send it yourself, with a server invite for anyone who is not here yet:',
    sent: (count: number, all: number) => `**${count} of ${counted(all, 'mail', 'mails')} sent.**`,
    numbered: (number: number, hint: string) => `No. ${number}: ${hint}`,
    waiting: `The mail server is busy or away. I keep trying for ${MAIL_HOURS.trying} hours, and will report again, by DM if it takes long:`,
    failures: {
      badAddress: 'The mail server refused the address. Check its spelling:',
      refused: 'The mail server refused to send. Tell the bot’s host:',
      expired: `Given up, since the mail server did not take it within ${MAIL_HOURS.trying} hours:`,
      gameOver: 'Not sent, since the game is over:',
    },
  },
  {
    de: {
      queued: (count) => `**Ich verschicke ${counted(count, 'Mail', 'Mails')}** und melde mich dann.`,
      nothingQueued: '**Es geht keine Mail raus.**',
      unread: 'Keine E-Mail-Adresse, daher ausgelassen:',
      more: (count) => `und ${count} weitere`,
      holds: {
        invited: 'Schon zu diesem Spiel eingeladen:',
        game: `Nicht verschickt, denn pro Spiel gehen ${game} Mails:`,
        person: `Nicht verschickt, denn du kannst ${person} Mails in 24 Stunden senden:`,
        server: `Nicht verschickt, denn pro Server gehen ${server} Mails in 24 Stunden:`,
        recipient: `Nicht verschickt, denn eine Adresse bekommt höchstens ${recipient} Einladungen in 24 Stunden:`,
      },
      noInvite: {
        initiatorMayNot:
          'Die Mail enthält keine Server-Einladung, denn dir fehlt hier **Einladung erstellen**.',
        botMayNot: 'Die Mail enthält keine Server-Einladung, denn mir fehlt hier **Einladung erstellen**.',
        failed: 'Die Mail enthält keine Server-Einladung, denn Discord hat mir keine gegeben.',
      },
      needsInvite: 'Wer noch nicht auf dem Server ist, braucht zusätzlich eine.',
      sendYourself:
        'Dieser Bot ist nicht für E-Mails eingerichtet. Kopier den Text und verschick ihn selbst, mit einer Server-Einladung für alle, die noch nicht hier sind:',
      sent: (count, all) => `**${count} von ${counted(all, 'Mail', 'Mails')} verschickt.**`,
      numbered: (number, hint) => `Nr. ${number}: ${hint}`,
      waiting: `Der Mailserver ist ausgelastet oder nicht erreichbar. Ich versuche es ${MAIL_HOURS.trying} Stunden lang und melde mich wieder, notfalls per DM:`,
      failures: {
        badAddress: 'Der Mailserver hat die Adresse abgelehnt. Prüf die Schreibweise:',
        refused: 'Der Mailserver hat den Versand abgelehnt. Sag dem Betreiber des Bots Bescheid:',
        expired: `Nicht verschickt, denn der Mailserver hat sie ${MAIL_HOURS.trying} Stunden lang nicht angenommen:`,
        gameOver: 'Nicht verschickt, denn das Spiel ist vorbei:',
      },
    },
  },
);
