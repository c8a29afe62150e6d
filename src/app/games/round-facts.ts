import type { GameEvent } from '../../game/events.ts';
import type { PackWithAnswers } from '../../game/packs.ts';
import type { ScoredEntry } from '../../game/record.ts';
import { liveRound } from '../../game/roster.ts';
import type { Game, Precedent } from '../../game/state.ts';
import { readEntries } from '../../store/entries.ts';
import { precedentsOn, type Topic } from '../../store/precedent-topic.ts';
import { furtherArticlesOf } from '../answers/pack-lists.ts';
import type { App } from '../app.ts';
import { packOf } from '../lists.ts';
import { precedentsAmong } from '../precedents.ts';

/** What a round needs from other tables. It is read when the letter is drawn, so that no later action waits for it. */
export interface RoundFacts {
  /** How many letters had been drawn when these facts were read. Once another is drawn, they are out of date. */
  lettersDrawn: number;
  precedents: Precedent[];
  /** The server's pack with its answers. A change to it applies from the next letter on. */
  pack: PackWithAnswers | undefined;
  /** Those of another language that the pack's answers use. */
  articles: string[] | undefined;
  topic: Topic & { digest: string };
  /**
   * The entries of the earlier rounds. They are read only in the last round, whose scoring writes the game's
   * results.
   */
  earlierEntries: ScoredEntry[] | undefined;
}

/** Returns `known` if it is about the round under way, and nothing between rounds. */
export async function roundFactsOf(
  { db }: Pick<App, 'db'>,
  game: Game,
  known?: RoundFacts,
): Promise<RoundFacts | undefined> {
  const round = liveRound(game);
  const lettersDrawn = game.usedLetters.length;
  if (!round) return undefined;
  if (known?.lettersDrawn === lettersDrawn) return known;
  const topic = { scope: game.scope, language: game.settings.language, letter: round.letter };
  const needsEntries = round.number >= game.settings.rounds;
  const [{ rows, digest }, earlierEntries, pack] = await Promise.all([
    precedentsOn(db, topic),
    needsEntries ? readEntries(db, game.id) : undefined,
    packOf({ db }, game),
  ]);
  return {
    lettersDrawn,
    precedents: precedentsAmong(rows, game),
    pack,
    articles: pack && furtherArticlesOf(game.settings.language, pack),
    topic: { ...topic, digest },
    earlierEntries,
  };
}

/** In own time, a round is scored as the next begins and corrected during it, which outdates the entries read so far. */
export function withoutEarlierEntries(
  facts: RoundFacts | undefined,
  events: readonly GameEvent[],
): RoundFacts | undefined {
  return facts && events.some((event) => 'result' in event) ? { ...facts, earlierEntries: undefined } : facts;
}
