import type { Decision } from '../../../src/game/decide.ts';
import { printOfLine } from '../../../src/game/judging/precedents.ts';
import { lastResult } from '../../../src/game/roster.ts';
import type { Game, Line, Precedent } from '../../../src/game/state.ts';

/** Stands in for the store: keeps the lessons that the rules draw, and hands them to later rounds. */
export class Shelf {
  readonly #rows = new Map<string, { topic: string; prints: string[]; yes: boolean }>();

  run(before: Game, step: (game: Game) => Decision) {
    const decision = this.#advised(before, step);
    this.#learn(before, decision.game);
    return decision;
  }

  #advised(before: Game, step: (game: Game) => Decision) {
    const plain = step(before);
    const { stage } = before;
    if (!('round' in stage) || this.#rows.size === 0) return plain;
    const recalled = linesIn(plain.game).flatMap((lines, category) => {
      const all = lines.map(printOfLine);
      const fresh = all.slice(linesIn(before)[category]?.length ?? 0);
      return [...this.#rows.values()].flatMap(({ topic, prints, yes }): Precedent[] =>
        topic === topicOf(before, category, stage.round.letter) &&
        prints.every((print) => all.includes(print)) &&
        prints.some((print) => fresh.includes(print))
          ? [{ category, print: prints[0], other: prints[1] ?? null, yes }]
          : [],
      );
    });
    const round = { ...stage.round, precedents: [...stage.round.precedents, ...recalled] };
    return recalled.length === 0 ? plain : step({ ...before, stage: { ...stage, round } });
  }

  #learn(before: Game, game: Game) {
    for (const print of game.hidden.slice(before.hidden.length))
      for (const [id, { prints }] of this.#rows) if (prints.includes(print)) this.#rows.delete(id);
    const result = lastResult(game);
    if (!result || result.lessons === lastResult(before)?.lessons) return;
    for (const { question, yes } of result.lessons) {
      const { category, line, other } = question;
      const ids = other === null ? [line] : [line, other];
      const prints = ids.map((id) => printOfLine(result.lines[category][id])).sort();
      const topic = topicOf(game, category, result.round.letter);
      if (yes === null) this.#rows.delete(topic + prints);
      else this.#rows.set(topic + prints, { topic, prints, yes });
    }
  }
}

export function linesIn(game: Game): Line[][] {
  return 'judging' in game.stage ? game.stage.judging.lines : (lastResult(game)?.lines ?? []);
}

function topicOf({ settings }: Game, category: number, letter: string) {
  return `${settings.language} ${settings.categories[category]} ${letter} `;
}
