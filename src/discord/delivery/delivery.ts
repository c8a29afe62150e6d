import { LRUCache } from 'lru-cache';
import type { App } from '../../app/app.ts';
import type { GameChange } from '../../app/games/live-games.ts';
import type { Observer } from '../../app/observer.ts';
import type { Poster } from '../../app/schedule/daily-rounds.ts';
import { gamesToDeliver } from '../../app/showing.ts';
import type { Painter } from '../pictures/painter.ts';
import { noBoardScreen } from '../posting.ts';
import { BoardPress } from './answers/board-press.ts';
import { followWithBoards } from './answers/boards-after.ts';
import type { Exchange, Reply } from './answers/exchange.ts';
import { Responder } from './answers/responder.ts';
import { sourceOf } from './answers/source.ts';
import { Backlog } from './boards/backlog.ts';
import { Easel } from './boards/easel.ts';
import { Queues } from './boards/queue.ts';
import type { DeliveryContext } from './boards/refresh.ts';
import { showPost } from './daily/show-post.ts';
import { Leaderboards } from './leaderboards.ts';
import type { Answered } from './private/inbox.ts';
import { PrivateMessages } from './private/private-messages.ts';
import { FollowUps } from './requests/follow-ups.ts';
import { Load } from './requests/load.ts';
import type { Messenger } from './requests/messenger.ts';
import { Seasons } from './seasons.ts';

/** Leaves a second of Discord's three for the way there and back. */
const PATIENCE_MS = 2000;
const POSTPONED_PER_SWEEP = 10;
const REMEMBERED_REMOVALS = 2000;

/**
 * The one way out to Discord. It answers interactions, hears from `app/` when a game has changed, and keeps Discord
 * showing what the database holds. It never changes a game.
 */
export class Delivery {
  readonly queues: Queues;
  readonly poster: Poster;
  readonly #context: DeliveryContext;
  readonly #seasons: Seasons;
  readonly #backlog = new Backlog();
  /** By the id of each interaction that is being answered: the game that it has changed, if it has. */
  readonly #answering = new Map<string, string | undefined>();
  readonly #afterAnswers = new Set<Promise<void>>();

  constructor(app: App, messenger: Messenger, observer?: Observer, painter?: Painter) {
    const followUps = new FollowUps(app.clock);
    const load = new Load(app.clock);
    this.#context = {
      app,
      messenger,
      followUps,
      load,
      privateMessages: new PrivateMessages(app, messenger, followUps, load),
      leaderboards: new Leaderboards(app, messenger),
      easel: painter && new Easel(painter, (id) => void this.queues.of(id).request()),
      observer,
      removed: new LRUCache({ max: REMEMBERED_REMOVALS }),
    };
    this.#seasons = new Seasons(app, messenger);
    this.poster = {
      pace: () => (load.isBusy ? 'busy' : messenger.budget.isTight ? 'tight' : 'usual'),
      show: (owed) => showPost(app, messenger, owed),
    };
    this.queues = new Queues(this.#context);
    app.games.listen((change) => this.#hear(change));
  }

  /** Gives an interaction an answer whatever happens, and resolves when that is sent. The boards follow. */
  async deliver(exchange: Exchange): Promise<void> {
    const { app, privateMessages } = this.#context;
    const { caller } = exchange.origin;
    const responder = new Responder(this.#context, exchange);
    this.#answering.set(caller.requestNumber, undefined);
    const { reply, answered } = await privateMessages.whileAnswering(caller, () =>
      this.#answer(exchange, responder),
    );
    const work = this.#afterAnswer(exchange, responder, reply, answered)
      .catch((err: unknown) => app.log.warn({ err }, 'could not answer an interaction'))
      .finally(() => {
        this.#answering.delete(caller.requestNumber);
        this.#afterAnswers.delete(work);
      });
    this.#afterAnswers.add(work);
  }

  /** Takes up undelivered games, retries whose pause is over, and what was postponed. Never waits for Discord. */
  async sweep(): Promise<void> {
    const { app, messenger, load, easel, privateMessages, leaderboards } = this.#context;
    privateMessages.prune();
    const undelivered = await gamesToDeliver(app);
    const awaitingAnswer = new Set(this.#answering.values());
    const due = undelivered.filter(({ id }) => !awaitingAnswer.has(id));
    for (const { id, isInherited } of this.#backlog.next(due, this.queues))
      this.queues.of(id).request({ redraw: isInherited });
    const queues = this.queues.all;
    for (const queue of queues) queue.resume();
    const postponed = queues.filter((each) => each.isPostponed);
    easel?.noteWaiting(postponed.filter((each) => each.isFinished).map(({ id }) => id));
    await leaderboards.sweep();
    if (messenger.budget.isTight || load.isBusy) return;
    await this.#seasons.sweep();
    for (const queue of postponed.slice(0, POSTPONED_PER_SWEEP)) queue.request();
    for (const id of privateMessages.takePostponed(POSTPONED_PER_SWEEP)) this.queues.of(id).request();
  }

  /** Whether nothing is being written, and no retry or postponed edit is waiting. */
  get isDone(): boolean {
    const { easel, leaderboards } = this.#context;
    return (
      this.#answering.size === 0 &&
      this.queues.all.length === 0 &&
      !easel?.work.length &&
      leaderboards.isDone &&
      this.#seasons.isDone
    );
  }

  /** Resolves when nothing is being written for any game. */
  async idle(): Promise<void> {
    await this.#context.leaderboards.idle();
    await this.#seasons.idle();
    for (;;) {
      const work = [
        ...this.#afterAnswers,
        ...(this.#context.easel?.work ?? []),
        ...this.queues.all.flatMap((queue) => queue.work ?? []),
      ];
      if (work.length === 0) return this.#context.privateMessages.idle();
      await Promise.all(work);
    }
  }

  #hear({ gameId, snapshot, events, requestNumbers }: GameChange): void {
    // An interaction's answer goes first, since it may update the board, or bring the token for the next one.
    const answering = requestNumbers.filter((requestNumber) => this.#answering.has(requestNumber));
    for (const requestNumber of answering) this.#answering.set(requestNumber, gameId);
    // Deleting one person's data can change hundreds of finished games, which the sweep takes a few at a time.
    const isBacklog =
      events.some(({ type }) => type === 'forgotten') && snapshot.game.stage.phase === 'finished';
    if (answering.length === 0 && !isBacklog) this.queues.follow(snapshot);
  }

  async #answer(exchange: Exchange, responder: Responder): Promise<{ reply: Reply; answered?: Answered }> {
    const { clock, log } = this.#context.app;
    const logFailure = (err: unknown): undefined => void log.warn({ err }, 'could not answer an interaction');
    const cancelApology = clock.after(PATIENCE_MS, () => void responder.apologise().catch(logFailure));
    const reply = await this.#context.load.watch(exchange.reply).finally(cancelApology);
    const { answer, outcome } = reply;
    const source = sourceOf(exchange.interaction);
    const press = source && outcome && new BoardPress(this.#context, this.queues, exchange, outcome, source);
    const encounter = { origin: exchange.origin, outcome };
    return { reply, answered: answer && (await responder.send(answer, encounter, press).catch(logFailure)) };
  }

  async #afterAnswer(
    { origin }: Exchange,
    responder: Responder,
    { answer, outcome }: Reply,
    answered: Answered | undefined,
  ): Promise<void> {
    const { app, messenger, followUps, privateMessages } = this.#context;
    if (!outcome || outcome.game.daily) {
      if (answered) privateMessages.noteOtherForm(origin.caller, answered);
      return;
    }
    const { game } = outcome;
    if (answered?.hasFollowUp) followUps.count(origin.caller.venueId);
    if (answered && this.queues.serves(game) && privateMessages.note(origin.caller, outcome, answered))
      this.queues.of(game.id).request();
    const failure = await followWithBoards(app, this.queues, { origin, outcome }, answer ?? {}, answered);
    if (!failure) return;
    app.log.info({ game: game.id, failure, barrier: origin.barrier }, 'could not post a first board');
    if (!messenger.isDead(origin.webhook)) await responder.warn(noBoardScreen(origin, failure));
  }
}
