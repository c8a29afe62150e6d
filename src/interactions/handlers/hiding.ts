import { z } from 'zod';
import { type Hideable, hidingScreen } from '../../discord/views/hiding.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import { requireInitiatorOrModerator } from '../../game/guards.ts';
import { refuse } from '../../game/refusal.ts';
import { lastShownRound } from '../../game/roster.ts';
import type { Game } from '../../game/state.ts';
import { keyOf } from '../../game/text/key.ts';
import { readRecord } from '../../store/entries.ts';
import { type Answer, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import type { Target } from './target.ts';

const hashes = z.array(z.string().regex(/^[0-9a-z]{1,7}$/));

export async function hideMenu(visit: Visit, target: Target & { page?: number }): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  requireInitiatorOrModerator(game, actor);
  return show(hidingScreen(game, await hideable(visit, game, target.round), target.page));
}

export async function hide(visit: Visit, intent: IntentOf<'hide'>, chosen: string[]): Promise<Answer> {
  const chosenHashes = hashes.safeParse(chosen).data ?? refuse({ code: 'outdated' });
  const { game } = await visit.act(intent.game, { type: 'hide', hashes: chosenHashes });
  // The round may have been dropped since the menu was drawn.
  const round = Math.min(intent.round, lastShownRound(game));
  return show(hidingScreen(game, await hideable(visit, game, round), intent.page, true));
}

async function hideable(visit: Visit, game: Game, wanted: number | undefined): Promise<Hideable> {
  const lastRound = lastShownRound(game);
  if (lastRound === 0) refuse({ code: 'nothingToHide' });
  const round = wanted ?? lastRound;
  const { stage } = game;
  if ('judging' in stage && stage.round.number === round) {
    const lines = stage.judging.lines.flatMap((ofCategory, category) =>
      ofCategory.filter(({ writers }) => writers.length > 0).map(({ text }) => ({ category, text })),
    );
    // What has no letter, such as a row of emoji, makes no line, but shows on its sheet.
    const keyless = stage.round.sheets
      .flatMap((sheet) => sheet.entries.map((text, category) => ({ category, text })))
      .filter(({ text }) => keyOf(text) === '');
    const entries = [...lines, ...keyless];
    return { round, lastRound, entries };
  }
  const record =
    Number.isInteger(round) && round <= lastRound
      ? await readRecord(visit.app.db, game.id, round)
      : undefined;
  return { round, lastRound, entries: (record ?? refuse({ code: 'outdated' })).entries };
}
