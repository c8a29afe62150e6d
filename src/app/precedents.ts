import { categoriesIn } from '../game/categories.ts';
import type { GameEvent } from '../game/events.ts';
import { hashOfLine } from '../game/judging/precedents.ts';
import { hasProvenRivals } from '../game/roster.ts';
import type { Game, Precedent, PrecedentChange, RoundResult } from '../game/state.ts';
import { hashOfEntry } from '../game/text/hash.ts';
import { entryKeyOf, keyOf } from '../game/text/key.ts';
import { rulesOf } from '../locales/index.ts';
import type { PrecedentRow } from '../store/precedents.ts';
import type { Rows } from '../store/save.ts';

/** Picks the precedents that are about the game's categories. */
export function precedentsAmong(
  rows: Pick<PrecedentRow, 'category' | 'hash' | 'otherHash' | 'yes'>[],
  game: Game,
): Precedent[] {
  const hashOf = (name: string): string => hashOfEntry(name, rulesOf(game.settings.language));
  const categories = categoriesIn(game).map(hashOf);
  return rows.flatMap((row) => {
    const category = categories.indexOf(hashOf(row.category));
    return category === -1 ? [] : { category, hash: row.hash, other: row.otherHash, yes: row.yes };
  });
}

/** The precedents to save and to delete after these events. Hiding an entry deletes those that are about it. */
export function precedentRowsFor(
  game: Game,
  events: readonly GameEvent[],
  now: number,
): Pick<Rows, 'newPrecedents' | 'removedPrecedents'> {
  // A game played alone sets no precedent, and must be no way to remove one.
  const hidden = events.flatMap((event) =>
    event.type === 'hidden' && hasProvenRivals(game, game.tookPart) ? event.hashes : [],
  );
  const latest = new Map<string, { row: PrecedentRow; isTakenBack: boolean }>();
  // Nor may somebody set one with nobody but a second browser of their own.
  const isUnproven = game.members.some(({ inBrowser }) => inBrowser) && !hasProvenRivals(game, game.tookPart);
  for (const { result } of isUnproven ? [] : events.filter((event) => 'result' in event)) {
    for (const precedentChange of result.precedentChanges) {
      const row = rowOf(game, result, precedentChange, now);
      if (row && !hidden.includes(row.hash) && !hidden.includes(row.otherHash ?? ''))
        latest.set(row.id, { row, isTakenBack: precedentChange.yes === null });
    }
  }
  const precedentChanges = [...latest.values()];
  return {
    newPrecedents: precedentChanges.flatMap(({ row, isTakenBack }) => (isTakenBack ? [] : row)),
    removedPrecedents: [
      ...hidden,
      ...precedentChanges.flatMap(({ row, isTakenBack }) => (isTakenBack ? row.id : [])),
    ],
  };
}

function rowOf(
  game: Game,
  { round, lines }: RoundResult,
  { question, yes }: PrecedentChange,
  now: number,
): PrecedentRow | undefined {
  const { language } = game.settings;
  const category = categoriesIn(game, round.number)[question.category] ?? '';
  const [entry, other] = [question.line, question.other ?? -1]
    .flatMap((id) => lines[question.category]?.[id] ?? [])
    .map((line) => ({ text: line.text, hash: hashOfLine(line) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1));
  // A line that was hidden in the same moment has no text left.
  if (!entry || entry.text === '' || other?.text === '') return undefined;
  return {
    scope: game.scope,
    id: [language, hashOfEntry(category, rulesOf(language)), round.letter, entry.hash, other?.hash].join('.'),
    language,
    category,
    letter: round.letter,
    ...entry,
    otherText: other?.text ?? null,
    otherHash: other?.hash ?? null,
    yes: yes ?? false,
    // A search has no language, so it must find Pingüino both as typed and as "pinguino".
    keys: [category, entry.text, other?.text ?? '']
      .flatMap((text) => [...new Set([keyOf(text), keyOf(entryKeyOf(text, rulesOf(language)))])])
      .join(' '),
    setAt: new Date(now),
  };
}
