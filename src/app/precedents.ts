import { hashOfLine } from '../game/judging/precedents.ts';
import { lastResult } from '../game/roster.ts';
import type { Game, Lesson, Line, Precedent, Result } from '../game/state.ts';
import { hashOfText } from '../game/text/hash.ts';
import { keyOf } from '../game/text/key.ts';
import type { Db } from '../store/database.ts';
import { deletePrecedentsOn, type PrecedentRow, precedentsOn, savePrecedents } from '../store/precedents.ts';

/** The server's precedents on `lines` that involve one of the `fresh` ones. Both are by category. */
export async function recall(
  tx: Db,
  game: Game,
  letter: string,
  lines: Line[][],
  fresh: Line[][],
): Promise<Precedent[]> {
  const { language, categories } = game.settings;
  const [hashes = [], freshHashes = []] = [lines, fresh].map((all) =>
    all.map((ofCategory) => ofCategory.map(hashOfLine)),
  );
  const categoryHashes = categories.map(hashOfText);
  return (await precedentsOn(tx, game.guildId, hashes.flat())).flatMap((row) => {
    const category = categoryHashes.indexOf(hashOfText(row.category));
    const involved = [row.hash, row.otherHash ?? row.hash];
    const applies =
      row.language === language &&
      row.letter === letter &&
      involved.every((hash) => hashes[category]?.includes(hash)) &&
      involved.some((hash) => freshHashes[category]?.includes(hash));
    return applies ? [{ category, hash: row.hash, other: row.otherHash, yes: row.yes }] : [];
  });
}

/** Saves what a change of the game has taught, and unlearns what it has hidden. */
export async function learn(tx: Db, before: Game, game: Game, now: number): Promise<void> {
  // A game played alone sets no precedent, and must be no way to remove one.
  if (game.hidden !== before.hidden && game.tookPart.length > 1) {
    await deletePrecedentsOn(
      tx,
      game.guildId,
      game.hidden.filter((hash) => !before.hidden.includes(hash)),
    );
  }
  const result = lastResult(game);
  if (!result || result.lessons.length === 0 || result.lessons === lastResult(before)?.lessons) return;
  const rowsOf = (lessons: Lesson[]): PrecedentRow[] =>
    lessons.flatMap((lesson) => rowOf(game, result, lesson, now) ?? []);
  const takenBack = rowsOf(result.lessons.filter(({ yes }) => yes === null)).map(({ id }) => id);
  await savePrecedents(tx, game.guildId, rowsOf(result.lessons.filter(({ yes }) => yes !== null)), takenBack);
}

function rowOf(
  game: Game,
  { round, lines }: Result,
  { question, yes }: Lesson,
  now: number,
): PrecedentRow | undefined {
  const { language, categories } = game.settings;
  const category = categories[question.category] ?? '';
  const [entry, other] = [question.line, question.other ?? -1]
    .flatMap((id) => lines[question.category]?.[id] ?? [])
    .map((line) => ({ text: line.text, hash: hashOfLine(line) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1));
  // A line that was hidden in the same moment has no text left.
  if (!entry || entry.text === '' || other?.text === '') return undefined;
  return {
    guildId: game.guildId,
    id: [language, hashOfText(category), round.letter, entry.hash, other?.hash].join('.'),
    language,
    category,
    letter: round.letter,
    ...entry,
    otherText: other?.text ?? null,
    otherHash: other?.hash ?? null,
    yes: yes ?? false,
    keys: [category, entry.text, other?.text ?? ''].map(keyOf).join(' '),
    settledAt: new Date(now),
  };
}
