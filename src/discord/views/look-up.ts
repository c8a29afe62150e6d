import { hyperlink } from '@discordjs/builders';
import { lookUpUrl } from '../../wording/look-up.ts';

export { lookUpUrl };

const LINK_LIMIT = 300;
/** The link's label reads the same in every language, and is short enough for a rating to fit a phone. */
const LINK_LABEL = 'www';

/** The label is never players' text, since Discord shows backslashes there, and an emoji breaks the link. */
export function lookUpLink(texts: readonly (string | undefined)[]): string {
  return hyperlink(LINK_LABEL, lookUpUrl(texts, LINK_LIMIT));
}
