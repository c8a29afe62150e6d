import type { ScoredEntry } from '../game/record.ts';
import { entryKeyOf } from '../game/text/key.ts';
import type { GameView } from '../game/view/game-view.ts';
import { rulesOf } from '../locales/index.ts';
import { pointsWithSigns } from './bonuses.ts';

/** Entries that read the same and scored the same. */
export type Group = [ScoredEntry, ...ScoredEntry[]];

/** Groups the entries of one category that read the same, and that `detailOf` does not tell apart. */
export function sameEntries(
  game: GameView,
  entries: readonly ScoredEntry[],
  detailOf: (entry: ScoredEntry) => string = () => '',
): Group[] {
  const groups = new Map<string, Group>();
  for (const entry of entries.filter(({ text, hidden }) => text !== '' || hidden)) {
    const key = entry.hidden
      ? entry.seat
      : entryKeyOf(entry.text, rulesOf(game.settings.language)) || entry.text;
    const id = [entry.category, key, detailOf(entry)].join();
    const group = groups.get(id);
    if (group) group.push(entry);
    else groups.set(id, [entry]);
  }
  return [...groups.values()];
}

export function groupsOf(game: GameView, entries: readonly ScoredEntry[]): Group[] {
  return sameEntries(game, entries, (entry) => `${entry.mark} ${pointsWithSigns(entry)}`).sort(
    ([a], [b]) => b.points + b.penalty - (a.points + a.penalty),
  );
}
