import type { GameEvent } from '../../game/events.ts';
import { findBySeat } from '../../game/lookup.ts';
import { type ScoredEntry, scoredEntries } from '../../game/record.ts';
import { seatResults } from '../../game/results.ts';
import { occupants } from '../../game/roster.ts';
import type { Game, Member } from '../../game/state.ts';
import { hashOfEntry } from '../../game/text/hash.ts';
import { rulesOf } from '../../locales/index.ts';
import { readEntries } from '../../store/entries.ts';
import type { Rows } from '../../store/save.ts';
import type { App } from '../app.ts';
import { precedentRowsFor } from '../precedents.ts';

/** What the events of one commit mean for the other tables. `earlier` saves reading the game's scored entries. */
export async function rowsFor(
  { db, clock }: Pick<App, 'db' | 'clock'>,
  game: Game,
  events: readonly GameEvent[],
  earlier: ScoredEntry[] | undefined,
): Promise<Rows> {
  const seated = events.flatMap((event) => (event.type === 'seated' ? event.seat : []));
  const result = events.findLast((event) => 'result' in event)?.result;
  const isHidden = ({ text }: ScoredEntry): boolean =>
    text !== '' && game.hidden.includes(hashOfEntry(text, rulesOf(game.settings.language)));
  const entries = result ? scoredEntries(result) : [];
  const hides = events.some(({ type }) => type === 'hidden');
  const sumsUp =
    game.stage.phase === 'finished' && events.some(({ type }) => type === 'finished' || type === 'corrected');
  // Hiding goes by the texts, which may have been erased since `earlier` was read.
  const saved = hides || sumsUp ? (!hides && earlier) || (await readEntries(db, game.id)) : [];
  const all = [...saved.filter(({ round }) => round !== result?.round.number), ...entries];
  return {
    occupants: occupants(game).filter(({ seat }) => seated.includes(seat)),
    // A deadline may have scored the round in the very step that hides one of its entries.
    entries: hides
      ? entries.map((entry) => (isHidden(entry) ? { ...entry, text: '', hidden: true } : entry))
      : entries,
    results: sumsUp
      ? seatResults(game, all).map((each) => ({
          ...each,
          userId: accountOf(findBySeat(game.members, each.seat)),
        }))
      : [],
    hiddenTexts: hides ? [...new Set(saved.filter(isHidden).map(({ text }) => text))] : [],
    ...precedentRowsFor(game, events, clock.now()),
  };
}

/** A browser player has a place, but no statistics. */
function accountOf(member: Member | undefined): string | null {
  return member && !member.inBrowser ? member.userId : null;
}
