import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type CommandOption, isBranch, type RegisteredCommand } from '../rules/commands.ts';
import { lengthOf } from '../rules/fields.ts';
import { installsOfCommand } from '../rules/installs.ts';
import { mentionedIds } from '../rules/mentions.ts';
import type { Channel, Installs, User } from '../world/model.ts';
import { contextOf, type Json, resolvedPayload, rolePayloads } from '../world/payloads.ts';
import type { World } from '../world/world.ts';

/** By option name. A user option takes a person, and a role option a role, or the server for `@everyone`. */
export type CommandInput = Readonly<Record<string, string | number | boolean | { id: string } | undefined>>;

interface FocusedOption {
  readonly user: User;
  readonly channel: Channel;
  /** Such as `/slf create`. */
  readonly line: string;
  readonly input: CommandInput;
  /** The option being typed in, for autocomplete. */
  readonly focus?: { readonly name: string; readonly text: string };
}

const PLACES = ['servers', 'DMs', 'DMs between people'];

/** What a command interaction carries. Throws where Discord's client would not send it. */
export function typeCommand(world: World, typing: FocusedOption): { data: Json; installs: Installs } {
  const [name, ...words] = typing.line.trim().replace(/^\//, '').split(/\s+/);
  const command = pick(world.commands, name ?? '', 'command');
  checkOffered(command, typing);
  const path: CommandOption[] = [];
  let declared = command.options ?? [];
  while (words.length > 0 || declared.some(isBranch)) {
    const branch = pick(declared.filter(isBranch), words.shift() ?? '', 'subcommand');
    path.push(branch);
    declared = branch.options ?? [];
  }
  const values = optionValues(declared, typing);
  const users = values
    .flatMap(({ type, value }) => (type === OptionType.User ? String(value) : mentionedIds(String(value))))
    .flatMap((id) => world.users.get(id) ?? []);
  const roles = values
    .filter(({ type }) => type === OptionType.Role)
    .map(({ value }) => roleIn(typing.channel, value));
  const resolved = {
    ...(users.length > 0 && resolvedPayload(users, typing.channel.guild)),
    ...(roles.length > 0 && { roles: Object.fromEntries(roles.map((role) => [role.id, role])) }),
  };
  const data = {
    id: command.id,
    name: command.name,
    type: command.type,
    options: path.reduceRight<unknown[]>((options, { name, type }) => [{ name, type, options }], values),
    ...(users.length + roles.length > 0 && { resolved }),
  };
  return { data, installs: installsOfCommand(world, command, typing.user, typing.channel) };
}

function roleIn({ guild }: Channel, id: unknown): Json & { id: string } {
  const role = guild && rolePayloads(guild).find((each) => each.id === id);
  if (!role) throw new Error('A role option offers only the roles of the server that it is typed in.');
  return role;
}

function pick<T extends { name: string }>(items: readonly T[], name: string, what: string): T {
  const found = items.find((each) => each.name === name);
  if (found) return found;
  throw new Error(
    `No ${what} "${name}". Registered: ${items.map((each) => each.name).join(', ') || 'none'}.`,
  );
}

function checkOffered(command: RegisteredCommand, { user, channel }: FocusedOption): void {
  if (command.contexts && !command.contexts.includes(contextOf(channel))) {
    throw new Error(`/${command.name} is not offered in ${PLACES[contextOf(channel)]}.`);
  }
  const held = channel.guild?.members.get(user.id)?.permissions;
  if (held === undefined || !command.default_member_permissions) return;
  const administrator = 8n;
  const needed = BigInt(command.default_member_permissions) || administrator;
  if ((held & needed) !== needed) throw new Error(`${user.name} lacks the permissions for /${command.name}.`);
}

function optionValues(
  declared: readonly CommandOption[],
  { input, focus }: FocusedOption,
): { name: string; type: OptionType; value: unknown; focused?: true }[] {
  const values = Object.entries(input).flatMap(([name, given]) => {
    const option = pick(declared, name, 'option');
    return given === undefined ? [] : { name, type: option.type, value: checkedValue(option, given) };
  });
  if (focus) {
    const { name, type, autocomplete } = pick(declared, focus.name, 'option');
    if (!autocomplete) throw new Error(`The option "${name}" has no autocomplete.`);
    return [...values, { name, type, value: focus.text, focused: true }];
  }
  const missing = declared.find(({ name, required }) => required && input[name] === undefined);
  if (missing) throw new Error(`The option "${missing.name}" is required.`);
  return values;
}

function checkedValue(option: CommandOption, given: NonNullable<CommandInput[string]>): unknown {
  const refuse = (expected: string): never => {
    throw new Error(`The option "${option.name}" takes ${expected}, not ${JSON.stringify(given)}.`);
  };
  if (option.choices?.length) {
    const choice =
      option.choices.find(({ value }) => value === given) ??
      option.choices.find(({ name }) => name === given);
    return choice?.value ?? refuse(`one of ${option.choices.map(({ value }) => value).join(', ')}`);
  }
  switch (option.type) {
    case OptionType.String: {
      const [min, max] = [option.min_length || 1, option.max_length ?? 6000];
      const fits = typeof given === 'string' && lengthOf(given) >= min && lengthOf(given) <= max;
      return fits ? given : refuse(`${min} to ${max} characters`);
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const [min, max] = [option.min_value ?? -(2 ** 53), option.max_value ?? 2 ** 53];
      if (option.type === OptionType.Integer && !Number.isInteger(given)) return refuse('a whole number');
      return typeof given === 'number' && given >= min && given <= max ? given : refuse(`${min} to ${max}`);
    }
    case OptionType.Boolean:
      return typeof given === 'boolean' ? given : refuse('true or false');
    case OptionType.User:
      return typeof given === 'object' ? given.id : refuse('a person');
    case OptionType.Role:
      return typeof given === 'object' ? given.id : refuse('a role');
    default:
      return refuse('a type that the stand-in does not have');
  }
}
