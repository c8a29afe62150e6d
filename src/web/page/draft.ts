import type { Answer, Connection } from './connection.ts';
import type { SheetBlock, Typed, View } from './protocol.ts';

/** What was typed for one letter, and is not known to be on the bot's disk. */
interface Unsaved {
  round: number;
  lettersDrawn: number;
  fields: (Typed & { label: string })[];
}

const SEND_EVERY_MS = 200;
const RETRY_MS = 2000;

/** Keeps typed text on the phone until the bot has said that it is saved, and sends it as often as that takes. */
export class Draft {
  /** By category, the text that a teammate's entry has kept out. */
  readonly clashes = new Map<number, string>();
  readonly #connection: Connection;
  readonly #changed: (refusal?: string) => void;
  /** The edits that are on their way. Texts cannot stand for them, since a field may be changed and changed back. */
  readonly #sent = new Set<Typed>();
  #view: View | undefined;
  #unsaved: Unsaved | undefined;
  #isRefused = false;
  #pause: number | undefined;

  constructor(connection: Connection, changed: (refusal?: string) => void) {
    this.#connection = connection;
    this.#changed = changed;
  }

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  /** The text that came too late. An answer can be lost, so what the bot turns out to have is left out. */
  get refused(): Unsaved['fields'] {
    const saved = this.#savedOfSameLetter();
    const fields = this.#isRefused ? (this.#unsaved?.fields ?? []) : [];
    return fields.filter(({ category, text }) => text.trim() && !readAlike(text, saved?.entries[category]));
  }

  get lateLabel(): string | undefined {
    return this.#savedOfSameLetter()?.lateLabel;
  }

  textOf(sheet: SheetBlock, category: number): string | undefined {
    if (this.#unsaved?.lettersDrawn !== sheet.lettersDrawn) return undefined;
    return this.#unsaved.fields.find((field) => field.category === category)?.text;
  }

  follow(view: View, sheet: SheetBlock | undefined): void {
    if (view.scene !== this.#view?.scene) this.clashes.clear();
    const hasOtherSeat = view.seat !== this.#view?.seat;
    this.#view = view;
    if (hasOtherSeat) {
      this.#unsaved = this.#load();
      this.#isRefused = false;
    }
    if (sheet?.isOpen && this.#unsaved && this.#unsaved.lettersDrawn !== sheet.lettersDrawn) this.discard();
    if (this.#pause === undefined) this.send();
  }

  edit({ round, lettersDrawn, fields }: SheetBlock, typed: Typed): void {
    const others = this.#unsaved?.fields.filter(({ category }) => category !== typed.category) ?? [];
    const field = { ...typed, label: fields[typed.category]?.label ?? '' };
    this.#isRefused = false;
    this.clashes.delete(typed.category);
    this.#keep({ round, lettersDrawn, fields: [...others, field].sort((a, b) => a.category - b.category) });
    if (this.#pause === undefined) this.send();
  }

  /** Sends at once what is not on its way yet. */
  send(): void {
    const unsaved = this.#unsaved;
    const fields = unsaved?.fields.filter((field) => !this.#sent.has(field)) ?? [];
    if (!unsaved || this.#isRefused || fields.length === 0 || !this.#connection.isOpen) return;
    for (const field of fields) this.#sent.add(field);
    this.#pauseFor(SEND_EVERY_MS);
    void this.#ask(unsaved, fields).then((answer) => this.#settle(unsaved, fields, answer));
  }

  async sendLate(): Promise<Answer | undefined> {
    const answer = this.#unsaved && (await this.#ask(this.#unsaved, this.refused, true));
    if (answer?.type === 'done') this.discard();
    return answer;
  }

  discard(): void {
    this.#isRefused = false;
    this.#keep(undefined);
  }

  #ask({ round, lettersDrawn }: Unsaved, typed: Unsaved['fields'], late?: true): Promise<Answer> {
    const fields = typed.map(({ category, text, was }) => ({ category, text, was }));
    return this.#connection.ask({ type: 'type', round, lettersDrawn, fields, late });
  }

  #settle({ lettersDrawn }: Unsaved, fields: Typed[], answer: Answer): void {
    for (const field of fields) this.#sent.delete(field);
    const unsaved = this.#unsaved;
    if (unsaved?.lettersDrawn !== lettersDrawn) return;
    if (answer.type === 'done') {
      for (const { category, text } of fields)
        if (answer.clashes?.includes(category)) this.clashes.set(category, text);
      const rest = unsaved.fields.filter((field) => !fields.includes(field));
      this.#keep(rest.length > 0 ? { ...unsaved, fields: rest } : undefined);
    } else if (answer.type === 'refused') {
      this.#isRefused = true;
      if (this.refused.length === 0) this.discard();
    } else this.#pauseFor(RETRY_MS);
    this.#changed('text' in answer && !this.isSaved ? answer.text : undefined);
  }

  #pauseFor(ms: number): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.send();
    }, ms);
  }

  #savedOfSameLetter(): View['saved'] {
    const saved = this.#view?.saved;
    return saved?.lettersDrawn === this.#unsaved?.lettersDrawn ? saved : undefined;
  }

  // A browser may refuse its storage. The text then lasts as long as the page does.

  #keep(unsaved: Unsaved | undefined): void {
    this.#unsaved = unsaved;
    try {
      if (unsaved) localStorage.setItem(this.#key(), JSON.stringify(unsaved));
      else localStorage.removeItem(this.#key());
    } catch {}
  }

  #load(): Unsaved | undefined {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key()) ?? '{}');
      return Array.isArray(stored.fields) ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  #key(): string {
    return `unsaved ${this.#view?.seat}`;
  }
}

/** The bot tidies the spaces of an entry. */
export function readAlike(text: string, other = ''): boolean {
  return text.normalize().replace(/\s/g, '') === other.normalize().replace(/\s/g, '');
}
