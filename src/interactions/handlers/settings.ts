import { z } from 'zod';
import { packCategories } from '../../app/presets.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import { readDraft } from '../../discord/views/settings/draft.ts';
import { settingsAsTyped, settingsForm } from '../../discord/views/settings/forms.ts';
import { settingsScreen } from '../../discord/views/settings/screen.ts';
import { LANGUAGES } from '../../game/language.ts';
import { builtInChoice } from '../../game/packs/packs.ts';
import { refuse } from '../../game/refusal.ts';
import { requireConfigurable } from '../../game/rules/configure.ts';
import { FORMS, type Options, SCORINGS } from '../../game/settings.ts';
import type { Game } from '../../game/state.ts';
import { parseCount, parseSeconds } from '../../game/text/amount.ts';
import { makeGameId } from '../../game/text/game-id.ts';
import { wordsIn } from '../../locales/index.ts';
import { readPacks, saveDefaults as storeDefaults } from '../../store/presets.ts';
import { type Answer, show } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';
import { keepingDraft } from './draft.ts';
import { lackingLetters } from './lacking.ts';
import type { Target } from './target.ts';
import { voidedMails } from './voided-mails.ts';

const whole = z
  .string()
  .regex(/^\d{1,4}$/)
  .transform(Number);

const chosenOption = z
  .object({
    rounds: whole,
    timeout: whole.transform((seconds) => seconds || null),
    grace: whole,
    scoring: z.enum(SCORINGS),
    language: z.enum(LANGUAGES),
    form: z.enum(FORMS),
    host: z.stringbool(),
    private: z.stringbool(),
  })
  .partial();

export async function settings(visit: Visit, intent: IntentOf<'settings'>): Promise<Answer> {
  return showSettings(visit, await configurable(visit, intent), intent.page);
}

export async function set(visit: Visit, intent: IntentOf<'set'>, [value = '']: string[]): Promise<Answer> {
  const { option, page } = intent;
  if (option !== 'pack' && option !== 'ownPack') {
    const options = chosenOption.safeParse({ [option]: value }).data ?? refuse({ code: 'outdated' });
    return configure(visit, intent, options, page);
  }
  const { game } = await configurable(visit, intent);
  const chosen = option === 'pack' ? builtInChoice(value) : value;
  return configure(visit, intent, {
    pack: await packCategories(visit.app, game.guildId, chosen, game.settings.language),
  });
}

export async function typeSettings(visit: Visit, target: Target): Promise<Answer> {
  const { game } = await configurable(visit, target);
  return { kind: 'form', form: settingsForm(game, visit.origin.caller.serial) };
}

export async function retypeSettings(visit: Visit, target: Target): Promise<Answer> {
  const { game } = await configurable(visit, target);
  return {
    kind: 'form',
    form: settingsForm(game, visit.origin.caller.serial, readDraft(visit.pressedTexts)),
  };
}

export async function typedSettings(visit: Visit, target: Target): Promise<Answer> {
  const { game } = await configurable(visit, target);
  return keepingDraft(visit, { do: 'retypeSettings', game: game.id }, () =>
    configure(visit, target, typedOptions(game, visit.fields)),
  );
}

function typedOptions(game: Game, fields: ReadonlyMap<string, string>): Options {
  const before = settingsAsTyped(game);
  // Only what was changed counts, so that fewer letters may bring fewer rounds with them.
  const changed = <Value>(
    id: keyof typeof before,
    parse: (typed: string) => Value | undefined,
  ): Value | undefined => {
    const typed = fields.get(id);
    if (typed === undefined || typed === before[id]) return undefined;
    const value = parse(typed);
    return value === undefined ? refuse({ code: 'notAnAmount', option: id, typed }) : value;
  };
  const grace = changed('grace', parseSeconds);
  return {
    categories: changed('categories', String),
    letters: changed('letters', String),
    rounds: changed('rounds', parseCount),
    timeout: changed('timeout', parseSeconds),
    grace: grace === null ? 0 : grace,
  };
}

export async function saveDefaults(visit: Visit, target: Target): Promise<Answer> {
  const seen = await configurable(visit, target);
  const { game, actor } = seen;
  if (!actor.moderator) refuse({ code: 'moderatorOnly' });
  await storeDefaults(visit.app.db, game.guildId, game.settings);
  return showSettings(visit, seen, 1, wordsIn(game.settings.language).settings.defaultsSaved);
}

async function configurable(visit: Visit, target: Target): Promise<Seen> {
  const seen = await visit.look(target.game);
  requireConfigurable(seen.game, seen.actor);
  return seen;
}

async function configure(visit: Visit, target: Target, options: Options, page?: number): Promise<Answer> {
  const seen = await visit.act(target.game, {
    type: 'configure',
    options,
    spareId: makeGameId(visit.app.random),
  });
  const notice =
    options.letters === undefined
      ? await voidedMails(visit.app, seen.before, seen.game)
      : await lackingLetters(visit.app, seen.game);
  return showSettings(visit, seen, page, notice);
}

async function showSettings(
  visit: Visit,
  { game, actor }: Seen,
  page?: number,
  notice?: string,
): Promise<Answer> {
  return show(
    settingsScreen(game, actor, { ownPacks: await readPacks(visit.app.db, game.guildId), page, notice }),
  );
}
