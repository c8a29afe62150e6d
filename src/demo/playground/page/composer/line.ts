import type { Command, Input, Named, Option, Words } from '../protocol.ts';
import { fill } from '../words.ts';

/** An option as it stands in the line. `start` is where its text begins. */
export interface TypedOption {
  option: Option;
  text: string;
  start: number;
}

export interface Line {
  command: Command;
  /** What stands before the first option's name. */
  loose: string;
  given: TypedOption[];
}

export class InvalidCommandLine extends Error {}

/** Splits `/slf create rounds:2 categories:City, River`. A value runs up to the next option's name. */
export function splitLine(text: string, commands: readonly Command[]): Line | undefined {
  for (const command of commands) {
    const head = new RegExp(`^\\s*${command.line.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(text)?.[0];
    if (!head) continue;
    const names = [...text.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(({ 0: whole, 1: name, index }) => {
      const option = command.options.find((each) => each.name === name?.toLowerCase());
      return option ? { option, index, start: index + whole.length } : [];
    });
    const given = names.map(({ option, start }, at) => ({
      option,
      start,
      text: text.slice(start, names[at + 1]?.index),
    }));
    return { command, loose: text.slice(head.length, names[0]?.index).trim(), given };
  }
  return undefined;
}

/** The values to send. Throws an InvalidCommandLine that says what is wrong. */
export function inputOf({ command, loose, given }: Line, people: readonly Named[], words: Words): Input {
  const { options } = command;
  const [first] = options;
  // Text without a name can only mean the one option that a command has or needs.
  const implied = first && (first.required || options.length === 1) && !/^\S+:/.test(loose);
  if (loose && !implied)
    throw new InvalidCommandLine(
      fill(words.noOption, { text: loose, names: options.map(({ name }) => name).join(', ') || words.none }),
    );
  const input: Input = {};
  for (const { option, text } of loose && first ? [{ option: first, text: loose }, ...given] : given) {
    if (Object.hasOwn(input, option.name))
      throw new InvalidCommandLine(fill(words.twice, { name: option.name }));
    input[option.name] = readValue(option, text, people, words);
  }
  const missing = options.find(({ name, required }) => required && !Object.hasOwn(input, name));
  if (missing) throw new InvalidCommandLine(fill(words.missing, { name: missing.name }));
  return input;
}

export function readValue(
  option: Option,
  typed: string,
  people: readonly Named[],
  words: Words,
): Input[string] {
  const text = typed.trim().replace(/^["“„]([^"“”„]*)["”“]$/, '$1');
  if (!text) throw new InvalidCommandLine(fill(words.missing, { name: option.name }));
  const offers = allowedValues(option, people);
  if (offers.length > 0) {
    const found = offers.find(({ spellings }) => spellings.some((each) => same(each, text)));
    if (found) return found.value;
    throw new InvalidCommandLine(
      fill(words.takesOneOf, {
        name: option.name,
        values: offers.map(({ spellings }) => spellings[0]).join(', '),
      }),
    );
  }
  if (option.type === 'text') return withMentions(text, people);
  if (!/^[+-]?\d+([.,]\d+)?$/.test(text))
    throw new InvalidCommandLine(fill(words.takesNumber, { name: option.name }));
  return Number(text.replace(',', '.'));
}

/** The values of an option that takes only certain ones. The first spelling is the one to suggest. */
export function allowedValues(
  { type, choices }: Option,
  people: readonly Named[],
): { spellings: [string, ...string[]]; label: string; value: Input[string] }[] {
  if (type === 'user' || type === 'role') {
    const named = type === 'user' ? people : choices.map(({ name, value }) => ({ name, id: String(value) }));
    return named.map(({ id, name }) => ({
      spellings: [`@${name}`, name],
      label: `@${name}`,
      value: { id },
    }));
  }
  const offered =
    type === 'boolean' ? [true, false].map((value) => ({ name: String(value), value })) : choices;
  return offered.map(({ name, value }) => ({ spellings: [String(value), name], label: name, value }));
}

/** The `@` of an e-mail address is left alone. */
function withMentions(text: string, people: readonly Named[]): string {
  return text.replace(/(?<![\p{L}\p{N}._+-])@([\p{L}\p{N}]+)(?!\.?[\p{L}\p{N}])/gu, (whole, name: string) => {
    const person = people.find((each) => same(each.name, name));
    return person ? `<@${person.id}>` : whole;
  });
}

function same(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
