import { isDeepStrictEqual } from 'node:util';
import {
  InteractionContextType,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Batch, Step } from '../../../src/app/games/batch.ts';
import { screen } from '../../../src/discord/views/screen.ts';
import type { Decision } from '../../../src/game/decide.ts';
import { findMember, liveRound, sheetOf } from '../../../src/game/roster.ts';
import type { Game, Sheet } from '../../../src/game/state.ts';
import { isFinal } from '../../../src/interactions/double-taps.ts';
import type { StoredGame } from '../../../src/store/format.ts';
import { ensure, type Observer } from '../findings.ts';
import { Memory } from '../memory.ts';
import { Referee } from '../referee.ts';
import { ADDRESS, keysIn, keysOfForm } from '../words.ts';
import { Clocks, isFormShown } from './clocks.ts';
import { actionOf, optionsOf, type Packet } from './deeds.ts';
import { Letters } from './letters.ts';
import { listsOf } from './lists.ts';
import { Punctuality } from './punctuality.ts';
import type { Visit } from './visit.ts';

/** The colour of every refusal and apology. Any other answer tells the player that it worked. */
const RED = `"accent_color":${screen('urgent', ['!']).container.accent_color}`;
/** Refusals that are answered with the question, the panel or the day's sheet as it now stands. */
const SHOWS_AGAIN = ['ratingChanged', 'ownTimeOver'];
const UPDATES = [InteractionResponseType.UpdateMessage, InteractionResponseType.DeferredMessageUpdate];
/** What follows the sign of a struck line, on the overview and on a category's page. */
const STRUCK = /❌\s(?:~~|\*\*)(.*?)(?:~~|\*\*|")/g;

/** What only the stage knows. */
interface Surroundings {
  /** Whether the bot was running, with its database, when this moment came. */
  wasThere(at: number): boolean;
  /** Whether Discord has taken an answer to it. */
  wasAnswered(visit: Visit): boolean;
}

/** Sets what players sent against what the bot committed and what it told Discord. */
export class Ledger {
  readonly #observer: Observer;
  readonly #versions = new Map<string, number>();
  readonly #typed = new Set<string>();
  /** Each with the game, letter and side whose sheet it is. */
  readonly #lateSheets = new Map<Visit, string>();
  readonly #admitted = new Set<Visit>();
  readonly #secretIds = new Set<string>();
  /** All that was ever typed as an option of `invite`. */
  #invitations = '';
  readonly memory = new Memory();
  readonly visits = new Map<string, Visit>();
  readonly referees = new Map<string, Referee>();

  readonly punctuality: Punctuality | undefined;
  readonly #clocks: Clocks | undefined;
  readonly #letters: Letters;
  /** `gameId round isWriting` for each reason to call a round's players again. */
  readonly #news: string[] = [];

  /** The order of arrival is known only where one process gets all of a server's interactions. */
  constructor(observer: Observer, isOrdered: boolean, { wasThere, wasAnswered }: Surroundings) {
    this.#clocks = isOrdered ? new Clocks(observer.coverage, wasThere) : undefined;
    this.#letters = new Letters(observer.coverage, wasAnswered);
    this.punctuality = isOrdered ? new Punctuality(observer.coverage) : undefined;
    this.#observer = observer;
  }

  get games() {
    return [...this.referees.values()].map(({ game }) => game);
  }

  sent(packet: Packet, sentAt: number) {
    const userId = (packet.member?.user ?? packet.user)?.id ?? '';
    const action = actionOf(packet);
    if (action?.type === 'submit')
      for (const key of keysOfForm(action.form)) this.#typed.add(`${userId} ${key}`);
    if (packet.data.custom_id?.startsWith('do=typedPack'))
      for (const key of keysIn(JSON.stringify(packet.data))) this.#typed.add(`${userId} ${key}`);
    if (packet.data.options?.[0].name === 'invite') this.#invitations += JSON.stringify(packet.data);
    const hidden = new Set(
      [...this.referees].flatMap(([id, each]) =>
        each.game.hidden.length === 0
          ? []
          : [...each.keys.rated].filter((key) => each.isHidden(key)).map((key) => `${id} ${key}`),
      ),
    );
    const flags = { isPublic: false, applied: false, disturbed: false };
    const visit: Visit = { packet, userId, action, sentAt, hidden, arrivals: [], answer: '', ...flags };
    this.visits.set(packet.id, visit);
    this.#observer.coverage.count('checked:interactions');
    this.#observer.trace?.(`${packet.id} by ${userId}: ${JSON.stringify(packet.data)}`);
    return visit;
  }

  /** A new game, or a batch that the database has checked and, if it changed anything, saved. */
  committed({ game, version }: StoredGame, batch: Batch | undefined) {
    if (game.secretId) this.#secretIds.add(game.secretId);
    if (!batch) this.referees.set(game.id, new Referee(game, this.#observer.coverage, this.memory, listsOf));
    else if (game.daily && !this.referees.has(game.id)) this.#foundDay(batch.steps[0].before);
    const referee = this.referees.get(game.id);
    const isSaved = !batch || batch.events.length > 0;
    this.#observer.trace?.(
      `  commit ${game.id} v${version} ${game.stage.phase} ${batch?.steps.length ?? ''}`,
    );
    const isNext = !isSaved || version > (this.#versions.get(game.id) ?? 0);
    ensure(referee && isNext, 'lost update', () => `version ${version} was saved twice`);
    if (isSaved) this.#versions.set(game.id, version);
    if (isSaved && batch && batch.steps.length > 1) this.#observer.coverage.count('checked:batches');
    for (const step of batch?.steps ?? [])
      if ('decision' in step) this.#follow(referee, step, batch?.now ?? 0);
  }

  /** A day is stored with its schedule, which tells nobody. */
  #foundDay(day: Game) {
    const referee = new Referee(day, this.#observer.coverage, this.memory, listsOf);
    referee.follow(day);
    this.#letters.foundDay(day, this.games);
    this.referees.set(day.id, referee);
  }

  /** An admitted sheet brings new entries to rate, and an outage or a newcomer a new call to write. */
  #noteNews(before: Game, game: Game) {
    const [was, is] = [liveRound(before), liveRound(game)];
    if (!is || was?.number !== is.number) return;
    const isCutOff = ({ clock }: Sheet) => clock?.state === 'interrupted';
    const isInterrupted = is.sheets.some(
      (sheet) => isCutOff(sheet) && !isCutOff(sheetOf(was, sheet.seat) ?? sheet),
    );
    const isNewPhase = game.stage.phase !== before.stage.phase;
    if (
      isInterrupted ||
      (game.reopened && game.pingCount > before.pingCount) ||
      (isNewPhase && !('judging' in game.stage))
    )
      this.#news.push(`${game.id} ${is.number} ${!('judging' in game.stage)}`);
    if (is.late.length < was.late.length && is.declined.length <= was.declined.length)
      this.#news.push(`${game.id} ${is.number} false`);
  }

  /** How often there was a reason to call the writers or the raters of a round once more. */
  newsIn(id: string, round: number, isWriting: boolean) {
    return this.#news.filter((each) => each === `${id} ${round} ${isWriting}`).length;
  }

  /** Whether its sender was told that it had worked. */
  wasConfirmed({ answer, disturbed }: Visit) {
    return !disturbed && answer.includes('"components"') && !answer.includes(RED);
  }

  #follow(referee: Referee, { request, before, decision }: Step & { decision: Decision }, now: number) {
    const { game, events, refusal } = decision;
    const { receivedAt } = request;
    const visit = this.visits.get(request.requestNumber ?? '');
    const commit = { before, game, refusal, visit, now, receivedAt };
    const startsClock = isFormShown(commit);
    this.punctuality?.committing(commit);
    this.#clocks?.committing(commit, startsClock);
    this.#noteNews(before, game);
    if (refusal) this.#observer.coverage.count(`refusal:${refusal.code}`);
    if (refusal && before === game) referee.refused(refusal.code, receivedAt);
    if (visit) visit.isDecided = true;
    if (visit && refusal) visit.refusal = refusal.code;
    if (events.length === 0) return;
    const isFromLatest = isDeepStrictEqual(asStored(before), asStored(referee.game));
    ensure(isFromLatest, 'lost update', () => 'a change was not made from the one before it');
    const due = referee.advanced(before, now, receivedAt);
    for (const event of events) if (event.type === 'forgotten') this.#forget(referee, event.userId, due);
    if (refusal || !visit?.action || startsClock) return referee.follow(game);
    const isHarmless = () =>
      visit.action?.type === 'open' || isDeepStrictEqual(game, { ...due, activeAt: game.activeAt });
    ensure(!visit.applied || isHarmless(), 'counted once', () => `${visit.action?.type} was applied again`);
    visit.applied = true;
    const { userId, action, packet } = visit;
    const invited =
      this.#invitations.includes(userId) || JSON.stringify(packet.data).includes(`"${game.secretId}"`);
    referee.follow(game, {
      userId,
      arrivedAt: receivedAt,
      isModerator: !!(BigInt(packet.member?.permissions ?? 0) & PermissionFlagsBits.ManageMessages),
      action: action.type === 'join' ? { ...action, invited } : action,
    });
    const lateSheetOf = (seat?: number) => `${game.id} ${game.usedLetters.length} ${seat}`;
    if (action.type === 'submit') {
      const side = action.guest ?? findMember(game, userId)?.side;
      // The model knows entries by their keys, so it overlooks a sheet that is new only in signs such as emoji.
      const isHeld = liveRound(game)?.late.some(({ seat }) => seat === side);
      if (isHeld || referee.hasLateSheet(userId, action.guest))
        this.#lateSheets.set(visit, lateSheetOf(side));
    }
    const admitted =
      action.type === 'admitAll'
        ? liveRound(before).late.filter(({ number }) => number <= action.upTo)
        : action.type === 'admit' && action.yes
          ? [action]
          : [];
    for (const [late, sheet] of this.#lateSheets)
      if (admitted.some(({ seat }) => sheet === lateSheetOf(seat))) this.#admitted.add(late);
  }

  wasAdmitted(visit: Visit) {
    return this.#admitted.has(visit);
  }

  /** Precedents on a person's entries go with their data, unless they played alone or someone else wrote the same. */
  #forget(referee: Referee, userId: string, due: Game) {
    const { seat, side } = findMember(due, userId) ?? {};
    const isOwn = ({ writer }) => writer.seat === seat || writer.sponsor === seat;
    const entries = referee.storedEntries;
    const own = entries.filter(isOwn).map(({ key }) => key);
    const others = [...this.referees.values()]
      .flatMap(({ storedEntries }) => storedEntries)
      .flatMap(({ writer, key }) => ([null, userId].includes(writer.userId ?? null) ? [] : key));
    if (
      entries.some(
        (each) =>
          !isOwn(each) && (each.writer.side ?? each.writer.seat) !== side && each.writer.kind !== 'computer',
      )
    )
      this.memory.remove((key) => own.includes(key) && !others.includes(key));
    referee.forget(userId, due);
  }

  /** A callback, a follow-up, or an edit of what the callback went to. */
  answering(visit: Visit, body: string, isFollowUp: boolean) {
    const { type, data, flags: ownFlags } = JSON.parse(body);
    const { context, message } = visit.packet;
    const isShared = (flags = 0) =>
      context !== InteractionContextType.BotDM && !(flags & MessageFlags.Ephemeral);
    const isUpdate = UPDATES.includes(type);
    if (type !== undefined)
      visit.isPublic =
        type !== InteractionResponseType.Modal && isShared(isUpdate ? message?.flags : data?.flags);
    const isPublic = isFollowUp ? isShared(ownFlags) : visit.isPublic;
    // The token of a press goes on editing the board.
    if (isPublic && type === undefined && message && !isFollowUp) return this.showing(body, true);
    visit.answer = body;
    // A double tap never reaches the rules, and leaves the pressed message as it is.
    const isUndecided = !visit.isDecided && isFinal(visit.packet.data.custom_id ?? '');
    if (type === InteractionResponseType.DeferredMessageUpdate && isUndecided)
      return this.#observer.coverage.count('refusal:doubleTap');
    const isAccepted = !!visit.action && !body.includes(RED) && !SHOWS_AGAIN.includes(visit.refusal ?? '');
    visit.awaitsReason =
      !!visit.action && isPublic && isUpdate && !visit.applied && !SHOWS_AGAIN.includes(visit.refusal ?? '');
    if (isAccepted && !visit.awaitsReason) {
      this.#observer.coverage.count('checked:acknowledgements');
      ensure(visit.applied, 'acknowledged', () => `${visit.action?.type} was confirmed without a commit`);
    }
    // Anyone can read a command's options on a public reply.
    if (isPublic) this.#checkPublic(JSON.stringify(visit.packet.data));
    this.showing(body, isPublic, visit);
    if (body.includes('do=confirm')) this.#checkPanel(visit, body);
  }

  /** A rating's panel that nobody asked for, on the token of `visit`. */
  offeringPanel(visit: Visit, body: string) {
    ensure(JSON.parse(body).flags & MessageFlags.Ephemeral, 'secret rating', () => `a public panel: ${body}`);
    this.showing(body, false, visit);
    for (const shown of this.#checkPanel(visit, body)) this.#observer.coverage.count(`unasked:${shown}`);
  }

  /** For the end: whoever was refused was told, and whoever sent a sheet too late has their text back. */
  checkWritersTold() {
    for (const visit of this.visits.values()) {
      const { action, answer, applied, disturbed, awaitsReason } = visit;
      ensure(
        disturbed || !awaitsReason,
        'acknowledged',
        () => `${action?.type} failed without a word (${visit.refusal})`,
      );
      if (action?.type !== 'submit' || disturbed || (applied && !this.#lateSheets.has(visit))) continue;
      this.#observer.coverage.count('late:told');
      const isTold =
        answer.includes(RED) && keysOfForm(action.form).every((key) => keysIn(answer).includes(key));
      ensure(isTold, 'late sheet', () => `its writer is told only ${answer}`);
    }
  }

  showing(body: string, isPublic: boolean, visit?: Visit) {
    if (isPublic) this.#checkPublic(body);
    this.#letters.sending(body, this.games, isPublic ? undefined : visit);
    for (const key of keysIn(body)) {
      if (!isPublic && this.#typed.has(`${visit?.userId} ${key}`)) continue;
      const isShared = ({ game, seats }: Referee) =>
        !isPublic && !!visit && seats.shares(game, visit.userId, key);
      if ([...this.referees.values()].some(isShared)) {
        this.#observer.coverage.count('team:sharedSheet');
        continue;
      }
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

  /**
   * A panel shows as the favourite only what its owner picked, and in a silent rating as struck only what is
   * suggested so, or what its owner struck. Returns what there was to tell apart.
   */
  #checkPanel({ userId }: Visit, body: string) {
    const referee = this.referees.get(/do=confirm&game=(\w+)/.exec(body)?.[1] ?? '');
    if (!referee) return [];
    const { data, components = data?.components ?? [] } = JSON.parse(body);
    const ticked = (menu: string) =>
      optionsOf(components, `do=${menu}&`).flatMap((option) => (option.default ? keysIn(option.label) : []));
    for (const key of ticked('favour'))
      ensure(
        referee.picked.has(`${referee.raterOf(userId)} ${key}`),
        'secret rating',
        () => `${userId} sees another’s favourite: ${key}`,
      );
    if (referee.game.settings.scoring === 'table') return [];
    const struck = [
      ...[...body.matchAll(STRUCK)].flatMap(([, text]) => keysIn(text)),
      ...ticked('strikeLines'),
    ];
    for (const key of struck) {
      this.#observer.coverage.count('checked:marks');
      const isOwn = referee.keys.unfit.has(key) || referee.struck.has(`${referee.raterOf(userId)} ${key}`);
      if (referee.game.settings.teams > 0) this.#observer.coverage.count('team:secretRating');
      ensure(isOwn, 'secret rating', () => `${userId} sees another’s mark on ${key}`);
    }
    const struckByAnyone = [...referee.struck].map((each) => each.split(' ')[1]);
    return [
      ...(struck.some((key) => !referee.keys.unfit.has(key)) ? ['ownMarks'] : []),
      ...(keysIn(body).some((key) => struckByAnyone.includes(key) && !struck.includes(key))
        ? ['withoutOthersMarks']
        : []),
    ];
  }
}

/** Without the fields that are undefined, which JSON drops. */
export function asStored(game: unknown) {
  return JSON.parse(JSON.stringify(game));
}
