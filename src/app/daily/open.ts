import { type DayPlan, newDay } from '../../game/daily/course.ts';
import type { Language } from '../../game/language.ts';
import { DAILY } from '../../game/limits.ts';
import { Refused } from '../../game/refusal.ts';
import { defaultSettings, type Settings } from '../../game/settings.ts';
import type { Game } from '../../game/state.ts';
import { makeGameId } from '../../game/text/game-id.ts';
import { rulesOf } from '../../locales/index.ts';
import { recentLetters } from '../../store/daily-games.ts';
import type { App } from '../app.ts';
import { listsOf, packOf } from '../lists.ts';
import { packOptions } from '../presets.ts';
import { mixOfPack, usualMix } from './mix.ts';

interface Order extends DayPlan {
  scope: string;
  language: Language;
  /** As `packOptions` takes it. */
  pack?: string | undefined;
}

/** Draws a day, which `insertDay` then stores. It reads lists and tables, so it belongs outside a transaction. */
export async function prepareDay(app: App, order: Order): Promise<Game> {
  const { scope, language } = order;
  const usual = defaultSettings(language, rulesOf);
  const recent = await recentLetters(app.db, scope, DAILY.daysWithoutRepeat);
  const letters = usual.letters.filter((letter) => !recent.includes(letter));
  const ofPack = await settingsOfPack(app, order, usual);
  const lists =
    ofPack &&
    (await listsOf(
      app,
      { settings: ofPack, categoriesByRound: [] },
      await packOf(app, { scope, settings: ofPack }),
    ));
  const { letter, categories } = await (ofPack && lists
    ? mixOfPack(ofPack.categories, lists, letters, app.random)
    : usualMix(language, letters, app.random));
  const moment = { now: app.clock.now(), rulesOf };
  return newDay(
    { id: makeGameId(app.random), scope },
    order,
    { ...(ofPack ?? usual), categories },
    letter,
    moment,
  );
}

/** A pack that has been deleted must not stop the daily round, so the day then gets the usual mix. */
async function settingsOfPack(app: App, order: Order, usual: Settings): Promise<Settings | undefined> {
  if (order.pack === undefined) return undefined;
  try {
    const { pack, packHash } = await packOptions(app, order.scope, order.pack, order.language);
    return pack && { ...usual, categories: pack, ...(packHash !== undefined && { packHash }) };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
