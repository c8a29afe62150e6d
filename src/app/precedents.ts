import type { GameEvent } from '../game/events.ts';
import { hashOfLine } from '../game/judging/precedents.ts';
import type { Game, Lesson, Precedent, Result } from '../game/state.ts';
import { hashOfText } from '../game/text/hash.ts';
import { keyOf } from '../game/text/key.ts';
import type { Db } from '../store/database.ts';
import { deletePrecedentsOn, type PrecedentRow, precedentsOn, savePrecedents } from '../store/precedents.ts';

/** The server's precedents for the game's categories and one letter. */
export async function precedentsFor(
  db: Db,
  { guildId, settings }: Game,
  letter: string,
): Promise<Precedent[]> {
  const categories = settings.categories.map(hashOfText);
  return (await precedentsOn(db, { guildId, language: settings.language, letter })).flatMap((row) => {
    const category = categories.indexOf(hashOfText(row.category));
    return category === -1 ? [] : { category, hash: row.hash, other: row.otherHash, yes: row.yes };
  });
}

/** Saves what an event has taught, and unlearns what it has hidden. */
export async function learn(tx: Db, game: Game, event: GameEvent, now: number): Promise<void> {
  // A game played alone sets no precedent, and must be no way to remove one.
  if (event.type === 'hidden' && game.tookPart.length > 1)
    await deletePrecedentsOn(tx, game.guildId, event.hashes);
  if (!('result' in event) || event.result.lessons.length === 0) return;
  const { result } = event;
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
