import { isDeepStrictEqual } from 'node:util';
import { InteractionResponseType, MessageFlags } from 'discord.js';
import type { Outcome } from '../../../src/app/snapshot.ts';
import { screen } from '../../../src/discord/views/screen.ts';
import { advance } from '../../../src/game/decide.ts';
import { playerOf } from '../../../src/game/roster.ts';
import { wordsIn } from '../../../src/locales/index.ts';
import type { StoredGame } from '../../../src/store/format.ts';
import { ensure, type Observer } from '../findings.ts';
import { Memory } from '../memory.ts';
import { Referee } from '../referee.ts';
import { ADDRESS, keysIn, keysOfForm } from '../words.ts';
import { actionOf, type Packet } from './deeds.ts';
import { Punctuality } from './punctuality.ts';
import type { Visit } from './visit.ts';

/** The colour of every refusal and apology. Any other answer tells the player that it worked. */
const RED = `"accent_color":${screen('urgent', ['!']).container.accent_color}`;
/** Refusals that are answered with the question or the panel as it now stands. */
const SHOWS_AGAIN = ['doubleTap', 'ratingChanged'];
const STRUCK = new RegExp(`· \\W*(${wordsIn('en').labels.invalid}|${wordsIn('de').labels.invalid})`);

/** Sets what players sent against what the bot committed and what it told Discord. */
export class Ledger {
  readonly #observer: Observer;
  readonly #versions = new Map<string, number>();
  readonly #typed = new Set<string>();
  readonly #lateSheets = new Set<Visit>();
  readonly #secretIds = new Set<string>();
  /** All that was ever typed as an option of `invite`. */
  #invitations = '';
  readonly memory = new Memory();
  readonly visits = new Map<string, Visit>();
  readonly referees = new Map<string, Referee>();

  readonly punctuality: Punctuality | undefined;

  /** The order of arrival is known only where one process gets all of a server's interactions. */
  constructor(observer: Observer, isOrdered: boolean) {
    this.punctuality = isOrdered ? new Punctuality(observer.coverage) : undefined;
    this.#observer = observer;
  }

  get games() {
    return [...this.referees.values()].map(({ game }) => game);
  }

  sent(packet: Packet) {
    const userId = (packet.member?.user ?? packet.user)?.id ?? '';
    const action = actionOf(packet);
    if (action?.type === 'submit')
      for (const key of keysOfForm(action.form)) this.#typed.add(`${userId} ${key}`);
    if (packet.data.options?.[0].name === 'invite') this.#invitations += JSON.stringify(packet.data);
    const hidden = new Set(
      [...this.referees].flatMap(([id, each]) =>
        each.game.hidden.length === 0
          ? []
          : [...each.keys.rated].filter((key) => each.isHidden(key)).map((key) => `${id} ${key}`),
      ),
    );
    const flags = { isPublic: false, applied: false, committed: false, disturbed: false };
    const visit: Visit = { packet, userId, action, hidden, arrivals: [], answer: '', ...flags };
    this.visits.set(packet.id, visit);
    this.#observer.coverage.count('checked:interactions');
    this.#observer.trace?.(`${packet.id} by ${userId}: ${JSON.stringify(packet.data)}`);
    return visit;
  }

  /** `result` is what a transaction returned: a new game, the outcome of a change, or something else. */
  committing(result: Partial<Outcome & StoredGame> | undefined, visit: Visit | undefined, now: number) {
    const secretId = (result?.game ?? result?.stored?.game)?.secretId;
    if (secretId) this.#secretIds.add(secretId);
    if (result?.game && result.version === 1) {
      this.referees.set(result.game.id, new Referee(result.game, this.#observer.coverage, this.memory));
      this.#versions.set(result.game.id, 1);
    }
    if (!result?.before || !result.stored) return () => {};
    const { before, refusal } = result;
    const { game, version } = result.stored;
    const referee = this.referees.get(game.id);
    this.#observer.trace?.(`  commit ${game.id} v${version} ${game.stage.phase} ${refusal?.code ?? ''}`);
    const isNext = version === (this.#versions.get(game.id) ?? 0) + (game === before ? 0 : 1);
    ensure(referee && isNext, 'lost update', () => `version ${version} was not made from the one before it`);
    this.#versions.set(game.id, version);
    this.punctuality?.committing({ before, game, refusal, visit, now });
    if (refusal) this.#observer.coverage.count(`refusal:${refusal.code}`);
    if (visit && refusal) visit.refusal = refusal.code;
    const arrivedAt = visit?.arrivals.at(-1);
    if (visit?.packet.data.custom_id === 'do=forget')
      referee.forget(visit.userId, advance(before, now, arrivedAt));
    // Settings are looked at before they are changed, and a look saves a deadline that has passed.
    const isLook =
      visit?.action?.type === 'configure' &&
      playerOf(game, visit.userId)?.lastSerial !== visit.packet.id &&
      game.activeAt === before.activeAt &&
      isDeepStrictEqual(game.settings, before.settings);
    if (refusal || isLook || !visit?.action) {
      referee.follow(game);
      return () => {};
    }
    const isHarmless = () =>
      visit.action?.type === 'open' ||
      isDeepStrictEqual(game, { ...advance(before, game.activeAt, arrivedAt), activeAt: game.activeAt });
    ensure(!visit.applied || isHarmless(), 'counted once', () => `${visit.action?.type} was applied again`);
    visit.applied = true;
    const { userId, action, packet } = visit;
    const invited =
      this.#invitations.includes(userId) || JSON.stringify(packet.data).includes(`"${game.secretId}"`);
    referee.follow(game, {
      userId,
      arrivedAt,
      action: action.type === 'join' ? { ...action, invited } : action,
    });
    if (action.type === 'submit' && referee.hasLateSheet(userId)) this.#lateSheets.add(visit);
    return () => {
      visit.committed = true;
    };
  }

  /** A callback, or an edit through an interaction's token. */
  answering(visit: Visit, body: string) {
    const { type, data } = JSON.parse(body);
    const { guild_id, message } = visit.packet;
    visit.answer = body;
    const flags = type === InteractionResponseType.UpdateMessage ? message?.flags : data?.flags;
    if (type !== undefined)
      visit.isPublic =
        type !== InteractionResponseType.Modal && !!guild_id && !(flags & MessageFlags.Ephemeral);
    if (visit.action && !body.includes(RED) && !SHOWS_AGAIN.includes(visit.refusal ?? '')) {
      this.#observer.coverage.count('checked:acknowledgements');
      ensure(visit.committed, 'acknowledged', () => `${visit.action?.type} was confirmed without a commit`);
    }
    // Anyone can read a command's options on a public reply.
    if (visit.isPublic) this.#checkPublic(JSON.stringify(visit.packet.data));
    this.showing(body, visit.isPublic, visit);
    if (body.includes('do=confirm')) this.#checkPanel(visit, body);
  }

  /** For the end: whoever sent a sheet that was refused or held as late was warned, and has their text back. */
  checkWritersTold() {
    for (const visit of this.visits.values()) {
      const { action, answer, applied, disturbed } = visit;
      if (action?.type !== 'submit' || disturbed || (applied && !this.#lateSheets.has(visit))) continue;
      this.#observer.coverage.count('late:told');
      const isTold =
        answer.includes(RED) && keysOfForm(action.form).every((key) => keysIn(answer).includes(key));
      ensure(isTold, 'late sheet', () => `its writer is told only ${answer}`);
    }
  }

  showing(body: string, isPublic: boolean, visit?: Visit) {
    if (isPublic) this.#checkPublic(body);
    for (const key of keysIn(body)) {
      if (!isPublic && this.#typed.has(`${visit?.userId} ${key}`)) continue;
      const games = [...this.referees].filter(([, { keys }]) => keys[isPublic ? 'public' : 'rated'].has(key));
      ensure(games.length > 0, 'secret entry', () => `${key} in ${body}`);
      const isHidden = games.every(([id]) => visit?.hidden.has(`${id} ${key}`));
      ensure(!isHidden, 'hidden entry', () => `${key} in ${body}`);
    }
  }

  #checkPublic(text: string) {
    ensure(!text.includes(ADDRESS), 'secret address', () => text);
    for (const id of this.#secretIds) {
      this.#observer.coverage.count('checked:secretIds');
      ensure(!text.includes(id), 'private game', () => `${id} is public in ${text}`);
    }
  }

  /** A silent rating shows as Invalid only what is suggested so, or what its owner struck. */
  #checkPanel({ userId }: Visit, body: string) {
    for (const line of body.split(/\\n|"/).filter((text) => STRUCK.test(text))) {
      const [key] = keysIn(line.split(' · ')[0]);
      const referee = key && this.referees.get(/do=confirm&game=(\w+)/.exec(body)?.[1] ?? '');
      if (!referee || referee.game.settings.scoring === 'table') continue;
      this.#observer.coverage.count('checked:marks');
      const isOwn = referee.keys.unfit.has(key) || referee.struck.has(`${userId} ${key}`);
      ensure(isOwn, 'secret rating', () => `${userId} sees another’s mark: ${line}`);
    }
  }
}
