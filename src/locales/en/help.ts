import { labels } from './labels.ts';
import { ways } from './ways.ts';

/** A text that names a command is left out, or replaced, for a reader who has no commands. */
type Paragraph = string | { withCommands: string; without?: string };

/** In the order of the menu. Each must fit a phone's screen, which test/demo/playground/phone.test.ts measures. */
const topics = {
  play: {
    title: 'How to play',
    text: [
      'Each round draws a letter. Find a word that starts with it for every category.',
      {
        withCommands: `1. \`/slf create\` opens a game. Friends press **${labels.join}**, and you press **${labels.start}**.`,
        without: `1. Press **${labels.join}**. Whoever opened the game presses **${labels.start}**.`,
      },
      `2. Press **${labels.write}** and send your words.`,
      `3. All filled in? **${labels.stop}** Out of ideas? **${labels.pass}**.`,
      `4. Strike what does not count, and **${labels.confirm}**. Most points wins.`,
    ],
  },
  rating: {
    title: 'Rating',
    text: [
      `After the writing, you privately see all entries. If not, press **${labels.rate}**.`,
      `Strike what should not count, or open a category to mark two entries as the same. Then **${labels.confirm}**.`,
      '❓ marks an entry that I doubt. Its link opens a web search.',
      `Where you disagree, the initiator decides: that is whoever leads the game. They can still **${labels.correct}** a mark until the next round.`,
    ],
  },
  ownTime: {
    title: 'In your own time',
    text: [
      `Not online together? Choose **${ways.names.ownTime}** at the top of **${labels.settings}**.`,
      `**${labels.write}** shows you the letter and starts your own clock. There is no Stop.`,
      'The rating opens when everybody has written, and then the next round. I tell you when it is your turn, and wait for 48 hours.',
    ],
  },
  bigGroups: {
    title: 'Big groups',
    text: [
      'Up to 300 people can play. With more than 25, each rates a share of the entries.',
      `Choose **${ways.names.bigGroup}** at the top of **${labels.settings}**, and the game runs by itself. Anybody joins with **${labels.write}**, the majority decides, and a late sheet does not count.`,
      'It ends after a round that nobody wrote in.',
      { withCommands: 'For a quick start, give `/slf create` the option `autoplay`.' },
    ],
  },
  computers: {
    title: 'Computers',
    text: [
      `Alone? Press **${labels.addComputer}** before you start. Up to five can play.`,
      `Under **${labels.settings}** → **${labels.players}**, choose how many, and how well they play.`,
      'They never see your sheet, and do not rate. If you are alone with them and overrule them, the game sets no record.',
      { withCommands: 'For a quick start, give `/slf create` the options `computers` and `level`.' },
    ],
  },
  teams: {
    title: 'Teams and guests',
    text: [
      `**Teams** share one sheet, one rating and one score. Set them up under **${labels.settings}** → **${labels.players}**. Teammates can write at the same time.`,
      `**Guests** sit at your table and write on paper. Add them under **${labels.settings}** → **${labels.addGuest}**. When the writing ends, you type in their sheets.`,
    ],
  },
  settings: {
    title: 'Settings and packs',
    text: [
      `Under **${labels.settings}**, the initiator picks a pack of categories, the rounds and a time limit. **${labels.typeSettings}** takes any categories and letters.`,
      `**${labels.moreSettings}** has the language, private games, and scoring aloud as at a table.`,
      {
        withCommands:
          'The same settings are options of `/slf create`. Moderators save a server’s own packs with `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'House rules',
    text: [
      `Pick them under **${labels.settings}** → **${labels.houseRules}**, along with other points and fresh categories for each round.`,
    ],
  },
  daily: {
    title: 'Daily round',
    text: [
      `A server can have one round a day. Press **${labels.write}** on its post whenever it suits you: you see the letter and have two minutes.`,
      `The next post has the result, which ratings can change for a day. Each month is a **${labels.season}**. With **${labels.remindMe}**, the post mentions you.`,
      {
        withCommands:
          '`/slf daily` shows today’s round and your streak. A moderator starts it there with `time` and `zone`.',
      },
    ],
  },
  results: {
    title: 'Results',
    text: [
      `**${labels.mySheet}** shows all your rounds of a game.`,
      {
        withCommands:
          '`/slf stats` has your wins and records, and `/slf leaderboard` the best players here. `/slf history` opens past games.',
        without: `Under **${labels.more}** are **${labels.stats}**, **${labels.leaderboard}** and **${labels.history}**.`,
      },
      `Open a past game and press **${labels.exportCsv}** for a spreadsheet.`,
      'The leaderboard counts only games with other people.',
    ],
  },
  moderating: {
    title: 'Moderating',
    text: [
      `Somebody is slow? The board offers **${labels.hurry}**, or **${labels.takeOver}** if the initiator is gone.`,
      {
        withCommands:
          'The initiator and moderators can erase an offensive entry with `/slf hide`, remove a player with `/slf kick`, and stop with `/slf end`.',
        without: `Under **${labels.more}**, the initiator can erase an offensive entry with **${labels.hide}**, remove a player, or end the game.`,
      },
      { withCommands: '`/slf precedents` lets server managers review the rulings that I remember.' },
    ],
  },
  privacy: {
    title: 'Privacy',
    text: [
      'I store your Discord ID, name, entries and points, for the game and its results. I do not follow your chat.',
      `**${labels.privacy}** has the details, and lets you download or delete your data.`,
      { withCommands: 'So does `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'All commands',
    text: [
      {
        withCommands: 'Tap a command to see what it does.',
        without: 'Only those who have added the bot have commands here. You play with the buttons.',
      },
    ],
  },
};

export const helpTopics: Record<keyof typeof topics, { title: string; text: Paragraph[] }> = topics;

export const help = {
  menu: 'More topics',
  points: [
    '⭐ **20** Solo: the only valid entry',
    '✅ **10** Unique: nobody else has it',
    '👥 **5** Duplicate: someone else has it',
    '❌ **0** Invalid, or nothing',
  ],
  commandGroups: { play: 'Play', lead: 'Lead', lookBack: 'Look back', server: 'Server', about: 'About' },
  withoutCommands: 'Everything else is under **More**, on the board.',
};
