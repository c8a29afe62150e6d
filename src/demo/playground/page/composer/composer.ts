import { el, newId } from '../../../../page-kit/dom.ts';
import type { SeatContext } from '../draw/context.ts';
import type { Command, Input, Place } from '../protocol.ts';
import { fill } from '../words.ts';
import { InvalidCommandLine, inputOf, readValue, splitLine } from './line.ts';
import { NONE, type Suggestions, suggest, withValue } from './suggest.ts';

/** The line at the foot of a seat: a combobox that offers commands, options and values. */
export class Composer {
  readonly #seat: SeatContext;
  readonly #list = el('ul', { id: newId(), role: 'listbox', tabindex: -1 });
  readonly #about = el('p', { id: newId(), class: 'about' });
  readonly #popup = el('div', { class: 'suggestions', hidden: true }, this.#about, this.#list);
  readonly #send = el('button', { class: 'send' }, '↑');
  readonly #input = el('input', {
    role: 'combobox',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'data-key': 'composer',
    'aria-autocomplete': 'list',
    'aria-expanded': 'false',
    'aria-controls': this.#list.id,
    'aria-describedby': this.#about.id,
  });
  readonly element = el('form', { class: 'composer' }, this.#popup, this.#input, this.#send);
  #place: Place | undefined;
  #shown = NONE;
  #active = -1;

  constructor(seat: SeatContext) {
    this.#seat = seat;
    this.#input.addEventListener('input', () => void this.#suggest());
    this.#input.addEventListener('blur', () => this.#show(NONE));
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
    // A click on a suggestion must not take the focus, which would close the list.
    this.#popup.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#submit();
    });
  }

  moveTo(place: Place): void {
    const { words } = this.#seat;
    this.#place = place;
    this.#input.placeholder = words.typeHere;
    this.#input.ariaLabel = words.command;
    this.#list.ariaLabel = words.suggestions;
    this.#send.ariaLabel = words.send;
  }

  type(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    void this.#suggest();
  }

  get #commands(): Command[] {
    return this.#seat.view.commands.filter(({ offered }) => offered[this.#place?.kind ?? 'channel']);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key, shiftKey } = event;
    const { items } = this.#shown;
    const active = items[this.#active];
    if (key === 'Escape') this.#show(NONE);
    else if (key === 'ArrowDown' && items.length === 0) void this.#suggest();
    else if (key === 'ArrowDown') this.#activate((this.#active + 1) % items.length);
    else if (key === 'ArrowUp') this.#activate((this.#active > 0 ? this.#active : items.length) - 1);
    else if (active && (key === 'Enter' || (key === 'Tab' && !shiftKey))) this.type(active.line);
    else return;
    event.preventDefault();
  }

  async #suggest(): Promise<void> {
    const { view, words } = this.#seat;
    const text = this.#input.value;
    const own = suggest(text, this.#commands, view.people, words);
    this.#show(own);
    if (!own.ask || !this.#place) return;
    const { line, given } = own.ask;
    const input: Input = {};
    for (const { option, text } of line.given.slice(0, -1)) {
      // An option that is not right yet is left out until the line is sent.
      ifValid(() => Object.assign(input, { [option.name]: readValue(option, text, view.people, words) }));
    }
    const outcome = await this.#seat.act({
      do: 'autocomplete',
      place: this.#place.id,
      line: line.command.line,
      input,
      option: given.option.name,
      text: given.text.trim(),
    });
    if (this.#shown !== own) return;
    if (outcome.kind !== 'choices') return this.#show({ ...own, about: words.noSuggestions });
    const items = outcome.choices.map(({ name, value }) => ({
      label: name,
      line: withValue(text, given, value),
    }));
    this.#show({ ...own, items });
  }

  #show(suggestions: Suggestions): void {
    const { about = '', items, completes } = suggestions;
    this.#shown = suggestions;
    this.#about.textContent = about;
    this.#list.replaceChildren(
      ...items.map(({ label, detail, line }) => {
        const item = el(
          'li',
          { id: newId(), role: 'option' },
          el('b', {}, label),
          ' ',
          el('small', {}, detail),
        );
        item.addEventListener('click', () => this.type(line));
        return item;
      }),
    );
    this.#popup.hidden = items.length === 0 && !about;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#activate(completes ? 0 : -1);
  }

  #activate(index: number): void {
    const items = [...this.#list.children];
    this.#active = index;
    for (const [at, item] of items.entries()) item.ariaSelected = String(at === index);
    items[index]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-activedescendant', items[index]?.id ?? '');
  }

  async #submit(): Promise<void> {
    const { view, words } = this.#seat;
    const text = this.#input.value.trim();
    if (!text || !this.#place) return;
    this.#show(NONE);
    const line = splitLine(text, this.#commands);
    if (!line)
      return this.#seat.complain(
        text.startsWith('/') ? fill(words.noCommand, { line: text }) : words.onlyCommands,
      );
    const input = ifValid(
      () => inputOf(line, view.people, words),
      (reason) => this.#seat.complain(reason),
    );
    if (!input) return;
    this.#input.value = '';
    const outcome = await this.#seat.act({
      do: 'command',
      place: this.#place.id,
      line: line.command.line,
      input,
    });
    if (outcome.kind !== 'done') this.#input.value ||= text;
  }
}

function ifValid<T>(read: () => T, onBad?: (reason: string) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InvalidCommandLine)) throw error;
    onBad?.(error.message);
    return undefined;
  }
}
