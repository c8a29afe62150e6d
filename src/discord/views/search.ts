import type { ButtonBuilder } from '@discordjs/builders';
import { LIMITS } from '../../game/limits.ts';
import type { ScoredEntry } from '../../game/record.ts';
import { hasManySeats } from '../../game/room.ts';
import { entryKeyOf, keyOf } from '../../game/text/key.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { rulesOf, wordsIn } from '../../locales/index.ts';
import { ENTRY_SEARCH_LENGTH } from '../intents/fields.ts';
import type { IntentOf } from '../intents/intents.ts';
import { button } from './buttons.ts';
import { type Form, form } from './form.ts';
import { rawNameOf } from './naming.ts';

type Purpose = IntentOf<'find'>['purpose'];

/** A smaller game's entries are quicker to page through. */
export function findButton(game: GameView, round: number, purpose: Purpose): ButtonBuilder | false {
  return (
    hasManySeats(game) &&
    button(game.settings.language, 'find', { do: 'find', game: game.id, round, purpose }, 'main')
  );
}

export function findForm({ settings }: GameView, intent: IntentOf<'typedFind'>): Form {
  const { findTitle, findLabel, findHint } = wordsIn(settings.language).room;
  return form(intent, findTitle, [
    { id: 'search', label: findLabel, hint: findHint, maxLength: LIMITS.entryLength, required: true },
  ]);
}

/** A search as custom ids carry it. It is undefined for a text without a letter or a digit. */
export function searchFrom(typed: string): string | undefined {
  return [...keyOf(typed)].slice(0, ENTRY_SEARCH_LENGTH).join('') || undefined;
}

/** Tells whether an entry has the search in its text or, if it is among `scored`, in the name of a writer. */
export function finderOf(
  game: GameView,
  search: string,
  scored: readonly ScoredEntry[],
): (entry: { category: number; text: string }) => boolean {
  const rules = rulesOf(game.settings.language);
  const idOf = (category: number, text: string): string => `${category} ${entryKeyOf(text, rules) || text}`;
  const seats = [...new Set(scored.map(({ seat }) => seat))];
  const named = new Set(seats.filter((seat) => keyOf(rawNameOf(game, seat)).includes(search)));
  const theirs = new Set(
    scored.flatMap(({ seat, category, text }) => (named.has(seat) ? idOf(category, text) : [])),
  );
  return ({ category, text }) =>
    text !== '' && (keyOf(text).includes(search) || theirs.has(idOf(category, text)));
}
