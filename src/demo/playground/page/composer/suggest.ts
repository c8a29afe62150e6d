import type { Command, Named, Words } from '../protocol.ts';
import { allowedValues, type Line, splitLine, type TypedOption } from './line.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line as it will be if the suggestion is accepted. */
  line: string;
}

export interface Suggestions {
  /** Describes the option being filled in. */
  about?: string;
  items: Suggestion[];
  /** Whether the line ends in a half-typed word, so that Enter completes it instead of sending. */
  completes: boolean;
  /** The option for which the bot has suggestions of its own. */
  ask?: { line: Line; given: TypedOption };
}

export const NONE: Suggestions = { items: [], completes: false };

/** What could follow at the end of `text`. */
export function suggest(text: string, commands: Command[], people: Named[], words: Words): Suggestions {
  if (!text.trimStart().startsWith('/')) return NONE;
  const line = splitLine(text, commands);
  if (!line) return matchingCommands(text, commands);
  const given = line.given.at(-1);
  const about = given && `${given.option.name}: ${given.option.description}`;
  const names = optionNames(text, line, words);
  if (!given) {
    if (names.items.length > 0 || !text.includes('@')) return names;
    return mentions(text, people);
  }
  const typed = given.text.trimStart();
  const offers = allowedValues(given.option, people);
  const matching = offers.filter(({ spellings }) => spellings.some((each) => startsWith(each, typed)));
  if (matching.length > 0) {
    const items = matching.map(({ label, spellings }) => ({
      label,
      line: withValue(text, given, spellings[0]),
    }));
    const whole = offers.some(({ spellings }) => spellings.includes(typed));
    return { about, items, completes: !whole };
  }
  const mentioned = given.option.type === 'text' ? mentions(text, people) : NONE;
  if (mentioned.items.length > 0) return { ...mentioned, about };
  const movesOn = /\S\s/.test(typed) && names.items.length > 0;
  // A last word such as "l" may be part of the value, so Enter still sends.
  if (movesOn) return { about, items: names.items, completes: false };
  return { ...NONE, about, ask: given.option.autocomplete ? { line, given } : undefined };
}

export function withValue(text: string, { start }: TypedOption, value: string | number): string {
  return `${text.slice(0, start)}${value} `;
}

function matchingCommands(text: string, commands: Command[]): Suggestions {
  const typed = text.trim().slice(1).split(/\s+/);
  const items = commands
    .filter(({ line }) => typed.every((word) => line.split(/[ /]/).some((part) => startsWith(part, word))))
    .map(({ line, description }) => ({ label: line, detail: description, line: `${line} ` }));
  return { items, completes: true };
}

function optionNames(text: string, { command, given, loose }: Line, words: Words): Suggestions {
  const atCommand = given.length === 0 && loose === '';
  const typed = atCommand ? '' : (/\S*$/.exec(text)?.[0] ?? '');
  const before = text.slice(0, text.length - typed.length).trimEnd();
  const items = command.options
    .filter((option) => startsWith(option.name, typed) && !given.some((each) => each.option === option))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? `${description} (${words.required})` : description,
      line: `${before} ${name}:`,
    }));
  return {
    items,
    completes: typed !== '' || (atCommand && command.options.some(({ required }) => required)),
  };
}

function mentions(text: string, people: Named[]): Suggestions {
  const match = /(?<=[\s:,])@(\S*)$/.exec(text);
  if (!match) return NONE;
  const typed = match[1] ?? '';
  const items = people
    .filter(({ name }) => startsWith(name, typed))
    .map(({ name }) => ({ label: `@${name}`, line: `${text.slice(0, match.index)}@${name} ` }));
  return { items, completes: !people.some(({ name }) => name.toLowerCase() === typed.toLowerCase()) };
}

function startsWith(text: string, start: string): boolean {
  return text.toLowerCase().startsWith(start.toLowerCase());
}
