import { SCHEDULE } from '../../game/schedule.ts';
import { counted } from './counted.ts';

/** For the daily round's post and its settings. */
export const schedule = {
  result: 'Result',
  how: '**Write** shows you the letter and starts your two minutes.',
  closes: (when: string, time: string) => `Closes ${when}, at ${time}`,
  over: 'This round is over.',
  players: (count: number) => `${counted(count, 'sheet', 'sheets')}`,
  somebody: 'somebody',
  rarest: 'Rarest',
  commonest: 'Commonest',
  provisional: 'Provisional for a day.',
  final: 'Final.',
  serverStreak: (days: number) => `🔥 Server streak: ${counted(days, 'day', 'days')}`,
  ownStreak: (days: number) => `⚡ Your streak: ${counted(days, 'day', 'days')}`,
  played: '✔️ You have played today.',
  soFar: (count: number) => `📝 Sheets so far: ${count}`,
  paused: (days: number) => `⏸️ Paused, since nobody has played for ${counted(days, 'day', 'days')}.`,
  isPaused: '⏸️ It is paused.',
  resumeHow: 'Anybody can open a new round with **Resume**.',
  ended: 'The daily round is turned off.',
  reminder: '🔔 A new daily round is open.',
  reminderOn: '🔔 I will mention you when a new daily round opens.',
  reminderLapses: (days: number) =>
    `That ends by itself if you do not play for ${counted(days, 'day', 'days')}.`,
  reminderOff: '🔕 I will not mention you any more.',
  saved: '✔️ Saved.',
  when: (time: string, zone: string, channel: string) => `Every day at **${time}** (${zone}) in ${channel}`,
  pack: (name: string) => `Pack for new rounds: **${name}**`,
  packGone: 'Its pack has been deleted, so new rounds get the usual mix.',
  role: (role: string) => `Role for the season’s winner: ${role}`,
  reminders: (count: number) => `Reminders: ${count}`,
  changeHow: 'To change one setting, give `/slf daily` only that option.',
  setUpHow: 'To start it in this channel, use `/slf daily` with `time` and `zone`, such as 9:00 and London.',
  askModerator: 'A moderator can start one.',
  turnOffQuestion:
    '### Turn the daily round off?\nToday’s round closes now and is scored. All streaks and reminders are deleted. Results and seasons stay.',
  cannotPost: 'The daily round needs a channel in which I can post by myself.',
  noPrivateThread: 'The daily round cannot be set up in a private thread. Use a channel or a public thread.',
  privacy:
    '**Daily round:** your streak is stored until it ends, your reminder until you stop it or stop playing, and your ratings for a day.',
  remindersDeleted: 'Your reminders are deleted.',
  trouble: {
    channelGone: 'That channel has been deleted. **Continue here** moves the daily round to this one.',
    forbidden:
      'Discord refused my last post. Check that I may view that channel and send messages there. I try again every hour.',
    archived: 'That thread is closed. Someone has to open it again.',
    filtered: 'This server’s filter blocked my last post. An admin can exempt me in AutoMod.',
    mentionsFiltered: 'This server’s filter blocked the last reminders. An admin can exempt me in AutoMod.',
  },
  refusal: {
    serverOnly: 'The daily round exists only on servers. Here you can play with `/slf create`.',
    needsTimeAndZone: 'To start the daily round, give both `time` and `zone`, such as 9:00 and London.',
    notSetUp: 'This server has no daily round.',
    remindersFull: `I remind at most ${SCHEDULE.reminders} people on a server, and that many have asked already.`,
    needsChannel: 'I can no longer reach the daily round’s channel. A moderator has to set it up again.',
    changedMeanwhile: 'The daily round has changed just now. Please try again.',
  },
};
