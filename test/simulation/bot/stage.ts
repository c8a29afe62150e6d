import { MessageFlags, type RESTOptions } from 'discord.js';
import { slfCommand } from '../../../src/commands/slf.ts';
import {
  type Delivery,
  type Fault,
  type GatewayEvent,
  LENIENT,
  OrphanedForm,
  type Person,
  type PrivateChat,
  StandIn,
} from '../../../src/demo/stand-in/index.ts';
import { findMember } from '../../../src/game/roster.ts';
import type { Database } from '../../../src/store/database.ts';
import { fakeClock } from '../../support/clock.ts';
import type { Observer } from '../findings.ts';
import { Random } from '../random.ts';
import { BotProcess } from './bot-process.ts';
import type { Packet } from './deeds.ts';
import { Ledger } from './ledger.ts';
import { Pictures } from './pictures.ts';
import { Posts } from './posts.ts';
import { PrivateMessageWatch } from './private-messages.ts';
import { Scheduler } from './scheduler.ts';
import type { Visit } from './visit.ts';
import type { Line } from './wiring.ts';

const REQUEST_FAULTS: Record<string, Fault> = {
  rateLimit: { kind: 'rateLimit', retryAfter: 0 },
  globalRateLimit: { kind: 'rateLimit', retryAfter: 0, global: true },
  serverError: { kind: 'serverError', status: 502 },
  errorAfterEffect: { kind: 'serverError', after: true },
  lostAnswer: { kind: 'lost' },
};

const SOON_MS = 5000;
/** In every fourth seed, a fault has this chance until it has struck once, so that a few seeds have them all. */
const FIRST_STRIKE = 0.1;

/** One server with the bot on it: as one process on the embedded database, and as two on a Postgres server. */
export class Stage {
  readonly clock = fakeClock();
  readonly discord = new StandIn({ now: this.clock.now, logRequests: false, answerTimeoutMs: 2 ** 30 });
  readonly observer: Observer;
  readonly random: Random;
  readonly scheduler: Scheduler;
  readonly ledger: Ledger;
  readonly privateMessages: PrivateMessageWatch;
  readonly line: Line;
  /** Whether two processes share a Postgres server. */
  readonly isShared: boolean;
  readonly server;
  readonly general;
  readonly thread;
  /** If it is set, the whole evening is spent there. */
  group: PrivateChat | undefined;
  /** When processes were killed. */
  readonly crashes: number[] = [];
  /** When statements failed. */
  readonly failedStatements: number[] = [];
  readonly pictures = new Pictures();
  readonly posts = new Posts(this);
  /** Those under way, each with its remedy. */
  readonly mishaps = new Map<string, () => void>();
  /** Scales the chance of every fault. */
  weather = 0;
  /** The share of common words in what players write. */
  habit = 0;
  /** How long each statement takes, in milliseconds. */
  latency = 0;
  /** Discord sends a server's interactions to one process. Otherwise each action goes to either. */
  readonly #isOrdered: boolean;
  /** The spans of time in which the bot has missed no deadline. Each ends with a sweep. */
  readonly #swept: [number, number][] = [];
  /** The faults that have struck, in a seed that is to have them all. */
  readonly #struck: Set<string> | undefined;
  #processes: BotProcess[] = [];
  #guildCreate: GatewayEvent | undefined;
  #failure: unknown;

  constructor(seed: number, database: Database, { coverage, trace }: Observer, races: boolean) {
    const { discord, clock } = this;
    const observer: Observer = { coverage, trace: trace && ((step) => trace(`${clock.elapsed()} ${step}`)) };
    if (seed % 3 > 0)
      Object.assign(discord.readings, seed % 3 === 1 ? LENIENT : { orphanedForm: 'arrivesWithoutMessage' });
    this.observer = observer;
    this.#struck = seed % 4 === 1 ? new Set() : undefined;
    this.random = new Random(seed);
    this.scheduler = new Scheduler(this.random, this.clock);
    // Where the bot gives way, the seed chooses who goes on, unless that is left to the race.
    if (!races) this.clock.letOthersRun = () => this.scheduler.turn();
    this.isShared = database.kind === 'server';
    this.#isOrdered = !this.isShared || seed % 2 === 1;
    this.ledger = new Ledger(observer, this.#isOrdered, {
      wasThere: (at) => this.#wasThere(at),
      wasAnswered: ({ packet }) => !!discord.callbacks.get(packet.id)?.accepted,
    });
    this.privateMessages = new PrivateMessageWatch(observer.coverage, () => this.channels);
    this.line = { db: database.db, scheduler: this.scheduler, races, isTaken: false };
    discord.onEvent((event) => this.watch(() => this.#deliver(event)));
    const path = `/applications/${discord.applicationId}/commands`;
    discord.serve({
      method: 'PUT',
      path,
      authorization: `Bot ${discord.token}`,
      body: JSON.parse(JSON.stringify([slfCommand()])),
    });
    this.server = discord.createServer();
    this.general = this.server.createChannel('general');
    this.thread = this.general.createThread('games');
    discord.gateway.decide = (event) => this.#deliveryOf(event);
    discord.faults.decide = ({ path }) => {
      const name = Object.keys(REQUEST_FAULTS).find((each) => this.strikes(each, 0.2));
      const visit = this.visitAt(path);
      if (name && visit) visit.disturbed = true;
      return name ? REQUEST_FAULTS[name] : undefined;
    };
    this.revive();
  }

  get channels() {
    return this.group ? [this.group] : [this.thread, this.general];
  }

  meetInGroup(people: Person[]) {
    for (const person of people) person.installApp();
    this.group = this.discord.createGroupDm(people);
    this.observer.coverage.count('group:evenings');
  }

  newcomer(name: string, permissions: 'ManageGuild'[] = []) {
    const person = this.server.addMember(name, { permissions });
    if (this.group) person.installApp();
    this.group?.add(person);
    return person;
  }

  kill() {
    for (const process of this.#processes) process.kill();
  }

  restart() {
    this.kill();
    this.revive();
  }

  get isDown() {
    return this.#processes.some(({ isAlive }) => !isAlive);
  }

  strikes(fault: string, likelihood: number) {
    const least = this.#struck?.has(fault) === false ? FIRST_STRIKE : 0;
    if (this.weather === 0 || !this.random.chance(Math.max(least, this.weather * likelihood))) return false;
    this.#struck?.add(fault);
    this.observer.coverage.count(`fault:${fault}`);
    this.observer.trace?.(`  fault ${fault}`);
    return true;
  }

  /** Starts a process in place of each that is not running. The first serves the server's shard. */
  revive() {
    const count = this.isShared ? 2 : 1;
    for (let id = 0; id < count; id += 1) {
      if (this.#processes[id]?.isAlive) continue;
      this.observer.trace?.(`  process ${id} starts`);
      this.#processes[id] = new BotProcess(this, count === 1 ? undefined : { ids: [id], count });
      // Without `unavailable`, it would mean that the bot has just been added.
      const guild = { ...(this.#guildCreate?.data() as object), unavailable: false };
      if (id === 0) this.#processes[id].receive('GUILD_CREATE', guild);
    }
  }

  /** Lets time pass, and begins a sweep. `isAwake` says that no sweep in between would have found anything. */
  async wait(ms: number, isAwake = false) {
    const from = this.clock.now();
    await this.scheduler.pass(ms);
    this.observer.trace?.(`waited ${ms} ms`);
    if (this.#processes[0].isAlive) this.#swept.push([isAwake ? from : this.clock.now(), this.clock.now()]);
    this.#processes[0].sweep();
  }

  /** A sweep has come soon after that moment, or it has only just passed, and no fault has stopped the bot. */
  #wasThere(at: number) {
    const isSoonAfter = (ms: number) => (time: number) => time >= at && time - at <= ms;
    const hasCome =
      isSoonAfter(SOON_MS)(this.clock.now()) ||
      this.#swept.some(([from, to]) => from <= at + SOON_MS && to >= at);
    return hasCome && ![...this.crashes, ...this.failedStatements].some(isSoonAfter(3 * SOON_MS));
  }

  get wasFiltered() {
    return this.discord.refused.some(({ code }) => code === 200000);
  }

  async close() {
    this.kill();
    await this.scheduler.drain();
    this.discord.giveUpWaiting();
  }

  /** For checks that run inside the bot's calls, where it would catch what they throw. */
  watch<T>(check: () => T) {
    try {
      return check();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  fail(error: unknown) {
    if (error instanceof OrphanedForm) this.privateMessages.giveUpForm(error.userId);
    else this.#failure ??= error;
  }

  throwIfFailed() {
    if (this.#failure) throw this.#failure;
  }

  /** The stand-in's tokens end in their interaction's id. */
  visitAt(url: string) {
    return this.ledger.visits.get(/aW50ZXJhY3Rpb246[0-9a-f]{128}(\d+)/.exec(url)?.[1] ?? '');
  }

  inspect(method: string | undefined, url: string, body: string, visit: Visit | undefined) {
    this.pictures.sending(body);
    // A process knows only of the forms that it opened itself.
    if (visit && method === 'DELETE' && this.#isOrdered)
      this.privateMessages.removing(url, visit, this.ledger.wasAdmitted(visit));
    if (method === 'DELETE' && this.#isOrdered)
      this.privateMessages.removingBoard(url, (form, userId) => this.#canCount(form, userId));
    // Unlike these, an answer is @original, or a follow-up with a query.
    const isUnasked = /\/webhooks\/\d+\/\w+(\/messages\/\d+)?$/.test(url);
    // An edit does not say who can see its message, so the post that made the message decides.
    const editedId = method === 'PATCH' && isUnasked && /\/messages\/(\d+)$/.exec(url)?.[1];
    if (visit && editedId && !this.posts.of(editedId)) this.ledger.showing(body, false, visit);
    else if (visit && isUnasked && !(JSON.parse(body).flags & MessageFlags.Ephemeral)) {
      // A board, where only a token can show it.
      this.ledger.showing(body, true);
    } else if (visit && isUnasked && body.includes('do=confirm')) {
      if (this.#isOrdered) this.privateMessages.offeringPanel(visit);
      this.ledger.offeringPanel(visit, body);
    } else if (visit && body !== '{}')
      this.ledger.answering(visit, body, method === 'POST' && !url.includes('/callback'));
    else
      this.ledger.showing(
        body,
        this.channels.some(({ id }) => url.includes(`/channels/${id}/`)),
      );
  }

  request: RESTOptions['makeRequest'] = async (url, init) => {
    const nonce = /"nonce":"([^"]+)"/.exec(String(init.body))?.[1];
    const ids = () =>
      [...this.channels.flatMap(({ messages }) => messages), ...(nonce ? this.privateMessages.dms : [])].map(
        ({ id }) => id,
      );
    const poster = init.method === 'POST' && url.includes('/webhooks/') ? this.visitAt(url) : undefined;
    const before = nonce || poster || init.method === 'DELETE' ? ids() : [];
    const owner = init.method === 'DELETE' ? this.visitAt(url) : undefined;
    const owned = owner ? this.privateMessages.messagesOf(owner.userId) : [];
    let status = 0;
    try {
      const response = await this.discord.makeRequest(url, { ...init, signal: undefined });
      status = response.status;
      return response;
    } finally {
      if (owner) this.watch(() => this.privateMessages.removed(url, owner, owned));
      if (init.method === 'DELETE')
        this.watch(() =>
          this.privateMessages.removedBoards(
            url,
            before.filter((id) => !ids().includes(id)),
          ),
        );
      const messageId = nonce || poster ? ids().find((id) => !before.includes(id)) : undefined;
      const post = { at: this.clock.now(), body: String(init.body), nonce, poster, messageId };
      if (nonce || messageId) this.posts.add({ ...post, isAnswerLost: status !== 200 });
      const path = url.replace(/.*\/v10|\/aW50\w+|\?.*/g, '');
      this.observer.trace?.(
        `  ${init.method} ${path} ${status} ${nonce ?? ''} ${messageId ?? ''} ${/"content":"(.{0,50})/.exec(String(init.body))?.[1] ?? ''}`,
      );
    }
  };

  /** A kick is for the rest of the game, so nothing that its target sends can count any more. */
  #canCount(form: URLSearchParams, userId: string) {
    const game = this.ledger.referees.get(form.get('game') ?? '')?.game;
    return (
      form.get('do') === 'submit' &&
      !!game &&
      'round' in game.stage &&
      Number(form.get('drawn')) === game.usedLetters.length &&
      findMember(game, userId)?.status !== 'kicked'
    );
  }

  #deliveryOf(event: GatewayEvent): Delivery | undefined {
    const delivery = (['twice', 'late', 'twiceLate'] as const).find((each) => this.strikes(each, 0.6));
    if (event.name !== 'INTERACTION_CREATE') return delivery;
    const visit = this.ledger.sent(event.data() as Packet, this.clock.now());
    visit.disturbed = delivery === 'late' || delivery === 'twiceLate';
    this.privateMessages.sent(visit);
    return delivery;
  }

  #deliver(event: GatewayEvent) {
    if (event.name === 'GUILD_CREATE') this.#guildCreate ??= event;
    const data = JSON.parse(JSON.stringify(event.data()));
    const visit = event.name === 'INTERACTION_CREATE' ? this.ledger.visits.get(data.id) : undefined;
    // Any process must accept any action, so the two are made to race for the game's row.
    // In a group only the process that shows the game can act on a pressed board, and Discord sends it every press.
    const isOnGroupBoard = this.group && data.message && !(data.message.flags & MessageFlags.Ephemeral);
    const isRaced = visit?.action && !this.#isOrdered && !isOnGroupBoard;
    const process = isRaced ? this.random.pick(this.#processes) : this.#processes[0];
    if (visit) visit.disturbed ||= this.isShared && this.#delivered.has(visit);
    if (visit) this.#delivered.add(visit);
    visit?.arrivals.push(this.clock.now());
    if (visit) this.ledger.punctuality?.arrived(visit);
    process?.receive(event.name, data, visit);
  }

  readonly #delivered = new Set<Visit>();
}
