import { SEAT_DAYS } from '../../game/limits.ts';
import { labels } from './labels.ts';

/** What Discord and the mails say about browser seats. The `mail` texts are plain. */
export const phones = {
  how: 'No Discord? Scan the code or open the link, type a name, and play in the browser. Anybody who has the link can join.',
  sameNetwork: 'It works only on the same network as the bot, such as your Wi-Fi.',
  qrCode: 'QR code of the link',
  noQrCode: 'I could not add the QR code.',
  mayNotAttach: 'For the QR code, I need **Attach Files** here.',
  screenHow: 'Open this link on a television or projector. It shows only what everybody may see.',
  ownHow: 'You get a field for every category, each word is saved as you type, and you see a Stop at once.',
  ownOnce: (time: string) =>
    `⚠️ This link is your own seat, so do not pass it on. It works once, within ${time}.`,
  ownReplaces: 'It replaces the browser that you are using now.',
  disconnected: 'No browser has your seat in this game any more.',
  voidQuestion:
    '**Void the link?**\nNobody can join by it any more, not even from a mail. The big screen needs its new link too. Whoever has a seat keeps it, unless you remove them.',
  cameBy: (names: string) => `Came by this link: ${names}`,
  voided: 'The old link no longer works.',
  asked: (names: string) => `🔑 Somebody asks for a seat back: ${names}`,
  compare:
    'Approve only if the right person shows or tells you the number on their screen. The old browser then loses the seat.',
  request: (name: string, number: number) => `**${name}** · number **${number}**`,
  approved: (name: string) => `${name} is back in their seat.`,
  declined: 'Declined. That browser cannot ask again.',
  noRequests: 'Nobody is asking for a seat.',
  notCounted: 'A game counts for the leaderboard only if you played against somebody with a Discord account.',
  mail: 'You need no Discord account. Open this link, type your name, and play in your browser:',
  mailAtHome:
    'You need no Discord account. Once you are on the same Wi-Fi as the bot, open this link, type your name, and play in your browser:',
  mailOtherwise: 'Or play on Discord, as follows.',
  privacy: `**Browsers:** if you write in a browser, a hash of its cookie stays with the game until ${SEAT_DAYS} days after the end. Browser players see your name and entries, and so does the big screen.`,
  help: {
    title: labels.phones,
    text: [
      `No Discord? **${labels.phones}** shows a QR code. Whoever scans it types a name and plays in the browser, marked 📱. They cannot lead, and have no statistics.`,
      `**${labels.ownLink}** moves your own writing there. **${labels.bigScreen}** gives a link for a television.`,
      'Lost a seat? Open the link and type the same name. The initiator approves it.',
      `The buttons are in the lobby under **${labels.phones}**, and later under **${labels.more}**.`,
    ],
  },
};
