import { mailsOf } from '../../app/invitations.ts';
import { lettersWithoutAnswer } from '../../app/lists.ts';
import { adoptDefaults, packOptions, packsOf } from '../../app/presets.ts';
import { type Answer, openForm, redraw, showPanel } from '../../discord/delivery/answers/answer.ts';
import { chosenOption } from '../../discord/intents/fields.ts';
import { lines } from '../../discord/views/screen.ts';
import { readDraft } from '../../discord/views/settings/draft.ts';
import { settingsAsTyped, settingsForm } from '../../discord/views/settings/forms.ts';
import { readingNotes } from '../../discord/views/settings/reading.ts';
import { settingsScreen } from '../../discord/views/settings/screen.ts';
import { hardLettersWarning, voidedMailsWarning } from '../../discord/views/settings/warnings.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { builtInChoice } from '../../game/packs.ts';
import { refuse } from '../../game/refusal.ts';
import type { Options } from '../../game/settings.ts';
import { parseCount, parseSeconds } from '../../game/text/amount.ts';
import { cleanLines } from '../../game/text/clean.ts';
import { makeGameId } from '../../game/text/game-id.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { requireOffered } from '../../game/view/game-view.ts';
import { OPTIONS_OF_WAY, WAYS } from '../../game/ways.ts';
import { rulesOf, wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { keepingDraft } from './draft.ts';

export const settingsHandlers = {
  settings: async (context, fields) =>
    showSettings(context, await configurableGame(context, fields.game), fields.page),

  set: async (context, fields) => {
    const { option } = fields;
    const value = context.input.chosen.join();
    if (option !== 'pack' && option !== 'ownPack') {
      const options = chosenOption.safeParse({ [option]: value }).data ?? refuse({ code: 'outdated' });
      return configure(context, fields.game, options, fields.page);
    }
    const { id, scope, settings } = await configurableGame(context, fields.game);
    const chosen = option === 'pack' ? builtInChoice(value) : value;
    return configure(context, id, await packOptions(context.app, scope, chosen, settings.language));
  },

  way: async (context, { game }) => {
    const way = WAYS.find((each) => each === context.input.chosen[0]) ?? refuse({ code: 'outdated' });
    return configure(context, game, OPTIONS_OF_WAY[way]);
  },

  pace: async (context, { game, pace }) => {
    const spareId = makeGameId(context.app.random);
    return redraw(noticeScreen(await context.act(game, { type: 'configure', options: { pace }, spareId })));
  },

  typeSettings: async (context, { game }) =>
    openForm(settingsForm(await configurableGame(context, game), context.caller.requestNumber)),

  retypeSettings: async (context, { game }) =>
    openForm(
      settingsForm(
        await configurableGame(context, game),
        context.caller.requestNumber,
        readDraft(context.input.pressedTexts),
      ),
    ),

  typedSettings: async (context, { game: id }) => {
    const game = await configurableGame(context, id);
    return keepingDraft(context, { do: 'retypeSettings', game: id }, () =>
      configure(context, id, typedOptions(game, context.input.fields)),
    );
  },

  saveDefaults: async (context, { game: id }) => {
    const game = await context.look(id);
    await adoptDefaults(context.app, game);
    return showSettings(context, game, 1, wordsIn(game.settings.language).settings.defaultsSaved);
  },
} satisfies Partial<Handlers>;

function typedOptions(game: GameView, fields: ReadonlyMap<string, string>): Options {
  const before = settingsAsTyped(game);
  // Unchanged fields are left out, so that choosing fewer letters can lower the number of rounds by itself.
  const changed = <Value>(
    id: keyof typeof before,
    parse: (typed: string) => Value | undefined,
  ): Value | undefined => {
    const typed = fields.get(id);
    if (typed === undefined || cleanLines(typed) === before[id]) return undefined;
    const value = parse(typed);
    return value === undefined ? refuse({ code: 'notAnAmount', option: id, typed }) : value;
  };
  const seconds = (typed: string): number | null | undefined =>
    parseSeconds(typed, rulesOf(game.settings.language).typed);
  return {
    categories: changed('categories', String),
    letters: changed('letters', String),
    rounds: changed('rounds', parseCount),
    timeout: changed('timeout', seconds),
    // An empty field unsets the grace, whereas a word for "none" means no grace at all.
    grace: changed('grace', (typed) => {
      if (cleanLines(typed) === '') return null;
      const amount = seconds(typed);
      return amount === null ? 0 : amount;
    }),
  };
}

async function configurableGame(context: InteractionContext, id: string): Promise<GameView> {
  const game = await context.look(id);
  requireOffered(game, 'configure');
  return game;
}

async function configure(
  context: InteractionContext,
  id: string,
  options: Options,
  shown?: number,
): Promise<Answer> {
  const { app } = context;
  const [game, ownPacks] = await Promise.all([
    context.act(id, { type: 'configure', options, spareId: makeGameId(app.random) }),
    packsOf(app, context.caller),
  ]);
  const madePrivate = context.happened('madePrivate');
  const notice = lines(
    madePrivate && voidedMailsWarning(game, await mailsOf(app, game), madePrivate.hadSecretId),
    readingNotes(game.settings, options),
    options.letters !== undefined && hardLettersWarning(game, await lettersWithoutAnswer(app, game)),
  );
  return showPanel(settingsScreen(game, { ownPacks, page: shown, notice: notice || undefined }));
}

async function showSettings(
  context: InteractionContext,
  game: GameView,
  shown?: number,
  notice?: string,
): Promise<Answer> {
  return showPanel(
    settingsScreen(game, { ownPacks: await packsOf(context.app, context.caller), page: shown, notice }),
  );
}
