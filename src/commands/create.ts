import type { APIApplicationCommandOptionChoice } from 'discord.js';
import { z } from 'zod';
import { createGame } from '../app/create.ts';
import { lettersWithoutAnswer } from '../app/lists.ts';
import { requirePostable } from '../discord/posting.ts';
import { lines } from '../discord/views/screen.ts';
import { readingNotes } from '../discord/views/settings/reading.ts';
import { hardLettersWarning } from '../discord/views/settings/warnings.ts';
import { LIMITS } from '../game/limits.ts';
import { FORMS, LEVELS, PACES, SCORINGS } from '../game/settings.ts';
import { created } from '../interactions/handlers/rounds.ts';
import { LANGUAGES, localeOf } from '../locales/index.ts';
import type { CommandWord } from '../locales/words.ts';
import { described, namedChoice, type Subcommand, subcommand, valuesOf } from './subcommand.ts';
import { suggestHouseRules, suggestPacks, withRuleIds } from './suggestions.ts';

const given = z
  .object({
    categories: z.string(),
    rounds: z.int(),
    timeout: z.int(),
    pace: z.enum(PACES),
    autoplay: z.boolean(),
    scoring: z.enum(SCORINGS),
    language: z.enum(LANGUAGES),
    letters: z.string(),
    grace: z.int(),
    pack: z.string(),
    form: z.enum(FORMS),
    points: z.string(),
    fresh: z.int(),
    rules: z.string(),
    computers: z.int(),
    level: z.enum(LEVELS),
    teams: z.int(),
    host: z.boolean(),
    private: z.boolean(),
  })
  .partial();

const { timeoutSeconds, graceSeconds } = LIMITS;

function choiceNamed(value: CommandWord): APIApplicationCommandOptionChoice<string> {
  return namedChoice(value, (words) => words.command[value]);
}

export const create: Subcommand = {
  definition: subcommand('create')
    .addStringOption((option) => described(option, 'categories', 'categories'))
    .addStringOption((option) => described(option, 'pack', 'pack').setAutocomplete(true))
    .addIntegerOption((option) => described(option, 'rounds', 'rounds').setMinValue(1))
    .addIntegerOption((option) =>
      described(option, 'timeout', 'timeout').setMinValue(timeoutSeconds.min).setMaxValue(timeoutSeconds.max),
    )
    .addStringOption((option) => described(option, 'pace', 'pace').addChoices(PACES.map(choiceNamed)))
    .addBooleanOption((option) => described(option, 'autoplay', 'autoplay'))
    .addStringOption((option) =>
      described(option, 'scoring', 'scoring').addChoices(SCORINGS.map(choiceNamed)),
    )
    .addStringOption((option) =>
      described(option, 'language', 'language').addChoices(
        LANGUAGES.map((value) => ({ value, name: localeOf(value).name })),
      ),
    )
    .addStringOption((option) => described(option, 'letters', 'letters'))
    .addIntegerOption((option) =>
      described(option, 'grace', 'grace').setMinValue(graceSeconds.min).setMaxValue(graceSeconds.max),
    )
    .addStringOption((option) => described(option, 'form', 'form').addChoices(FORMS.map(choiceNamed)))
    .addBooleanOption((option) => described(option, 'host', 'host'))
    .addBooleanOption((option) => described(option, 'private', 'private'))
    .addStringOption((option) => described(option, 'points', 'points'))
    .addIntegerOption((option) =>
      described(option, 'fresh', 'fresh')
        .setMinValue(0)
        .setMaxValue(LIMITS.categories - 1),
    )
    .addStringOption((option) => described(option, 'rules', 'rules').setAutocomplete(true))
    .addIntegerOption((option) =>
      described(option, 'computers', 'computers').setMinValue(0).setMaxValue(LIMITS.computers),
    )
    .addStringOption((option) =>
      described(option, 'level', 'level').addChoices(
        LEVELS.map((level) => namedChoice(level, (words) => words.seats.levels[level])),
      ),
    )
    .addIntegerOption((option) =>
      described(option, 'teams', 'teams').setMinValue(0).setMaxValue(LIMITS.teams.max),
    ),

  async run(context, options) {
    const chosen = given.parse(valuesOf(options));
    const { app, origin } = context;
    requirePostable(origin);
    const rules = chosen.rules && withRuleIds(chosen.rules, origin.language);
    const game = await context.use(
      createGame,
      { ...chosen, rules },
      origin.serverLanguage ?? origin.language,
    );
    const warning =
      chosen.letters !== undefined && hardLettersWarning(game, await lettersWithoutAnswer(app, game));
    return created(context, game, lines(readingNotes(game.settings, chosen), warning));
  },

  suggest: async (context, { name, value }) =>
    name === 'rules' ? suggestHouseRules(context, value) : suggestPacks(context, value),
};
