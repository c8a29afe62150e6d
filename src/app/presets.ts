import type { Language } from '../game/language.ts';
import { LIMITS } from '../game/limits.ts';
import { categoriesOf, choiceOf, findPack, SURPRISE, surprise } from '../game/packs/packs.ts';
import { refuse } from '../game/refusal.ts';
import { categoriesFrom } from '../game/settings.ts';
import { cleanText, clip } from '../game/text/clean.ts';
import { keyOf } from '../game/text/key.ts';
import { printOfText } from '../game/text/print.ts';
import { readPacks, savePack } from '../store/presets.ts';
import { lockServer } from '../store/servers.ts';
import type { App } from './app.ts';

/** The categories of a pack that was chosen or typed. A server's own goes before one of ours of the same name. */
export async function packCategories(
  app: App,
  guildId: string,
  chosen: string,
  language: Language,
): Promise<string[]> {
  const key = keyOf(chosen);
  const builtIn = findPack(chosen);
  if (builtIn?.id === chosen) return categoriesOf(builtIn, language);
  const own = (await readPacks(app.db, guildId)).find(
    (pack) => choiceOf(pack) === chosen || keyOf(pack.name) === key,
  );
  if (own) return own.categories;
  if (key.startsWith(SURPRISE) || key.startsWith('ueberrasch')) return surprise(language, app.random);
  return builtIn ? categoriesOf(builtIn, language) : refuse({ code: 'unknownPack', name: chosen });
}

export async function addPack(
  app: App,
  guildId: string,
  typedName: string,
  typedCategories: string,
): Promise<void> {
  const name = clip(cleanText(typedName), 2 * LIMITS.packNameLength);
  if (keyOf(name) === '') refuse({ code: 'packNameMissing' });
  const pack = { print: printOfText(name), name, categories: categoriesFrom(typedCategories) };
  await app.db.transaction(async (tx) => {
    await lockServer(tx, guildId);
    const others = (await readPacks(tx, guildId)).filter(({ print }) => print !== pack.print);
    if (others.length >= LIMITS.packsPerServer) refuse({ code: 'tooManyPacks' });
    await savePack(tx, guildId, pack);
  });
}
