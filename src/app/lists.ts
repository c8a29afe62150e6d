import type { Lists } from '../game/judging/hints.ts';
import type { Game } from '../game/state.ts';
import { listsFor } from './answers/index.ts';
import type { App } from './app.ts';

/** The known answers for a game's categories. They only advise, so a game goes on if they cannot be read. */
export function listsOf({ log }: Pick<App, 'log'>, { settings }: Game): Promise<Lists> {
  return listsFor(settings.language, settings.categories).catch((err: unknown) => {
    log.error({ err }, 'could not read the lists of known answers');
    return [];
  });
}
