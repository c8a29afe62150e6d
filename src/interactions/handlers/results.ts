import { actorOf } from '../../app/access.ts';
import { historyOf, leaderboardOf, pastGameOf, statsOf } from '../../app/results.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import { gameCsv } from '../../discord/views/results/csv.ts';
import { leaderboardScreen, statsScreen } from '../../discord/views/results/figures.ts';
import { historyScreen, pastGameScreen } from '../../discord/views/results/history.ts';
import { screen } from '../../discord/views/screen.ts';
import { refuse } from '../../game/refusal.ts';
import type { Period } from '../../game/results.ts';
import type { Game, Person } from '../../game/state.ts';
import { parseGameId } from '../../game/text/game-id.ts';
import { wordsIn } from '../../locales/index.ts';
import { readEntries, readRecord } from '../../store/entries.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import { allSheets } from './records.ts';

export async function stats({ app, origin }: Visit, { userId, name }: Person): Promise<Answer> {
  return show(statsScreen(origin.language, name, await statsOf(app, origin.caller, userId)));
}

export async function leaderboard(
  { app, origin: { caller, language } }: Visit,
  { period, page }: { period: Period; page?: number },
): Promise<Answer> {
  return show(leaderboardScreen(language, caller.userId, await leaderboardOf(app, caller, period, page)));
}

export async function history({ app, origin: { caller, language } }: Visit, page?: number): Promise<Answer> {
  return show(historyScreen(language, caller.userId, await historyOf(app, caller, page)));
}

export async function pastGame(
  visit: Visit,
  { page }: IntentOf<'pastGame'>,
  chosen: string[],
): Promise<Answer> {
  const game = await lookBack(visit, parseGameId(chosen[0] ?? '') ?? refuse({ code: 'outdated' }));
  const record = (await readRecord(visit.app.db, game.id, game.scoredRounds)) ?? refuse({ code: 'outdated' });
  return show(pastGameScreen(game, actorOf(game, visit.origin.caller), record, page));
}

export async function pastRound(
  visit: Visit,
  intent: IntentOf<'pastRound'>,
  chosen: string[],
): Promise<Answer> {
  const game = await lookBack(visit, intent.game);
  const round = Number(chosen[0]);
  if (!Number.isInteger(round) || round < 1 || round > game.scoredRounds) refuse({ code: 'outdated' });
  const answer = await allSheets(visit, { do: 'sheets', game: game.id, round });
  // Sheets have no way back, so the game's screen stays.
  return answer.kind === 'show' ? aside(answer.screen) : answer;
}

export async function exportGame(visit: Visit, intent: IntentOf<'export'>): Promise<Answer> {
  const game = await lookBack(visit, intent.game);
  const words = wordsIn(visit.origin.language).result;
  if (!visit.origin.botMayAttach) return aside(screen('urgent', [words.noFiles]));
  return aside(screen('neutral', [words.file, gameCsv(game, await readEntries(visit.app.db, game.id))]));
}

/** A game of the caller's history, to be shown in their own language. */
async function lookBack({ app, origin: { caller, language } }: Visit, id: string): Promise<Game> {
  const game = await pastGameOf(app, caller, id);
  return { ...game, settings: { ...game.settings, language } };
}
