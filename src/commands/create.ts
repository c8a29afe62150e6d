import { z } from 'zod';
import { LANGUAGES } from '../game/language.ts';
import { LIMITS } from '../game/limits.ts';
import { SCORINGS, settingsFrom } from '../game/settings.ts';
import { commandWords } from '../i18n/commands.ts';
import { created } from '../interactions/handlers/rounds.ts';
import { described, type Subcommand, subcommand, valuesOf } from './subcommand.ts';

const given = z
  .object({
    categories: z.string(),
    rounds: z.int(),
    timeout: z.int(),
    scoring: z.enum(SCORINGS),
    language: z.enum(LANGUAGES),
    letters: z.string(),
    grace: z.int(),
  })
  .partial();

const { timeoutSeconds, graceSeconds } = LIMITS;

export const create: Subcommand = {
  definition: subcommand('create')
    .addStringOption((option) => described(option, 'categories', 'categories'))
    .addIntegerOption((option) => described(option, 'rounds', 'rounds').setMinValue(1))
    .addIntegerOption((option) =>
      described(option, 'timeout', 'timeout').setMinValue(timeoutSeconds.min).setMaxValue(timeoutSeconds.max),
    )
    .addStringOption((option) =>
      described(option, 'scoring', 'scoring').addChoices(
        SCORINGS.map((value) => ({
          value,
          name: commandWords.en[value],
          name_localizations: { de: commandWords.de[value] },
        })),
      ),
    )
    .addStringOption((option) =>
      described(option, 'language', 'language').addChoices(
        { value: 'en', name: 'English' },
        { value: 'de', name: 'Deutsch' },
      ),
    )
    .addStringOption((option) => described(option, 'letters', 'letters'))
    .addIntegerOption((option) =>
      described(option, 'grace', 'grace').setMinValue(graceSeconds.min).setMaxValue(graceSeconds.max),
    ),

  async run(visit, options) {
    const chosen = given.parse(valuesOf(options));
    const language = chosen.language ?? visit.origin.serverLanguage ?? visit.origin.language;
    return created(await visit.create(settingsFrom({ ...chosen, language })));
  },
};
