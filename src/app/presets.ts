import type { Language } from '../game/language.ts';
import { LIMITS } from '../game/limits.ts';
import {
  builtInChoice,
  builtInPacks,
  choiceOf,
  findPackId,
  type OwnPack,
  type PackWithAnswers,
  SURPRISE,
  surprise,
} from '../game/packs.ts';
import { Refused, refuse } from '../game/refusal.ts';
import type { Options, Settings } from '../game/settings.ts';
import { categoriesFrom } from '../game/settings.ts';
import { cleanText, clip } from '../game/text/clean.ts';
import { hashOfText } from '../game/text/hash.ts';
import { keyOf } from '../game/text/key.ts';
import { cleanAnswers, readAnswers } from '../game/text/pack-answers.ts';
import type { GameView } from '../game/view/game-view.ts';
import { requireOffered } from '../game/view/game-view.ts';
import { LANGUAGES, rulesOf, wordsIn } from '../locales/index.ts';
import {
  deletePack,
  readDefaults,
  readPacks,
  readPacksWithAnswers,
  saveDefaults,
  savePack,
} from '../store/presets.ts';
import { lockServer } from '../store/servers.ts';
import { moderatedScopeOf } from './access.ts';
import type { App, Caller } from './app.ts';

/** The options for a pack that was chosen or typed. A server's own pack wins over a built-in one of the same name. */
export async function packOptions(
  app: App,
  scope: string,
  chosen: string,
  language: Language,
): Promise<Pick<Options, 'pack' | 'packHash'>> {
  const rules = rulesOf(language);
  if (chosen === builtInChoice(SURPRISE)) return { pack: surprise(rules, app.random) };
  const builtIn = builtInPacks(rules);
  const picked = builtIn.find(({ id }) => builtInChoice(id) === chosen);
  if (picked) return { pack: picked.categories };
  const key = keyOf(chosen);
  const own = (await readPacks(app.db, scope)).find(
    (pack) => choiceOf(pack) === chosen || keyOf(pack.name) === key,
  );
  if (own) return { pack: own.categories, packHash: own.hash };
  if (rules.typed.surprise.some((word) => key.startsWith(keyOf(word))))
    return { pack: surprise(rules, app.random) };
  const typedId = findPackId(chosen, [rules, ...LANGUAGES.map(rulesOf)]);
  const typed = builtIn.find(({ id }) => id === typedId) ?? refuse({ code: 'unknownPack', name: chosen });
  return { pack: typed.categories };
}

/** What to call a pack that was chosen or typed. Undefined if it is gone. */
export async function packNameOf(
  app: App,
  scope: string,
  chosen: string,
  language: Language,
): Promise<string | undefined> {
  try {
    const { packHash } = await packOptions(app, scope, chosen, language);
    if (packHash !== undefined)
      return (await readPacks(app.db, scope)).find(({ hash }) => hash === packHash)?.name;
    const typedId = findPackId(chosen, LANGUAGES.map(rulesOf));
    const builtIn = builtInPacks(rulesOf(language));
    const pack = builtIn.find(({ id }) => builtInChoice(id) === chosen || id === typedId);
    return pack?.name ?? wordsIn(language).settings.surprise;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** Saves a server's pack. If one of that name exists and may not be replaced, it saves nothing, and that one is in the way. */
export async function addPack(
  app: App,
  caller: Caller,
  typed: { name?: string; categories?: string; answers?: string },
  { mayReplace, language }: { mayReplace(hash: string): boolean; language: Language },
): Promise<{ hash: string; inTheWay?: PackWithAnswers }> {
  const scope = moderatedScopeOf(caller);
  const name = clip(cleanText(typed.name ?? ''), 2 * LIMITS.packNameLength);
  if (keyOf(name) === '') refuse({ code: 'packNameMissing' });
  const categories = categoriesFrom(typed.categories ?? '', rulesOf(language));
  const answers = cleanAnswers(typed.answers ?? '');
  const { refusal } = readAnswers(answers, categories);
  if (refusal) refuse(refusal);
  const pack = { hash: hashOfText(name), name, categories, answers };
  return app.db.transaction(async (tx) => {
    await lockServer(tx, scope, caller.scopeEndsWithGames);
    const saved = await readPacksWithAnswers(tx, scope);
    const namesake = saved.find(({ hash }) => hash === pack.hash);
    if (namesake && !mayReplace(namesake.hash)) return { hash: pack.hash, inTheWay: namesake };
    if (!namesake && saved.length >= LIMITS.packsPerServer) refuse({ code: 'tooManyPacks' });
    await savePack(tx, scope, pack);
    return { hash: pack.hash };
  });
}

/** Only moderators may read a pack's answers. */
export async function packToEdit(app: App, caller: Caller, hash = ''): Promise<PackWithAnswers | undefined> {
  return (await readPacksWithAnswers(app.db, moderatedScopeOf(caller), hash))[0];
}

/** Returns the pack that was deleted, if it was still there. */
export async function removePack(
  app: App,
  caller: Caller,
  hash: string | undefined,
): Promise<PackWithAnswers | undefined> {
  const pack = await packToEdit(app, caller, hash);
  if (pack) await deletePack(app.db, moderatedScopeOf(caller), pack.hash);
  return pack;
}

/** Anyone on a server may play with its packs. */
export async function packsOf(app: App, caller: Caller): Promise<OwnPack[]> {
  return readPacks(app.db, caller.scope);
}

export async function presetsOf(
  app: App,
  caller: Caller,
): Promise<{ packs: PackWithAnswers[]; defaults: Settings | undefined }> {
  const scope = moderatedScopeOf(caller);
  const [packs, defaults] = await Promise.all([
    readPacksWithAnswers(app.db, scope),
    readDefaults(app.db, scope),
  ]);
  return { packs, defaults };
}

/** Makes a game's settings those that the server's new games begin with. */
export async function adoptDefaults(app: App, game: GameView): Promise<void> {
  requireOffered(game, 'saveDefaults');
  await saveDefaults(app.db, game.scope, game.settings);
}

export function resetDefaults(app: App, caller: Caller): Promise<void> {
  return saveDefaults(app.db, moderatedScopeOf(caller), null);
}
