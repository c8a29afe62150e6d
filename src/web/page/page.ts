import { el } from '../../page-kit/dom.ts';
import { tick } from './clock.ts';
import { type Answer, Connection } from './connection.ts';
import { buzz, fitToScreen, stayAwake } from './device.ts';
import { Draft } from './draft.ts';
import { drawBlocks } from './draw/blocks.ts';
import { drawButton } from './draw/controls.ts';
import { drawHead } from './draw/head.ts';
import { drawRefused } from './draw/sheet.ts';
import { fillFields, noteTyping, sheetFields } from './fields.ts';
import { morph } from './morph.ts';
import type { Button, Request, SheetBlock, View } from './protocol.ts';
import { askFirst, dropQuestion } from './question.ts';
import { Slides } from './slides.ts';

const TICK_MS = 200;
/** A connection that comes back sooner is not worth a word. */
const OFFLINE_AFTER_MS = 1500;
const MESSAGE_MS = 8000;
/** Only the first view brings the game's language. */
const UNREACHED = 'No connection to the game yet. Trying again …';

/** The latest view, what the phone itself knows beside it, and what its owner does about them. */
export class Page {
  readonly slides = new Slides(() => this.draw());
  readonly #paper = document.body.appendChild(el('div', { class: 'paper' }));
  readonly #connection = new Connection({ view: (view) => this.#show(view), lost: () => this.#noteLoss() });
  readonly #draft = new Draft(this.#connection, (refusal) => this.#noteAnswer(refusal));
  /** The requests that are on their way, which a second tap does not repeat. */
  readonly #pressed = new Set<string>();
  #view: View | undefined;
  #isOffline = false;
  #message: string | undefined;
  #messageTimer = 0;

  constructor() {
    setInterval(() => tick(this.#connection.now()), TICK_MS);
  }

  get #sheet(): SheetBlock | undefined {
    return this.#view?.blocks.find((block) => block.kind === 'sheet');
  }

  draw(): void {
    const view = this.#view;
    if (!view) return;
    const { words, head, links } = view;
    const drawing = { draft: this.#draft, words, isOffline: this.#isOffline, slide: this.slides.index };
    const main = el(
      'main',
      { 'data-key': view.scene, tabindex: -1 },
      drawRefused(drawing),
      ...drawBlocks(view.blocks, drawing),
    );
    const foot = el(
      'nav',
      { 'data-key': `links ${view.scene}` },
      ...links.map((link) => drawButton({ ...link, style: 'quiet' })),
    );
    const message = this.#isOffline ? words.offline : this.#message;
    morph(this.#paper, el('div', {}, drawHead(head, message), main, links.length > 0 && foot));
    if (this.#sheet) fillFields(this.#sheet, this.#draft);
    tick(this.#connection.now());
    const shown = this.#paper.querySelector('main');
    if (shown && view.device === 'screen') fitToScreen(shown);
  }

  type(input: HTMLInputElement): void {
    if (this.#sheet?.isOpen) noteTyping(this.#sheet, this.#draft, input);
    this.say(undefined);
  }

  async press({ request, next, question }: Button): Promise<void> {
    if (question && !(await askFirst(question))) return;
    this.say(undefined);
    if (request.do === 'forget') this.#draft.discard();
    if ((await this.#ask(request)) && next) await this.#ask(next);
  }

  async sendLate(): Promise<void> {
    this.#tell(await this.#draft.sendLate());
    this.draw();
  }

  discard(): void {
    this.#draft.discard();
    this.draw();
  }

  say(message: string | undefined): void {
    this.#message = message;
    clearTimeout(this.#messageTimer);
    if (message) this.#messageTimer = setTimeout(() => this.say(undefined), MESSAGE_MS);
    this.draw();
  }

  /** The page has come into sight or gone out of it, and may be frozen next. */
  attend(): void {
    const view = this.#view;
    this.#draft.send();
    stayAwake(view?.device === 'screen' || this.#sheet !== undefined);
    if (view?.wanted && !document.hidden) void this.#ask(view.wanted);
  }

  #show(view: View): void {
    const before = this.#view;
    const isNewScene = view.scene !== before?.scene;
    this.#view = view;
    this.#isOffline = false;
    if (isNewScene || view.head.alarm !== before?.head.alarm) this.#message = undefined;
    const root = document.documentElement;
    root.lang = view.language;
    root.dataset.device = view.device;
    root.classList.toggle('alarmed', view.head.alarm !== undefined);
    document.title = view.head.alarm ?? view.title;
    this.#draft.follow(view, this.#sheet);
    this.slides.follow(
      view.blocks.find((block) => block.kind === 'slides'),
      isNewScene,
    );
    const hadSheet = sheetFields().length > 0;
    this.draw();
    if (isNewScene || (this.#sheet && !hadSheet)) this.#beginScene(before !== undefined);
    if (before && view.head.alarm && view.head.alarm !== before.head.alarm) buzz();
    this.attend();
  }

  #beginScene(followsAnother: boolean): void {
    dropQuestion();
    scrollTo(0, 0);
    const gap = sheetFields().find(({ value, readOnly }) => value === '' && !readOnly);
    (gap ?? (followsAnother ? this.#paper.querySelector('main') : null))?.focus({ preventScroll: true });
  }

  /** What was typed goes first, so that Stop finds the whole sheet. */
  async #ask(request: Request): Promise<boolean> {
    const key = JSON.stringify(request);
    if (this.#pressed.has(key)) return false;
    this.#pressed.add(key);
    this.#draft.send();
    const answer = await this.#connection.ask({ type: 'press', request });
    this.#pressed.delete(key);
    this.#tell(answer);
    return answer.type === 'done';
  }

  #tell(answer: Answer | undefined): void {
    if (answer && 'text' in answer) this.say(answer.text);
    else if (answer?.type === 'lost') this.say(this.#view?.words.notSent);
  }

  /** Once the sheet is closed, the text that is handed back says more than the refusal. */
  #noteAnswer(refusal: string | undefined): void {
    if (refusal && this.#sheet?.isOpen) this.say(refusal);
    else this.draw();
  }

  #noteLoss(): void {
    setTimeout(() => {
      this.#isOffline = !this.#connection.isOpen;
      if (!this.#view) this.#paper.replaceChildren(el('main', { 'data-key': 'unreached' }, UNREACHED));
      this.draw();
    }, OFFLINE_AFTER_MS);
  }
}
