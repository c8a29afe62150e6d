import type { Person } from '../../src/demo/stand-in/index.ts';

export const HOUR = 3600;
export const OWN_TIME = { pace: 'own-time', categories: 'Thing' };

/** Presses Write, and returns the letter in the form's title. */
export async function openForm(player: Person, label = 'Write') {
  const { form, text } = await player.press(label);
  const letter = /^Letter (\w)/.exec(form?.title ?? '')?.[1];
  if (!letter) throw new Error(`${player.name} got no form, but: ${text}`);
  return letter;
}

/** Writes the round's letter and this ending into the one category Thing. Returns the entry. */
export async function writeThing(player: Person, ending: string) {
  const entry = (await openForm(player)) + ending;
  await player.submit({ Thing: entry });
  return entry;
}
