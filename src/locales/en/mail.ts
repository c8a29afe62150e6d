import { counted } from './counted.ts';

/** Plain text, for people who may never have seen Discord. A name may be empty. */
export const invitationMail = {
  somebody: 'Somebody',
  heading: 'Stadt-Land-Fluss',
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
};

/** What the initiator reads. */
export const mail = {
  queued: (count: number) => `**Sending ${counted(count, 'mail', 'mails')}.** I will tell you how it went.`,
  nothingQueued: '**No mail goes out.**',
  unread: 'Not an e-mail address, so left out:',
  more: (count: number) => `and ${count} more`,
  skipped: ({
    game,
    person,
    server,
    recipient,
  }: Record<'game' | 'person' | 'server' | 'recipient', number>) => ({
    invited: 'Already invited to this game:',
    game: `Not sent, since a game can send ${game} mails:`,
    person: `Not sent, since you can send ${person} mails in 24 hours:`,
    server: `Not sent, since a server can send ${server} mails in 24 hours:`,
    recipient: `Not sent, since an address gets at most ${recipient} invitations in 24 hours:`,
  }),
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
  waiting: (hours: number) =>
    `The mail server is busy or away. I keep trying for ${hours} hours, and will report again, by DM if it takes long:`,
  failures: (hours: number) => ({
    badAddress: 'The mail server refused the address. Check its spelling:',
    refused: 'The mail server refused to send. Tell the bot’s host:',
    expired: `Given up, since the mail server did not take it within ${hours} hours:`,
    gameOver: 'Not sent, since the game is over:',
  }),
};
