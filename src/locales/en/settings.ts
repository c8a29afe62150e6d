import { counted } from './counted.ts';

export const settings = {
  title: 'Settings',
  hint: 'Changes apply at once.',
  packMenu: 'Categories: pick a pack',
  ownPackMenu: 'Packs saved here',
  surprise: 'Surprise me',
  surpriseHint: 'Six categories, drawn from all the packs',
  menu: {
    rounds: 'Rounds',
    timeout: 'Time limit',
    grace: 'Grace',
    scoring: 'Scoring',
    language: 'Language',
    form: 'Form',
    points: 'Points',
    fresh: 'Fresh categories',
    teams: 'Teams',
    computers: 'Computers',
    level: 'Level',
    host: 'Your role',
    private: 'Who can join',
  },
  timeout: (seconds: number) => `${seconds} seconds to write`,
  noTimeout: 'No time limit',
  grace: (seconds: number) =>
    seconds === 0 ? 'No grace after Stop' : `${seconds} seconds of grace after Stop`,
  scoring: { silent: 'Silent rating', table: 'Marked at the table' },
  form: { box: 'One form with a box', pages: 'A field for every category' },
  scoringHint: {
    silent: 'Everyone rates in private, and the initiator settles conflicts',
    table: 'All sheets are shown. Talk it over and mark your own',
  },
  formHint: {
    box: 'Past five categories, the last ones share one field. The quickest',
    pages: 'Past five categories, it takes several forms',
  },
  host: { false: 'I play too', true: 'I host without playing' },
  initiatorRole: { false: 'The initiator plays too', true: 'The initiator hosts without playing' },
  private: { false: 'Anyone can join', true: 'Invited people only' },
  field: {
    categories: 'Categories',
    letters: 'Letters',
    rounds: 'Rounds',
    timeout: 'Time limit in seconds',
    grace: 'Grace in seconds',
    name: 'Name',
    answers: 'Answers',
  },
  answersHint: (most: number) => `Optional. One category on each line. Up to ${most} characters`,
  answersExample: 'Fruit: apple, pear, cherry\nAnimal: cat, dog',
  categoriesHint: 'One on each line, or with commas',
  timeoutHint: 'Leave it empty for no limit',
  graceHint: 'Time to submit an open form after Stop',
  defaultsSaved: '✔️ New games here begin with these settings.',
  mailsVoid: (mails: number) =>
    `⚠️ The old game ID no longer lets anyone in, and it stands in ${counted(mails, 'mailed invitation', 'mailed invitations')}.`,
  mailsMaybeVoid: (mails: number) =>
    `⚠️ Invitations that were mailed while anyone could join no longer work: up to ${mails}.`,
  inviteAgain: 'I keep no addresses. Invite those who have not joined yet again with `/slf invite emails:`.',
  mailsLeft: (mails: number) =>
    `This game may send ${counted(mails, 'more mail', 'more mails')}, so give the others the new ID yourself.`,
  replaceQuestion: (name: string, categories: string) =>
    `You already have the pack **${name}**: ${categories}\n**Replace it with this one?** To keep both, choose another name.`,
  packsTitle: '### Packs saved here',
  noPacks: 'None yet. A pack saved here shows up in **Settings** and in `/slf create pack:`.',
  pack: (name: string, categories: number) =>
    `**${name}** · ${counted(categories, 'category', 'categories')}`,
  answers: (count: number) => counted(count, 'answer', 'answers'),
  answersSaved: (counts: string) => `✔️ Answers saved: ${counts}`,
  editMenu: 'Change a pack',
  deleteMenu: 'Delete a pack',
  deleted: (name: string) => `Deleted **${name}**. These were its categories:`,
  deletedWithAnswers: (name: string) => `Deleted **${name}**. To bring it back, open the form and submit it.`,
  defaultsTitle: '### Default settings',
  noDefaults:
    'The usual ones. To change them, open a game and press **Settings**, **More settings**, **Save as server default**.',
};
