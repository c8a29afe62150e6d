import type { Spelling } from '../language.ts';
import { memoised } from '../memo.ts';
import { entryKeyOf } from './key.ts';
import { keptForRecent } from './recent.ts';
import { inUsualWords, respellerOf, withAndWithoutArticle } from './wording.ts';

const NO_MARKS = { ownLetters: [], spellsOutUmlauts: false };

/** Foreign names bring these into every language. */
const inCommonSounds = respellerOf('[st]?ch|sh>x ph>f c(?=[eiy])|z>s c|qu?>k g(?=[ei])>j y>i h>'.split(' '));

const ownSoundsOf = memoised(({ soundAlikes }: Spelling) => respellerOf(soundAlikes));

/** What is left of a name for somebody who spells by ear, and who also confuses double letters with single ones. */
export const soundOf = keptForRecent((text, spelling) => {
  const name = inUsualWords(withAndWithoutArticle(text, spelling).at(-1) ?? text, spelling);
  const heard = name.toLowerCase().replace(/\p{L}+/gu, ownSoundsOf(spelling));
  return inCommonSounds(entryKeyOf(heard, NO_MARKS)).replace(/(\p{L})\1+/gu, '$1');
});
