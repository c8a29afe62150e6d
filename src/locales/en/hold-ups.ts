/** For when somebody or something holds a game up. */
export const holdUp = {
  hurry: (name: string, when: string) => `⏰ ${name} says hurry up! The game moves on ${when}.`,
  hurried: 'I have told the others to hurry up.',
  stalled: (name: string) => `Nothing from ${name} for three minutes. Any player can **Take over**.`,
  takeover: (name: string, initiator: string, when: string) =>
    `👑 ${name} takes over ${when}, unless ${initiator} presses **I am here**.`,
  claimed: (name: string, initiator: string, when: string) =>
    `Unless ${initiator} answers by ${when}, ${name} takes over.`,
  inherited: (name: string) => `👑 ${name}, you lead the game now.`,
  declined: (names: string) => `📨 Late and declined: ${names}. Only what came in time counts.`,
  lateChange: (initiator: string) =>
    `Your change came too late. The sheet that you submitted before counts, unless ${initiator} admits this one.`,
  tookOver: (name: string) => `👑 ${name} has taken over.`,
  decided: { yes: '✔️ Admitted.', no: 'Declined. Only what was submitted in time counts.' },
  youLead: 'You are the initiator.',
  reopened: 'I was away when the time ran out, so here is some more.',
  idle: 'Nobody has touched it for 15 minutes, so you may end it.',
  idleEnded: 'That game is over now. Open yours with `/slf create`.',
  blocked:
    '⚠️ I cannot post in the game’s channel. Play on with `/slf status`. The initiator can use it in another channel to continue there.',
  moved: 'The game continues in this channel.',
  late: (initiator: string) =>
    `Your sheet came too late. It counts only if ${initiator} admits it before the round is scored.`,
  lateSheets: (names: string) => `📨 Late, and not counted unless admitted: ${names}`,
  lateTitle: '### Late sheets\nWhoever has confirmed is asked only about the new entries.',
  lateBy: (name: string, seconds: number) => `**${name}**, ${seconds} s after the writing ended`,
  admitted: (names: string) => `📨 Admitted late: ${names}.`,
  newEntries: 'New entries',
  newEntriesHow: 'Your earlier marks stand. Check these, then **Confirm**.',
};

export const hiding = {
  title: '### Hide an entry',
  how: 'Its text is erased from the whole game, for good. Its points stay.',
  entries: 'Entries to hide',
  rounds: 'Another round',
  round: (round: number) => `Round ${round}`,
  none: 'Nothing is left to hide in this round.',
  done: '✔️ Hidden.',
};
