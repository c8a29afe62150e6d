import type { RulesOf, Spelling } from './language.ts';
import { heldRounds, lastResult, lastShownRound, withLastResult } from './roster.ts';
import type { Game, Line, Round, Sheet, SideId } from './state.ts';
import { hashOfEntry, hashOfKey } from './text/hash.ts';
import { entryAliasesOf, isWordFor } from './text/key.ts';

function aliasHashes(text: string, spelling: Spelling): string[] {
  return entryAliasesOf(text, spelling).map(hashOfKey);
}

/** The key of a line whose text is hidden. It starts with `#`, which the key of a visible text never does. */
export function hiddenKeyOf(text: string, spelling: Spelling): string {
  return `#${hashOfEntry(text, spelling)}`;
}

export function isHiddenText({ hidden }: Game, text: string, spelling: Spelling): boolean {
  return text !== '' && hidden.includes(hashOfEntry(text, spelling));
}

/** Erases the text of hidden entries from the rounds that can be seen, so that no view can show it. */
export function conceal(game: Game, rulesOf: RulesOf): Game {
  if (game.hidden.length === 0) return game;
  return heldRounds(game)
    .filter(({ number }) => number <= lastShownRound(game))
    .reduce((each, { number }) => concealIn(each, number, rulesOf), game);
}

function concealIn(game: Game, round: number, rulesOf: RulesOf): Game {
  const spelling = rulesOf(game.settings.language);
  const isHidden = (text: string): boolean => isHiddenText(game, text, spelling);
  return withTexts(game, round, {
    sheet: (sheet) => ({
      ...sheet,
      unreadBox: null,
      memberForms: sheet.memberForms.map((form) => ({
        ...form,
        unreadBox: null,
        entries: form.entries.map((text) => (isHidden(text) ? '' : text)),
        clashes: form.clashes.filter(({ text }) => !isHidden(text)),
      })),
      entries: sheet.entries.map((text) => (isHidden(text) ? '' : text)),
    }),
    line: (line, _category, { letter }) => {
      const { text } = line;
      // A correction may come from a server's pack, and is then somebody's text too.
      const correctsToHidden = line.hint?.kind === 'near' && isHidden(line.hint.name);
      if (!isHidden(text)) return correctsToHidden ? { ...line, hint: undefined } : line;
      const erased = {
        fitsLetter: line.fitsByName ?? isWordFor(text, letter, spelling),
        aliases: aliasHashes(text, spelling),
      };
      return { key: hiddenKeyOf(text, spelling), text: '', writers: line.writers, hidden: true, erased };
    },
  });
}

/** Erases a side's entries in these categories of one round. Their lines stay, so that nobody's points change. */
export function eraseEntries(game: Game, number: number, seat: SideId, categories: readonly number[]): Game {
  return withTexts(game, number, {
    sheet: (sheet) => {
      if (sheet.seat !== seat) return sheet;
      const entries = sheet.entries.map((text, category) => (categories.includes(category) ? '' : text));
      const authors = sheet.authors.map((author, category) =>
        categories.includes(category) ? null : author,
      );
      // Teammates' forms hold copies of the sheet, as it was when each was opened.
      const memberForms = sheet.memberForms.map((form) => ({
        ...form,
        unreadBox: null,
        entries: form.entries.map((text, category) => (text === entries[category] ? text : '')),
      }));
      return { ...sheet, entries, authors, memberForms, unreadBox: null };
    },
    line: (line, category, round) => {
      if (!line.writers.includes(seat) || !categories.includes(category)) return line;
      const spellings = round.sheets.flatMap(
        (sheet) => (line.writers.includes(sheet.seat) && sheet.entries[category]) || [],
      );
      const [text] = spellings.sort();
      return text === undefined
        ? { key: `#seat${seat}`, text: '', writers: line.writers, hidden: true }
        : { ...line, text };
    },
  });
}

interface Rewrite {
  sheet(sheet: Sheet): Sheet;
  /** `round` has the rewritten sheets. */
  line(line: Line, category: number, round: Round): Line;
}

function withTexts(game: Game, number: number, rewrite: Rewrite): Game {
  const { stage } = game;
  const roundOf = (round: Round): Round => ({ ...round, sheets: round.sheets.map(rewrite.sheet) });
  const linesOf = (lines: Line[][], round: Round): Line[][] =>
    lines.map((ofCategory, category) => ofCategory.map((line) => rewrite.line(line, category, round)));
  const result = lastResult(game);
  if (result?.round.number === number) {
    const round = roundOf(result.round);
    return withLastResult(game, { ...result, round, lines: linesOf(result.lines, round) });
  }
  if ('judging' in stage) {
    const round = roundOf(stage.round);
    const judging = { ...stage.judging, lines: linesOf(stage.judging.lines, round) };
    return { ...game, stage: { ...stage, round, judging } };
  }
  return 'round' in stage ? { ...game, stage: { ...stage, round: roundOf(stage.round) } } : game;
}
