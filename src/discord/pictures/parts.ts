// What the content of both tables is made of.
import { createHash } from 'node:crypto';
import type { ScoredEntry } from '../../game/record.ts';
import { playsAlone } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import { clip } from '../../game/text/clean.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { rawNameOf } from '../views/naming.ts';
import type { Illustration, Picture, Written } from './picture.ts';

/** Discord's limit. */
export const ALT_LIMIT = 1024;

/** The font has no emoji. */
export const SIGNS = { unconfirmed: '?', doubled: '✦', favoured: '♥', disputed: '⚖', inBrowser: '☎' };

/** Explains the signs of the bonuses that these entries have. */
export function bonusNotes(game: GameView, entries: readonly ScoredEntry[]): string[] {
  const words = wordsIn(game.settings.language).houseRule;
  return [
    ...(entries.some(({ isDoubled }) => isDoubled) ? [`${SIGNS.doubled} ${words.doubled}`] : []),
    ...(entries.some(({ isFavourite }) => isFavourite) ? [`${SIGNS.favoured} ${words.favoured}`] : []),
  ];
}

export function writtenName(game: GameView, seat: SideId): Written {
  const inBrowser = game.members.some(
    (member) => member.side === seat && playsAlone(member) && member.inBrowser,
  );
  return {
    text: rawNameOf(game, seat),
    otherwise: wordsIn(game.settings.language).common.player(seat + 1),
    ...(inBrowser && { sign: SIGNS.inBrowser }),
  };
}

/** The file is named after its content, so the name tells whether a message already holds it. */
export function illustration<Kind extends Picture>(picture: Kind, alt: string): Illustration<Kind> {
  const hash = createHash('sha1').update(JSON.stringify(picture)).digest('hex').slice(0, 12);
  return { picture, name: `${picture.kind}-${hash}.png`, alt: clip(alt, ALT_LIMIT) };
}
