/** For a game in own time. */
export const ownTime = {
  summary: (seconds: number) => `in your own time, ${seconds} s each`,
  title: 'Write when it suits you',
  secret: (time: string) => `**Write** shows you the letter and starts your own clock: ${time}.`,
  yourTurn: (names: string) => `Your turn: ${names}`,
  until: (when: string) => `If anybody is still missing ${when}, the round goes on without them.`,
  write: (time: string) => `**Write** shows you the letter and starts your clock. You have ${time}.`,
  opened: (round: number) => `Round ${round} is scored, and the next is open.`,
  running: (when: string) => `Your clock runs until ${when}. **Write** opens the form again.`,
  gaps: (when: string) => `You have until ${when} to **Edit**. **Pass** hands the sheet in as it is.`,
  written: '✔️ Your sheet is in. The rating opens when everybody has written.',
  timeOver: 'Your time for this round is over. The rating opens when everybody has written.',
  guestsAfter: 'Your guests write on paper while you do. Type their sheets in after your own.',
  interrupted: (names: string) =>
    `I was away when your clock ran out, ${names}. Send your form again, or press **Write** for a new clock.`,
  late: (names: string) =>
    `Your sheet came after your time was up. It counts only if it is admitted before the round is scored. Who decides: ${names}`,
  lateChange: (names: string) =>
    `Your change came after your time was up. The sheet that you sent before counts, unless this one is admitted. Who decides: ${names}`,
  lateBy: (name: string, time: string) => `**${name}**, ${time} too late`,
  lapsed: '⏱️ The 48 hours are over, so the round has gone on with what it had. The majority decides.',
  stalled: (name: string) => `Nothing from ${name} for two days. Any player can **Take over**.`,
  idle: 'Nobody has touched it for two days, so you may end it.',
  endScores: 'The round under way is scored as it stands.',
  endDrops: 'The round under way is not scored, since sheets are still missing.',
  untouched: 'Nobody played for a week, so the game has ended.',
  withoutStop: 'There is no Stop in own time, so the house rules on Stop do not apply.',
  noStopInOwnTime: 'There is no Stop in own time. Everybody writes on their own clock.',
  waitsInOwnTime:
    'This game is played in own time, so nobody is hurried or left out. It waits for 48 hours, and then goes on by itself.',
  ownTimeOver: 'Your time for this round is over. What you sent in time counts.',
  rivalOnly: 'A rival decides on a late sheet, never its own side.',
  ownSheetFirst: 'A guest’s form shows the letter. Press **Write** for your own sheet first.',
  correctionOver:
    'A round can be corrected until the next is scored, the last one for two days. That time is over.',
};
