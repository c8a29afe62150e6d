import { isDeepStrictEqual } from 'node:util';
import { InteractionResponseType, MessageFlags } from 'discord.js';
import type { Outcome } from '../../../src/app/change.ts';
import type { Action } from '../../../src/game/action.ts';
import { advance } from '../../../src/game/time.ts';
import { labels } from '../../../src/i18n/labels.ts';
import type { StoredGame } from '../../../src/store/format.ts';
import { screen } from '../../../src/views/screen.ts';
import { ensure, type Observer } from '../findings.ts';
import { Referee } from '../referee.ts';
import { keysIn } from '../words.ts';
import { actionOf, type Packet } from './deeds.ts';

/** The colour of every refusal and apology. Any other answer tells the player that it worked. */
const RED = `"accent_color":${screen('urgent', ['!']).container.accent_color}`;
const STRUCK = new RegExp(`· \\W*(${labels.en.invalid}|${labels.de.invalid})`);

export interface Visit {
  packet: Packet;
  userId: string;
  action: Action | undefined;
  /** The entries that were hidden when it was sent. */
  hidden: Set<string>;
  /** Whether the last answer to it could be seen by others. */
  isPublic: boolean;
  applied: boolean;
  committed: boolean;
  /** A fault may have cost it its answer, or caused a second try. */
  disturbed: boolean;
}

/** Sets what players sent against what the bot committed and what it told Discord. */
export class Ledger {
  readonly #observer: Observer;
  readonly #versions = new Map<string, number>();
  readonly #typed = new Set<string>();
  readonly visits = new Map<string, Visit>();
  readonly referees = new Map<string, Referee>();

  constructor(observer: Observer) {
    this.#observer = observer;
  }

  get games() {
    return [...this.referees.values()].map(({ game }) => game);
  }

  sent(packet: Packet) {
    const userId = (packet.member?.user ?? packet.user)?.id ?? '';
    const action = actionOf(packet);
    if (action?.type === 'submit')
      for (const key of keysIn([...action.form.fields, action.form.box].join('\n')))
        this.#typed.add(`${userId} ${key}`);
    const hidden = new Set(
      [...this.referees.values()].flatMap((each) => [...each.keys.rated].filter((key) => each.isHidden(key))),
    );
    const flags = { isPublic: false, applied: false, committed: false, disturbed: false };
    const visit = { packet, userId, action, hidden, ...flags };
    this.visits.set(packet.id, visit);
    this.#observer.coverage.count('checked:interactions');
    this.#observer.trace?.(`${packet.id} by ${userId}: ${JSON.stringify(packet.data)}`);
    return visit;
  }

  /** `result` is what a transaction returned: a new game, the outcome of a change, or something else. */
  committing(result: Partial<Outcome & StoredGame> | undefined, visit: Visit | undefined, now: number) {
    if (result?.game && result.version === 1) {
      this.referees.set(result.game.id, new Referee(result.game, this.#observer.coverage));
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
    if (refusal) this.#observer.coverage.count(`refusal:${refusal.code}`);
    if (visit?.packet.data.custom_id === 'do=forget') referee.forget(visit.userId, now);
    if (refusal || !visit?.action) {
      referee.follow(game);
      return () => {};
    }
    const isHarmless = () =>
      isDeepStrictEqual(game, { ...advance(before, game.activeAt), activeAt: game.activeAt });
    ensure(!visit.applied || isHarmless(), 'counted once', () => `${visit.action?.type} was applied again`);
    visit.applied = true;
    referee.follow(game, { userId: visit.userId, action: visit.action });
    return () => {
      visit.committed = true;
    };
  }

  /** A callback, or an edit through an interaction's token. */
  answering(visit: Visit, body: string) {
    const { type, data } = JSON.parse(body);
    const { guild_id, message } = visit.packet;
    const flags = type === InteractionResponseType.UpdateMessage ? message?.flags : data?.flags;
    if (type !== undefined)
      visit.isPublic =
        type !== InteractionResponseType.Modal && !!guild_id && !(flags & MessageFlags.Ephemeral);
    if (visit.action && !body.includes(RED)) {
      this.#observer.coverage.count('checked:acknowledgements');
      ensure(visit.committed, 'acknowledged', () => `${visit.action?.type} was confirmed without a commit`);
    }
    this.showing(body, visit.isPublic, visit);
    if (body.includes('do=confirm')) this.#checkPanel(visit, body);
  }

  showing(body: string, isPublic: boolean, visit?: Visit) {
    for (const key of keysIn(body)) {
      if (!isPublic && this.#typed.has(`${visit?.userId} ${key}`)) continue;
      const keys = this.#refereeOf(key)?.keys;
      ensure(keys?.[isPublic ? 'public' : 'rated'].has(key), 'secret entry', () => `${key} in ${body}`);
      ensure(!visit?.hidden.has(key), 'hidden entry', () => `${key} in ${body}`);
    }
  }

  /** A silent rating shows as Invalid only what is suggested so, or what its owner struck. */
  #checkPanel({ userId }: Visit, body: string) {
    for (const line of body.split(/\\n|"/).filter((text) => STRUCK.test(text))) {
      const [key] = keysIn(line.split(' · ')[0]);
      const referee = key && this.#refereeOf(key);
      if (!referee || referee.game.settings.scoring === 'table') continue;
      this.#observer.coverage.count('checked:marks');
      const isOwn = referee.keys.unfit.has(key) || referee.struck.has(`${userId} ${key}`);
      ensure(isOwn, 'secret rating', () => `${userId} sees another’s mark: ${line}`);
    }
  }

  #refereeOf(key: string) {
    return this.referees.get(/zq(\w{6})/.exec(key)?.[1].toUpperCase() ?? '');
  }
}
