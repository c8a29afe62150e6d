// Plays one day by the real rules: the close, and the next day's ratings.
import { closed, newDay } from '../../src/game/daily/course.ts';
import { dayOf } from '../../src/game/daily/day.ts';
import { decisionOn, linesFor } from '../../src/game/daily/rating.ts';
import { entriesBySeat } from '../../src/game/daily/standings.ts';
import { decide } from '../../src/game/decide.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import { lineOf } from '../../src/game/judging/verdict.ts';
import { sumOf } from '../../src/game/record.ts';
import { lastResult } from '../../src/game/roster.ts';
import { newMember } from '../../src/game/seating.ts';
import type { Settings } from '../../src/game/settings.ts';
import { blankSheet } from '../../src/game/sheet.ts';
import { type RoundResult, sideId } from '../../src/game/state.ts';
import { rulesOf } from '../../src/locales/index.ts';
import type { Random } from '../../test/simulation/random.ts';
import type { Entry } from './players.ts';

export interface Raters {
  /** The share of the players who come back and rate their five entries. No moderator rates. */
  share: number;
  /** The share of votes on an invented word that accept it. */
  fooled: number;
}

/** How raters answer on a right word, and how often they do not know about an invented one. */
const ON_RIGHT = { valid: 0.6, invalid: 0.1 };
const UNSURE_OF_INVENTED = 0.25;

interface Day {
  settings: Settings;
  letter: string;
  lists: Lists;
  sheets: Entry[][];
}

/** What an entry that the raters reject would cost, under a rule that the game does not have. */
export const PENALTY = 5;

export interface Points {
  final: number;
  /** At the close, if unconfirmed entries earned full points. */
  unguarded: number;
  penalised: number;
}

export function playDay({ settings, letter, lists, sheets }: Day, raters: Raters, random: Random): Points[] {
  const moment = { now: 0, rulesOf, advice: { lists, precedents: [] } };
  const plan = { date: '2027-01-01', closesAt: 1, previousId: null };
  const open = newDay({ id: 'BENCH0', scope: 'bench' }, plan, settings, letter, moment);
  if (open.stage.phase !== 'writing') throw new Error('A new day is open');
  const members = sheets.map((_, seat) => newMember(seat, { userId: `${seat}`, name: '', hosts: false }));
  const written = sheets.map((entries, seat) => ({
    ...blankSheet(sideId.parse(seat), entries.length),
    entries: entries.map(({ text }) => text),
  }));
  const stage = { ...open.stage, round: { ...open.stage.round, sheets: written } };
  let game = closed({ ...open, members, stage }, moment);
  const first = lastResult(game);

  for (const member of random.some(members, raters.share)) {
    const result = lastResult(game);
    for (const ref of result ? linesFor(dayOf(game), result, member) : []) {
      const [writer = 0] = result?.lines[ref.category]?.[ref.line]?.writers ?? [];
      const { valid, invalid } = sheets[writer]?.[ref.category]?.isInvented
        ? { valid: raters.fooled, invalid: 1 - raters.fooled - UNSURE_OF_INVENTED }
        : ON_RIGHT;
      const lot = random.next();
      const vote = { ...ref, valid: lot < valid + invalid ? lot < valid : null, hasPlayedNext: true };
      const actor = { userId: `${member.seat}`, name: '', moderator: false };
      const { refusal, game: rated } = decide(game, { type: 'rateDay', ...vote }, { ...moment, actor });
      if (refusal) throw new Error(`A vote was refused: ${refusal.code}`);
      game = rated;
    }
  }
  const [last, unguarded] = [lastResult(game), first && { ...first, unlisted: undefined }];
  return members.map(({ side }) => {
    const pointsIn = (result: RoundResult | undefined): number =>
      sumOf((result && entriesBySeat(result).get(side)) ?? []);
    const rejected = (last?.lines ?? []).filter(
      (lines, category) => decisionOn(dayOf(game), { category, line: lineOf(lines, side) }) === false,
    );
    const final = pointsIn(last);
    return { final, unguarded: pointsIn(unguarded), penalised: final - PENALTY * rejected.length };
  });
}
