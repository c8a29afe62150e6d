/** For a game that runs by itself. */
export const autoplay = {
  summary: 'runs by itself',
  starts: (when: string) => `⏱️ The game starts by itself ${when}. You can also join later.`,
  startsAt: (when: string) => `The next round begins by itself at ${when}.`,
  anybody: 'Anybody can play: just press **Write**.',
  invitedOnly: 'Whoever is invited plays by pressing **Write**.',
  sheetIn: (when: string) =>
    `Your sheet counts as it is. You can **Edit** it until ${when}, and then the rating opens.`,
  writeNext: 'Another letter comes after the rating. Press **Write** then to play.',
  typingEnds: (when: string) => `⏱️ The round goes on ${when}`,
  ratingEnds: (when: string) => `The rating closes at ${when}, and the majority decides.`,
  nextRound: (when: string) => `⏱️ The next round begins ${when}. Press **Write** then to play.`,
  unwritten: 'Nobody wrote anything in the last round, so the game has ended.',
  withoutStop: 'A game that runs by itself has no Stop, so the house rules on Stop do not apply.',
  runsByItself: 'This game runs by itself. Every round gets its full time, so that anybody can still join.',
  lateInAutoplay: 'This came after the time was up, so it does not count. What you sent in time does.',
  autoplayInOwnTime:
    '`autoplay` has everybody write at once, so it does not go with `pace: own-time`. A game in own time goes on by itself anyway.',
  correctionOver:
    'A round can be corrected until the next is scored, the last one for ten minutes. That time is over.',
};
