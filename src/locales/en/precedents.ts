import { counted } from './counted.ts';

/** Notes beside a line. */
export const advice = {
  precedent: (answer: string) => `📌 precedent: ${answer}`,
  valid: 'valid',
  invalid: 'invalid',
  same: (text: string) => `same as ${text}`,
  different: (text: string) => `not the same as ${text}`,
  known: 'known',
  near: (name: string) => `❓ ${name}?`,
  unknown: '❓ not in our lists',
  noWord: '❓ no word?',
  otherKind: (name: string) => `❓ known as: ${name}`,
  twin: (text: string) => `❓ another name for ${text}`,
  examples: (examples: string) => `💡 This would have worked: ${examples}`,
  noAnswer: (category: string, letters: string) =>
    `⚠️ I know no answer for ${category} with ${letters}, so nobody may be able to call Stop there.`,
};

export const precedent = {
  title: (count: number) => `### ${counted(count, 'precedent', 'precedents')}`,
  matching: (text: string) => `With “${text}” in them`,
  purpose: 'A ruling or a correction becomes the suggestion for that entry in later games here.',
  off: 'Turned off: nothing is learnt or suggested. Those stored are kept.',
  removeMenu: 'Remove one',
  question: '**Remove all precedents here?**\nThis cannot be undone.',
};
