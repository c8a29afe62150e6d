import { el } from '../../../page-kit/dom.ts';
import { send } from './api.ts';
import { Composer } from './composer/composer.ts';
import type { SeatContext } from './draw/context.ts';
import { type Draft, drawForm } from './draw/form.ts';
import { refreshTimes } from './draw/markdown.ts';
import { drawPicker } from './draw/picker.ts';
import { Feed } from './feed.ts';
import { Layers } from './layers.ts';
import type { Action, Menu, Outcome, Place, SeatUpdate, SeatView, Words } from './protocol.ts';
import { seatHeader } from './seat-header.ts';
import { SessionValue } from './session-value.ts';
import { type Tab, Tabs } from './tabs.ts';

/** The chat client of one person, drawn like a phone. */
export class Seat implements SeatContext {
  readonly element: HTMLElement;
  readonly #feed = new Feed();
  readonly #tabs = new Tabs('tabs', (id) => this.goTo(id));
  readonly #composer = new Composer(this);
  readonly #problem = el('p', { class: 'problem', role: 'alert' });
  readonly #news = el('div', { class: 'unseen', role: 'status' });
  readonly #read = new Set<string>();
  readonly #header: ReturnType<typeof seatHeader>;
  readonly #layers: Layers;
  readonly #place: SessionValue<string>;
  readonly #draft: SessionValue<Draft>;
  #latest: SeatUpdate;
  #receivedAt = Date.now();
  #form: { customId: string; close(): void } | undefined;

  constructor(element: HTMLElement, first: SeatUpdate) {
    this.element = element;
    this.#latest = first;
    this.#place = new SessionValue(`place ${first.view.me.id}`);
    this.#draft = new SessionValue(`draft ${first.view.me.id}`);
    this.#header = seatHeader(this);
    this.#layers = new Layers(element, () => this.#feed.newest);
    const parts = [this.#tabs.element, this.#feed.element, this.#problem, this.#composer.element];
    element.append(this.#header.element, el('div', { class: 'screen' }, ...parts), this.#news);
    for (const { id } of first.view.places.flatMap(({ messages }) => messages)) this.#read.add(id);
    setInterval(() => refreshTimes(element, this), 500);
  }

  get view(): SeatView {
    return this.#latest.view;
  }

  get words(): Words {
    return this.view.words;
  }

  /** The tabs, each marked if it has messages that the person has not looked at yet. */
  get tabs(): Tab[] {
    return this.view.places.map(({ id, name, kind, messages }) => {
      const unread = messages.filter((message) => !this.#read.has(message.id));
      const pings = unread.filter(({ pinged }) => pinged || kind === 'dms').length;
      return { id, name: kind === 'channel' ? `#${name}` : name, unread: unread.length, pings };
    });
  }

  now(): number {
    return this.#latest.now + Date.now() - this.#receivedAt;
  }

  update(update: SeatUpdate): void {
    this.#latest = update;
    this.#receivedAt = Date.now();
    this.redraw();
    this.#showForm();
    this.element.dataset.version = update.version;
  }

  redraw(): void {
    const { places, locale } = this.view;
    const place = places.find(({ id }) => id === this.#place.get()) ?? places[0];
    if (!place) return;
    this.element.lang = locale;
    this.#header.refresh();
    this.#showPlace(place);
    this.#tabs.element.ariaLabel = this.words.places;
    this.#tabs.show(this.tabs, place.id, this.words);
  }

  goTo(place: string): void {
    this.#place.set(place);
    this.#problem.textContent = '';
    this.redraw();
  }

  type(line: string): void {
    this.#composer.type(line);
  }

  pick(menu: Menu, onPick: (values: string[]) => void): void {
    const { words } = this;
    const content = drawPicker(menu, words, (values) => {
      close();
      onPick(values);
    });
    const close = this.#layers.open({
      title: menu.placeholder ?? words.choose,
      closeLabel: words.close,
      content,
    });
  }

  async act(action: Action): Promise<Outcome> {
    if (action.do === 'autocomplete') return send(this.view.me.id, action);
    this.#problem.textContent = '';
    this.element.dataset.busy = '';
    const outcome = await send(this.view.me.id, action);
    delete this.element.dataset.busy;
    if (outcome.kind === 'unanswered') this.complain(`${this.words.failed} ${outcome.reason}`);
    else if (outcome.kind === 'refused' && action.do !== 'submit') this.complain(outcome.reason);
    return outcome;
  }

  complain(reason: string): void {
    this.#problem.textContent = reason;
  }

  #showPlace(place: Place): void {
    const changed = this.#feed.show(place, this);
    this.#composer.element.hidden = place.kind === 'mail';
    if (place.kind !== 'mail') this.#composer.moveTo(place);
    const answered = place.messages.some(
      ({ id, answers }) => answers === this.view.me.id && !this.#read.has(id),
    );
    if (answered) this.#feed.toEnd();
    if (this.element.offsetParent) for (const { id } of place.messages) this.#read.add(id);
    // Only the seat in use announces messages, or a screen reader would read each public one once for every
    // seat.
    if (changed.length > 0 && this.element.contains(document.activeElement)) {
      // biome-ignore lint/performance/useDomNodeTextContent: textContent would run lines together and read out spoilers.
      const texts = changed.map((message) => message.querySelector<HTMLElement>('.body')?.innerText);
      this.#news.textContent = texts.join('\n');
    }
  }

  #showForm(): void {
    const { form } = this.view;
    if (form?.customId !== this.#draft.get()?.customId) this.#draft.set(undefined);
    if (form?.customId === this.#form?.customId) return;
    this.#form?.close();
    this.#form = form && {
      customId: form.customId,
      close: this.#layers.open({
        title: form.title,
        closeLabel: this.words.close,
        content: drawForm(form, this, this.#draft),
        onDismiss: () => void this.act({ do: 'closeForm' }),
      }),
    };
  }
}
