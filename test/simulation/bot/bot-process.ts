import { AsyncLocalStorage } from 'node:async_hooks';
import { Events, HTTPError, type RESTOptions, Status } from 'discord.js';
import { ShardLease } from '../../../src/app/lease.ts';
import type { Shards } from '../../../src/app/shards.ts';
import { attachCore, type Core } from '../../../src/cli/core.ts';
import { createLogger } from '../../../src/cli/log.ts';
import { AnswerLost } from '../../../src/demo/stand-in/index.ts';
import { createClient } from '../../../src/discord/client/client.ts';
import type { Painter } from '../../../src/discord/pictures/painter.ts';
import { isUnavailable } from '../../../src/store/database.ts';
import { Violation } from '../findings.ts';
import type { Stage } from './stage.ts';
import type { Visit } from './visit.ts';
import { wire } from './wiring.ts';

/** The interaction on whose behalf the bot is working. */
const serving = new AsyncLocalStorage<Visit | undefined>();

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const SHARD = { id: 0, checkReady() {}, gotGuild() {} };

/** A slow answer, a slow statement and a slow follow-up in a row. */
const FOLLOW_UP_MS = 20_000;

let holders = 0;

/** Of two leases that begin in the same real millisecond, the higher holder counts as the newer. */
function nextHolder() {
  holders += 1;
  return `00000000-0000-4000-8000-${String(holders).padStart(12, '0')}`;
}

function connectionLost() {
  return Object.assign(new Error('connection lost'), { code: 'CONNECTION_CLOSED' });
}

/** One run of the bot: a real client and core. A crash cuts it off from the database and Discord for good. */
export class BotProcess {
  readonly #stage: Stage;
  readonly #client;
  readonly #core: Core;
  /** By URL: callbacks that discord.js is about to repeat after a real pause. */
  readonly #repeats = new Map<string, () => void>();
  readonly #visits: Visit[] = [];
  isAlive = true;

  constructor(stage: Stage, shards: Shards | undefined) {
    const { discord, clock, random, ledger } = stage;
    this.#stage = stage;
    this.#client = createClient({ token: discord.token, apiUrl: discord.apiUrl });
    // discord.js would keep its own rate limits in real time.
    const options = { makeRequest: this.#request, offset: 0, globalRequestsPerSecond: 1e9 };
    Object.assign(this.#client.rest.options, options);
    const db = wire(stage.line, {
      delay: () => (this.isAlive && stage.strikes('slowQuery', 0.03) ? random.int(500, 3500) : stage.latency),
      check: (point) => this.#checkDatabase(point),
    });
    const onCommit = (stored, batch) => {
      stage.watch(() => ledger.committed(stored, batch));
      if (!batch || batch.events.length > 0) this.#checkDatabase('committed');
    };
    const log = Object.assign(createLogger('silent'), { error: this.#logged, fatal: this.#logged });
    const holder = stage.isShared ? nextHolder() : undefined;
    // As in `startBot`, no process takes an event before it has a lease. The faults spare this, since a start that
    // fails here is only a longer downtime.
    void stage.scheduler.during(new ShardLease({ db: stage.line.db, log, shards }, holder).announce());
    this.#core = attachCore(
      this.#client,
      { db, clock, log, random: random.next, shards, holder, onCommit },
      undefined,
      this.#paint,
    );
    const user = { id: discord.applicationId, username: 'Bot' };
    // The second process also lists the server, since it is handed some of its presses.
    const guilds = [{ id: stage.server.id, unavailable: true }];
    this.receive('READY', { user, guilds, application: { id: user.id, flags: 0 } });
    Object.assign(this.#client.ws, { status: Status.Ready });
    void serving.run(undefined, this.#core.wake);
  }

  /** As the client's gateway hands on a packet. */
  receive(name: string, data: unknown, visit?: Visit) {
    if (visit) this.#visits.push(visit);
    if (visit && !this.isAlive) visit.disturbed = true;
    if (!this.isAlive) return;
    const packet = { t: name, d: data };
    serving.run(visit, () => {
      this.#client.emit(Events.Raw, packet, SHARD.id);
      Reflect.get(this.#client.ws, 'handlePacket').call(this.#client.ws, packet, SHARD);
    });
  }

  sweep() {
    if (!this.isAlive) return;
    // Two processes share presses that Discord would send to this one, and that would keep it awake.
    if (this.#stage.isShared) void serving.run(undefined, this.#core.wake);
    void serving.run(undefined, this.#core.sweep);
  }

  kill() {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.#stage.crashes.push(this.#stage.clock.now());
    for (const visit of this.#visits) {
      const isUnanswered = this.#stage.discord.callbacks.get(visit.packet.id)?.accepted === 0;
      visit.disturbed ||= isUnanswered || (!!visit.awaitsReason && this.#isRecent(visit));
    }
    this.#core.detach();
    this.#client.rest.clearHashSweeper();
    this.#client.rest.clearHandlerSweeper();
    this.#client.sweepers.destroy();
  }

  /** Whether what follows its answer may still be on its way. */
  #isRecent({ arrivals }: Visit) {
    return this.#stage.clock.now() - arrivals.at(-1) < FOLLOW_UP_MS;
  }

  #survive() {
    if (this.isAlive && this.#stage.strikes('crash', 0.03)) this.kill();
    if (!this.isAlive) throw connectionLost();
  }

  #checkDatabase(point: 'query' | 'commit' | 'committed') {
    const stage = this.#stage;
    this.#survive();
    const fails =
      stage.mishaps.has('databaseAway') ||
      (point === 'query' && stage.strikes('failedQuery', 0.05)) ||
      (point === 'commit' && stage.strikes('failedCommit', 0.4)) ||
      (point === 'committed' && stage.strikes('lostCommitAnswer', 0.3));
    if (!fails) return;
    stage.failedStatements.push(stage.clock.now());
    throw connectionLost();
  }

  #request: RESTOptions['makeRequest'] = async (url, init) => {
    const stage = this.#stage;
    const { scheduler, random } = stage;
    this.#repeats.get(url)?.();
    this.#repeats.delete(url);
    if (!this.isAlive) throw connectionLost();
    const visit = stage.visitAt(url);
    const body = init.body instanceof FormData ? init.body.get('payload_json') : init.body;
    stage.watch(() => stage.inspect(init.method, url, String(body ?? '{}'), visit));
    const slowly = () => {
      if (!stage.strikes('slow', 0.2)) return 0;
      if (visit) visit.disturbed = true;
      return random.int(500, 5000);
    };
    await scheduler.turn(slowly());
    this.#survive();
    const response = await scheduler.during(stage.request(url, init));
    if (response.status < 300) stage.pictures.accepted(String(body));
    // A 429's pause passes here, on the fake clock.
    await scheduler.turn(response.status === 429 ? random.int(100, 3000) : slowly());
    this.#survive();
    if (response.status === 429 && url.includes('/callback')) this.#repeats.set(url, scheduler.hold());
    return response;
  };

  /** Checks what a picture would show, and takes its time, but draws nothing. */
  #paint: Painter = async (picture) => {
    const stage = this.#stage;
    stage.observer.coverage.count('checked:pictures');
    stage.pictures.drawn(picture);
    // A round's table is for everybody, and belongs to no interaction.
    const isPublic = picture.kind === 'roundTable';
    const visit = isPublic ? undefined : serving.getStore();
    stage.watch(() => stage.ledger.showing(JSON.stringify(picture), isPublic, visit));
    await stage.scheduler.turn(stage.strikes('slowPicture', 2) ? stage.random.int(500, 5000) : 0);
    return stage.strikes('failedPicture', 1) ? undefined : PNG_SIGNATURE;
  };

  #logged = ({ err }: { err?: Error }, message: string) => {
    const isInjected = isUnavailable(err) || err instanceof AnswerLost || err instanceof HTTPError;
    if (this.isAlive && !isInjected)
      this.#stage.fail(
        new Violation('error logged', [message, err?.cause, err?.stack].filter(Boolean).join(': ')),
      );
  };
}
