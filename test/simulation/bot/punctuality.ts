import type { Refusal } from '../../../src/game/refusal.ts';
import { findMember, liveRound, occupants } from '../../../src/game/roster.ts';
import type { Game } from '../../../src/game/state.ts';
import { type Coverage, ensure } from '../findings.ts';
import { keysIn, keysOfForm } from '../words.ts';
import type { Visit } from './visit.ts';

/** When and how the writing for one letter ended. */
interface Ending {
  at: number;
  /** Missing if the time ran out. */
  by: Visit | undefined;
}

/** One step of a commit. `visit` is the interaction that asked for it. */
export interface Commit {
  before: Game;
  game: Game;
  refusal: Refusal | undefined;
  visit: Visit | undefined;
  now: number;
  receivedAt: number;
}

/**
 * A sheet that reached the bot in time is saved as its writer's sheet, from where the referee follows it to its
 * points. What is in time follows from the moments at which the interactions arrived, never from the game's grace.
 */
export class Punctuality {
  readonly #coverage: Coverage;
  /** By `gameId drawn`, which names a letter. */
  readonly #endings = new Map<string, Ending>();
  readonly #arrived: Visit[] = [];

  constructor(coverage: Coverage) {
    this.#coverage = coverage;
  }

  arrived(visit: Visit) {
    this.#arrived.push(visit);
  }

  committing(commit: Commit) {
    if (commit.game.settings.pace === 'own-time') return;
    this.#noteEnding(commit);
    if (commit.visit && !commit.visit.applied) this.#checkSheet(commit, commit.visit);
  }

  #noteEnding({ before, game, visit, receivedAt }: Commit) {
    if (before.stage.phase !== 'writing' || game.stage.phase === 'writing') return;
    const deadline = before.hurry?.deadline ?? before.stage.deadline ?? Number.POSITIVE_INFINITY;
    const at = visit?.arrivals[0] ?? receivedAt;
    const { computerStop } = before.stage;
    const { by, at: endedAt = 0 } = 'ending' in game.stage ? game.stage.ending : {};
    if (computerStop && occupants(game).some(({ seat, kind }) => seat === by && kind === 'computer'))
      return void this.#endings.set(letterOf(game), { at: endedAt, by: undefined });
    this.#endings.set(letterOf(game), at < deadline ? { at, by: visit } : { at: deadline, by: undefined });
  }

  #checkSheet({ game, refusal, now }: Commit, visit: Visit) {
    const { action, userId } = visit;
    if (action?.type !== 'submit' || action.lettersDrawn !== game.usedLetters.length) return;
    const player = findMember(game, userId);
    const isCalledOff = game.stage.phase === 'finished' && game.stage.cause !== 'played';
    const isOutOfTurn = refusal?.code === 'overtaken' || refusal?.code === 'repeated';
    if (player?.status !== 'playing' || isCalledOff || isOutOfTurn) return;
    const way = this.#wayInTime(game, visit);
    if (!way || (way === 'grace' && action.guest !== undefined)) return;
    const side = action.guest ?? player.side;
    // A guest may have been removed, or have passed to another typist.
    if (action.guest !== undefined && ['outdated', 'notYourGuest'].includes(refusal?.code ?? '')) return;
    const round = liveRound(game);
    const sheet = round?.sheets.find(({ seat }) => seat === side);
    // Someone who was kicked and let in again, or who deleted their data and came back, has no sheet any more.
    if (round && !sheet) return;
    const stored = keysIn(JSON.stringify(sheet ?? game.stage));
    const isSaved = keysOfForm(action.form).every((key) => stored.includes(key));
    const isHeld = round?.late.some(({ seat }) => seat === side);
    const waited = now - visit.arrivals[0];
    const fate = () => `${refusal?.code ?? (isHeld ? 'held as late' : 'not saved')} after ${waited} ms`;
    ensure(
      !refusal && (isSaved || game.hidden.length > 0),
      'in time',
      () => `a sheet of the ${way}: ${fate()}`,
    );
    this.#coverage.count(`inTime:${way}`);
    const ending = this.#endings.get(letterOf(game));
    if (ending && now >= ending.at + game.settings.graceSeconds * 1000) this.#coverage.count('inTime:queued');
    if (way === 'grace' && action.page) this.#coverage.count('inTime:laterPage');
  }

  #wayInTime(game: Game, visit: Visit) {
    const ending = this.#endings.get(letterOf(game));
    const at = visit.arrivals.at(-1) ?? 0;
    const place = this.#arrived.lastIndexOf(visit);
    if (!ending || (ending.by ? place <= this.#arrived.indexOf(ending.by) : at < ending.at)) return 'writing';
    const isCaller =
      ending.by?.userId === visit.userId && ['stop', 'close'].includes(ending.by?.action?.type ?? '');
    if (isCaller || at >= ending.at + game.settings.graceSeconds * 1000) return undefined;
    return this.#wasStillOpen(visit, place) ? 'grace' : undefined;
  }

  /** Whoever has sent another form, passed or left since pressing Write has said that they are done. */
  #wasStillOpen({ packet, userId }: Visit, place: number) {
    const opening = new URLSearchParams(packet.data.custom_id).get('opening');
    const opened = this.#arrived.findIndex((each) => each.packet.id === opening);
    return !this.#arrived
      .slice(opened, place)
      .some(
        (each) => each.userId === userId && ['submit', 'pass', 'leave'].includes(each.action?.type ?? ''),
      );
  }
}

function letterOf({ id, usedLetters }: Game) {
  return `${id} ${usedLetters.length}`;
}
