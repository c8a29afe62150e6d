import type { Decision } from '../../../src/game/decide.ts';
import { hashOfLine } from '../../../src/game/judging/precedents.ts';
import { lastResult } from '../../../src/game/roster.ts';
import type { Game, Line, Precedent } from '../../../src/game/state.ts';

/** Stands in for the store: keeps the lessons that the rules draw, and hands them to later rounds. */
export class Shelf {
  readonly #rows = new Map<string, { topic: string; hashes: string[]; yes: boolean }>();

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
      const all = lines.map(hashOfLine);
      const fresh = all.slice(linesIn(before)[category]?.length ?? 0);
      return [...this.#rows.values()].flatMap(({ topic, hashes, yes }): Precedent[] =>
        topic === topicOf(before, category, stage.round.letter) &&
        hashes.every((hash) => all.includes(hash)) &&
        hashes.some((hash) => fresh.includes(hash))
          ? [{ category, hash: hashes[0], other: hashes[1] ?? null, yes }]
          : [],
      );
    });
    const round = { ...stage.round, precedents: [...stage.round.precedents, ...recalled] };
    return recalled.length === 0 ? plain : step({ ...before, stage: { ...stage, round } });
  }

  #learn(before: Game, game: Game) {
    for (const hash of game.hidden.slice(before.hidden.length))
      for (const [id, { hashes }] of this.#rows) if (hashes.includes(hash)) this.#rows.delete(id);
    const result = lastResult(game);
    if (!result || result.lessons === lastResult(before)?.lessons) return;
    for (const { question, yes } of result.lessons) {
      const { category, line, other } = question;
      const ids = other === null ? [line] : [line, other];
      const hashes = ids.map((id) => hashOfLine(result.lines[category][id])).sort();
      const topic = topicOf(game, category, result.round.letter);
      if (yes === null) this.#rows.delete(topic + hashes);
      else this.#rows.set(topic + hashes, { topic, hashes, yes });
    }
  }
}

export function linesIn(game: Game): Line[][] {
  return 'judging' in game.stage ? game.stage.judging.lines : (lastResult(game)?.lines ?? []);
}

function topicOf({ settings }: Game, category: number, letter: string) {
  return `${settings.language} ${settings.categories[category]} ${letter} `;
}
