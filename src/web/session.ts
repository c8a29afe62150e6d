import { type Arrival, arrivalIn } from '../app/browser/arrive.ts';
import { gameOfCode } from '../app/browser/codes.ts';
import { codeInRematch, rematchOf } from '../app/browser/rematch.ts';
import type { BrowserSeat } from '../app/browser/seat.ts';
import type { Snapshot } from '../app/snapshot.ts';
import type { Language } from '../game/language.ts';
import { Refused, refuse } from '../game/refusal.ts';
import type { Audience, Watcher } from './audience.ts';
import type { Connection, Listener } from './door/connection.ts';
import { DOOR } from './door/limits.ts';
import type { Message } from './messages.ts';
import type { Place, ToPage, View } from './page/protocol.ts';
import { carryOut, type Wish } from './requests.ts';
import type { Services } from './services.ts';
import { viewOf, whyLost } from './view-of.ts';
import { type Closed, closedView, failureText, languageOfBrowser, refusalText } from './views/index.ts';

/** One open page: what it has come for, what it was last sent, and the answers that it is owed. */
export class Session implements Listener, Watcher {
  readonly holder: string;
  readonly #services: Services;
  readonly #connection: Connection;
  readonly #onEnd: () => void;
  readonly #unanswered = new Set<Promise<void>>();
  #code = '';
  #language: Language = languageOfBrowser('');
  #watching: { gameId: string; audience: Audience } | undefined;
  #seat: BrowserSeat | undefined;
  #place: Place | undefined;
  #isFinishing = false;
  #arrived: Promise<void> = Promise.resolve();
  #shown: Promise<void> = Promise.resolve();
  #sentView: string | undefined;

  constructor(services: Services, connection: Connection, onEnd: () => void) {
    this.holder = connection.browser.holder;
    this.#services = services;
    this.#connection = connection;
    this.#onEnd = onEnd;
  }

  /** The game in which a request of this page is under way. */
  get busyWith(): string | undefined {
    return this.#unanswered.size > 0 ? this.#seat?.gameId : undefined;
  }

  hear(message: Message): void {
    if (this.#isFinishing) return;
    if (message.type === 'ping') this.#send({ type: 'pong', now: this.#services.app.clock.now() });
    else if (this.#unanswered.size >= DOOR.unansweredMessages) this.#connection.close('busy');
    else if (message.type === 'hello') {
      this.#arrived = this.#arrive(message.code, message.language).catch((error) => this.#giveUp(error));
      this.#track(this.#arrived);
    } else this.#track(this.#arrived.then(() => this.#answer(message)));
  }

  closed(): void {
    this.#leave();
    void Promise.all(this.#unanswered).then(this.#onEnd);
  }

  /** The page sends again whatever it has no answer to. */
  async finish(): Promise<void> {
    this.#isFinishing = true;
    await Promise.all(this.#unanswered);
    this.#connection.close('restart');
  }

  makeWay(): void {
    this.#close('tooManyTabs');
  }

  follow(next: Snapshot): void {
    const [ended, arrival] = [this.#watching?.audience.snapshot, this.#arrival()];
    const code = ended && arrival && codeInRematch(this.#services.app, arrival, ended, next);
    if (!code) return;
    this.#leave();
    this.#send({ type: 'moved', code });
  }

  show(): Promise<void> {
    this.#shown = this.#shown.then(() => this.#draw()).catch((error) => this.#giveUp(error));
    return this.#shown;
  }

  async #arrive(code: string, language: string): Promise<void> {
    const { app, audiences, pusher } = this.#services;
    this.#code = code;
    this.#language = languageOfBrowser(language);
    const gameId = gameOfCode(code);
    if (gameId === undefined) return this.#close('unknown');
    const audience = audiences.enter(gameId, this);
    this.#watching = { gameId, audience };
    // In a game that others have open, a link that works costs no query.
    if (!this.#arrival()) await audiences.read(gameId);
    const arrival = this.#arrival();
    if (!arrival) return this.#close('unknown');
    this.#connection.isInvited = true;
    const { snapshot } = audience;
    if ((arrival.kind === 'seat' || arrival.kind === 'screen') && snapshot?.game.stage.phase === 'finished') {
      const next = await audiences.inTurn(() => rematchOf(app, snapshot));
      if (next) this.follow(next);
    }
    await pusher.bringUpToDate(this);
  }

  #arrival(): Arrival | undefined {
    const snapshot = this.#watching?.audience.snapshot;
    return snapshot && arrivalIn(this.#services.app, snapshot, this.#code, this.#connection.browser);
  }

  async #draw(): Promise<void> {
    const watching = this.#watching;
    if (!watching) return;
    const { snapshot } = watching.audience;
    const arrival = this.#arrival();
    if (!snapshot) return this.#close('unknown');
    if (this.#seat && arrival?.kind !== 'seat' && !snapshot.gameForSeat(this.#seat))
      return this.#close(whyLost(snapshot, this.#seat));
    if (!arrival) return this.#close('unknown');
    this.#language = snapshot.game.settings.language;
    this.#seat = arrival.kind === 'seat' ? arrival.seat : undefined;
    const view = await viewOf(this.#services.app, snapshot, arrival, this.#place);
    if (this.#watching === watching) this.#sendView(view);
  }

  async #answer(wish: Wish): Promise<void> {
    const { id } = wish;
    const request = wish.type === 'press' ? wish.request : undefined;
    const asker = {
      visitor: this.#connection,
      code: this.#code,
      seat: this.#seat,
      arrival: () => this.#arrival(),
    };
    let answer: ToPage;
    try {
      if (!this.#watching) refuse({ code: 'deadLink' });
      const clashes = await carryOut(this.#services, asker, wish);
      if (request?.do === 'go') this.#place = request.place;
      answer = { type: 'done', id, ...(clashes.length > 0 && { clashes }) };
    } catch (error) {
      answer = this.#apology(id, error);
    }
    if (answer.type !== 'failed') await this.#services.pusher.bringUpToDate(this);
    this.#send(answer);
  }

  #apology(id: number, error: unknown): ToPage {
    if (error instanceof Refused) {
      const type = error.refusal.code === 'tooFast' ? 'failed' : 'refused';
      return { type, id, text: refusalText(this.#language, error.refusal) };
    }
    this.#services.report(error);
    return { type: 'failed', id, text: failureText(this.#language) };
  }

  /** The page keeps what it shows, and connects again. */
  #giveUp(error: unknown): void {
    if (!(error instanceof Refused)) this.#services.report(error);
    this.#connection.close('busy');
  }

  /** The socket stays open, since a page that connects again and again would keep the database awake. */
  #close(why: Closed): void {
    this.#leave();
    this.#sendView(closedView(this.#language, why));
  }

  #leave(): void {
    if (this.#watching) this.#services.audiences.leave(this.#watching.gameId, this);
    this.#watching = undefined;
    this.#connection.isInvited = false;
  }

  #sendView(view: View): void {
    const json = JSON.stringify(view);
    if (json === this.#sentView) return;
    this.#sentView = json;
    // Put together by hand, so that the view is serialised only once.
    this.#connection.send(`{"type":"view","now":${this.#services.app.clock.now()},"view":${json}}`);
  }

  #send(message: ToPage): void {
    this.#connection.send(JSON.stringify(message));
  }

  #track(work: Promise<void>): void {
    const tracked = work
      .catch((error) => this.#giveUp(error))
      .finally(() => this.#unanswered.delete(tracked));
    this.#unanswered.add(tracked);
  }
}
