import { type Finding, type Lists, lookUp } from '../../game/judging/hints.ts';
import type { Game } from '../../game/state.ts';
import { rulesOf } from '../../locales/index.ts';
import type { Clock } from '../clock.ts';

const ENTRIES_AT_ONCE = 200;

/**
 * Looking the entries up is the largest part of closing a day. Once the close is due, it is done beforehand and in
 * slices, so that other games get their turn in between.
 */
export async function withFindings(clock: Clock, game: Game, lists: Lists): Promise<Lists> {
  const { daily, stage, settings } = game;
  if (!daily || stage.phase !== 'writing' || clock.now() < daily.closesAt) return lists;
  const { letter, sheets } = stage.round;
  const ready = [...lists];
  for (const [category, list] of lists.entries()) {
    if (!list) continue;
    const findings = new Map<string, Finding>();
    for (const text of new Set(sheets.flatMap(({ entries }) => entries[category] || []))) {
      findings.set(text, lookUp(text, list, letter, rulesOf(settings.language)));
      if (findings.size % ENTRIES_AT_ONCE === 0) await clock.letOthersRun();
    }
    ready[category] = { ...list, findings };
  }
  return ready;
}
