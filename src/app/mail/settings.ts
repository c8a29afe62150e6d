export interface MailSettings {
  url: string;
  from: { name: string; address: string };
}

/** The most mails per game, and per person, server and recipient within 24 hours. */
export const MAIL_LIMITS = { game: 50, person: 50, server: 200, recipient: 3 } as const;

/** How many hours the bot keeps trying to send a mail, and how many the server invite in it is valid. */
export const MAIL_HOURS = { trying: 12, serverInvite: 24 } as const;
