import {
  type Locale as DiscordLocale,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { CommandOption, RegisteredCommand } from '../../stand-in/index.ts';
import type { Choice, Command, Named, Option } from '../page/protocol.ts';

type Locale = `${DiscordLocale}`;

const TYPES: Partial<Record<OptionType, Option['type']>> = {
  [OptionType.Integer]: 'number',
  [OptionType.Number]: 'number',
  [OptionType.Boolean]: 'boolean',
  [OptionType.User]: 'user',
  [OptionType.Role]: 'role',
};

/** One entry for each subcommand, worded for an app in `locale`. */
export function commandsIn(
  locale: Locale,
  registered: readonly RegisteredCommand[],
  hasApp: boolean,
  roles: readonly Named[] = [],
): Command[] {
  return registered.flatMap((command) => {
    const offered = {
      channel: command.contexts?.includes(InteractionContextType.Guild) ?? true,
      group: hasApp && (command.contexts?.includes(InteractionContextType.PrivateChannel) ?? false),
      dms: command.contexts?.includes(InteractionContextType.BotDM) ?? true,
      mail: false,
    };
    const leaves = (part: RegisteredCommand | CommandOption, line: string): Command[] => {
      const options = part.options ?? [];
      if (options.some(isBranch)) return options.flatMap((each) => leaves(each, `${line} ${each.name}`));
      const description = descriptionIn(locale, part);
      return [{ line, description, offered, options: options.map((each) => optionIn(locale, each, roles)) }];
    };
    return leaves(command, `/${command.name}`);
  });
}

export function choiceIn(locale: Locale, choice: NonNullable<CommandOption['choices']>[number]): Choice {
  return { name: choice.name_localizations?.[locale] ?? choice.name, value: choice.value };
}

function optionIn(locale: Locale, option: CommandOption, roles: readonly Named[]): Option {
  return {
    name: option.name,
    description: descriptionIn(locale, option),
    type: TYPES[option.type] ?? 'text',
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices:
      option.type === OptionType.Role
        ? roles.map(({ id, name }) => ({ name, value: id }))
        : (option.choices ?? []).map((choice) => choiceIn(locale, choice)),
  };
}

function descriptionIn(locale: Locale, part: RegisteredCommand | CommandOption): string {
  return part.description_localizations?.[locale] ?? part.description;
}

function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}
