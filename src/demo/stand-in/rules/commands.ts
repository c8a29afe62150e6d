import { Locale, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { fault, hasRepeats, integer, lengthOf, text } from './fields.ts';
import { invalid, parseBody } from './refusal.ts';

/** The type of the command that launches an Activity. */
export const ENTRY_POINT = 4;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((it) => it === it.toLowerCase(), fault('APPLICATION_COMMAND_INVALID_NAME', 'Must be lower case.'));

type Translations = Partial<Record<string, string | null>>;

function translations(value: z.ZodString): z.ZodType<Translations | null | undefined> {
  return z.partialRecord(z.enum(Locale), value.nullable()).nullish();
}

const wording = {
  name,
  name_localizations: translations(name).optional(),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)).optional(),
};

const choice = z.object({
  name: text(1, 100),
  name_localizations: translations(text(1, 100)).optional(),
  value: z.union([text(0, 100), z.number()]),
});

export const choices = z.array(choice).max(25);

const optionFields = z.object({
  ...wording,
  type: z.enum(OptionType),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: integer(0, 6000).nullish(),
  max_length: integer(1, 6000).nullish(),
});

export type CommandOption = z.infer<typeof optionFields> & { options?: CommandOption[] | null };

const option: z.ZodType<CommandOption> = z.lazy(() =>
  optionFields.extend({ options: z.array(option).max(25).nullish() }),
);

const command = z.object({
  ...wording,
  type: z.literal([1, ENTRY_POINT]).default(1),
  handler: integer(1, 2).nullish(),
  options: z.array(option).max(25).nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z.array(integer(0, 2)).min(1).nullish(),
  integration_types: z.array(integer(0, 1)).min(1).nullish(),
  nsfw: z.boolean().nullish(),
});

const commands = z
  .array(command)
  .max(100)
  .refine(
    (all) => !hasRepeats(all.map((each) => each.name)),
    fault('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
  );

export type Choice = z.infer<typeof choice>;
export type Command = z.infer<typeof command>;
export type RegisteredCommand = Command & { id: string; application_id: string; version: string };

export function parseCommands(body: unknown): Command[] {
  const parsed = parseBody(commands, body);
  for (const [index, each] of parsed.entries()) {
    if (each.type === ENTRY_POINT ? each.options?.length : each.handler) {
      throw invalid(
        `${index}`,
        'APPLICATION_COMMAND_INVALID',
        'Only an Entry Point has a handler, and it has no options.',
      );
    }
    checkOptions(each.options ?? [], undefined, `${index}.options`);
    if (sizeOf(each) > 8000) {
      throw invalid(`${index}`, 'APPLICATION_COMMAND_TOO_LARGE', 'Command exceeds maximum size (8000)');
    }
  }
  return parsed;
}

export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function checkOptions(options: readonly CommandOption[], parent: OptionType | undefined, path: string): void {
  const problem = levelProblem(options, parent);
  if (problem) throw invalid(path, 'APPLICATION_COMMAND_OPTIONS_INVALID', problem);
  for (const [index, each] of options.entries()) {
    const own = optionProblem(each);
    if (own) throw invalid(`${path}.${index}`, 'APPLICATION_COMMAND_OPTION_INVALID', own);
    checkOptions(each.options ?? [], each.type, `${path}.${index}.options`);
  }
}

function levelProblem(options: readonly CommandOption[], parent: OptionType | undefined): string | undefined {
  const locales = new Set(options.flatMap((each) => Object.keys(each.name_localizations ?? {})));
  const namesIn = (locale: string): string[] =>
    options.map((each) => each.name_localizations?.[locale] ?? each.name);
  if (['', ...locales].some((locale) => hasRepeats(namesIn(locale)))) return 'Option names must be unique.';
  if (options.some((each, index) => each.required && index > 0 && !options[index - 1]?.required)) {
    return 'Required options must be placed before non-required options.';
  }
  return isValidNesting(options, parent)
    ? undefined
    : 'These option types cannot stand together at this level.';
}

function isValidNesting(options: readonly CommandOption[], parent: OptionType | undefined): boolean {
  if (parent === undefined) return options.every(isBranch) || !options.some(isBranch);
  if (parent === OptionType.SubcommandGroup)
    return options.every(({ type }) => type === OptionType.Subcommand);
  return parent === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

function optionProblem(it: CommandOption): string | undefined {
  const isText = it.type === OptionType.String;
  const isNumber = it.type === OptionType.Integer || it.type === OptionType.Number;
  const offered = it.choices ?? [];
  if (isBranch(it) && it.required) return 'A subcommand cannot be required.';
  if (it.autocomplete && offered.length > 0) return 'Autocomplete cannot be combined with choices.';
  if ((it.autocomplete || offered.length > 0) && !isText && !isNumber) return 'This type takes no choices.';
  if (offered.some(({ value }) => (typeof value === 'string') !== isText))
    return 'A choice has the wrong type.';
  if (!isText && typeof (it.min_length ?? it.max_length) === 'number') return 'Only a string has a length.';
  if (!isNumber && typeof (it.min_value ?? it.max_value) === 'number') return 'Only a number has a range.';
  const [min, max] = isText ? [it.min_length, it.max_length] : [it.min_value, it.max_value];
  return (min ?? -Infinity) > (max ?? Infinity) ? 'The minimum exceeds the maximum.' : undefined;
}

/** Names, descriptions and choice values, each counted in its longest translation. */
function sizeOf(part: Command | CommandOption | Choice): number {
  const own = longest(part.name, part.name_localizations);
  if ('value' in part) return own + lengthOf(String(part.value));
  const children = [...(part.options ?? []), ...(('choices' in part && part.choices) || [])];
  const description = longest(part.description, part.description_localizations);
  return children.reduce((sum, child) => sum + sizeOf(child), own + description);
}

function longest(fallback: string, translated: Translations | null | undefined): number {
  return Math.max(...[fallback, ...Object.values(translated ?? {})].map((each) => lengthOf(each ?? '')));
}
