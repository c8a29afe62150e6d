import { counted, INTL_LOCALE } from './counted.ts';

/** How many of each a deletion found. */
export interface Erased {
  games: number;
  invitations: number;
  mails: number;
}

/** Names the kinds of which there are any, as in "2 games and 1 mail". */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy = {
  title: '## Your data',
  stored:
    '**Stored** for each game you join: your Discord ID and display name, the server and channel, times, your entries and points. Ratings are kept only until the round is scored.',
  rulings:
    '**Rulings and kicks:** an entry that was ruled on stays as a precedent there. If only you wrote it, it is deleted with your data. If you are kicked, a keyed hash of your ID stays until that game ends, even if you delete your data.',
  company:
    '**Guests and teams:** the names and entries of guests whom you add are part of your data. So are the entries that you wrote for a team.',
  invitations:
    '**Invitations:** that you were invited by mention is stored with the game. An e-mail address that you give me is deleted once its mail, which shows your name, is sent or given up. Against spam, keyed hashes of it and of your ID stay until the game is over and a day has passed, even if you delete your data.',
  leaderboards:
    '**Seasons and shared leaderboards** keep your ID, place and figures, so that I can take your name off them. You leave them when you delete your data, or when your last game on that server is deleted.',
  use: '**Used** only for the game and its results, which others on that server, or in that DM or group, can see. Nothing is sold, nothing but an e-mail invitation is passed on, and I do not follow your chat.',
  kept: (days: number | undefined, afterRemoval: number) =>
    `**Kept** ${days === undefined ? 'until you delete it' : `for ${counted(days, 'day', 'days')} after a game ends`}, and at most ${afterRemoval} days after I am removed from the server.`,
  backups: (days: number | undefined) =>
    days === undefined
      ? 'The host’s backups may keep deleted data for longer. Ask the host how long.'
      : `Backups keep deleted data for up to ${counted(days, 'day', 'days')}.`,
  withoutServer:
    'This command needs a server that we share, or me among your apps. Without either, ask the host for your data or its deletion.',
  contact: (contact: string) => `Report problems or abuse to the host: ${contact}`,
  noContact: 'Report problems or abuse to whoever brought me here.',
  question:
    '### Delete your data?\nYour name and all your entries are erased from every game, wherever it was played, and from the boards and invitations I can still edit. You leave your running games. The others keep their points.\nThis cannot be undone.',
  forgotten: ({ games, invitations, mails }: Erased) =>
    games + invitations + mails === 0
      ? 'Nothing is stored about you.'
      : `Your data is deleted from ${listed([
          [games, 'game', 'games'],
          [invitations, 'invitation', 'invitations'],
          [mails, 'mail record', 'mail records'],
        ])}.`,
  folded: 'Names and entries are folded away, since I could not delete them here later.',
  unfold: 'Show',
  file: 'This is what is stored about you.',
  noFiles: 'I may not attach files in this channel. Send me `/slf privacy` in a DM, and it will work there.',
};
