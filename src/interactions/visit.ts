import { actorOf, serverOf } from '../app/access.ts';
import type { App } from '../app/app.ts';
import { act } from '../app/change.ts';
import { createGame } from '../app/create.ts';
import { locate, look } from '../app/look.ts';
import type { Outbox } from '../app/mail/outbox.ts';
import type { Delivery } from '../discord/delivery/delivery.ts';
import type { Intent } from '../discord/views/intent.ts';
import type { Action } from '../game/action.ts';
import type { Venue } from '../game/new-game.ts';
import { refuse } from '../game/refusal.ts';
import type { Settings } from '../game/settings.ts';
import type { Actor, Game, Person } from '../game/state.ts';
import type { StoredGame } from '../store/format.ts';
import type { Doorman } from './doorman.ts';
import type { Origin } from './origin.ts';
import { knownHindrance } from './posting.ts';

export interface Services {
  app: App;
  delivery: Delivery;
  doorman: Doorman;
  outbox: Outbox;
}

/** A game as one person finds it. */
export interface Seen {
  stored: StoredGame;
  game: Game;
  actor: Actor;
}

/** One interaction's way to the use cases. It remembers the game, so that a refusal can show the next step. */
export class Visit {
  readonly app: App;
  readonly delivery: Delivery;
  readonly doorman: Doorman;
  readonly outbox: Outbox;
  readonly origin: Origin;
  /** The text of a submitted form by field, to be handed back if it is not saved. */
  fields: ReadonlyMap<string, string> = new Map();
  /** The texts of the message whose button was pressed, which may hold a form's draft. */
  pressedTexts: readonly string[] = [];
  intent: Intent | undefined;
  seen: Seen | undefined;

  constructor({ app, delivery, doorman, outbox }: Services, origin: Origin) {
    this.app = app;
    this.delivery = delivery;
    this.doorman = doorman;
    this.outbox = outbox;
    this.origin = origin;
  }

  locate(): Promise<string> {
    return locate(this.app, this.origin.caller);
  }

  async look(id: string): Promise<Seen> {
    return this.#see(await look(this.app, this.origin.caller, id));
  }

  async act(id: string, action: Action): Promise<Seen & { before: Game }> {
    const { before, stored, refusal } = await act(this.app, this.origin.caller, id, action);
    const seen = this.#see(stored);
    return refusal ? refuse(refusal) : { ...seen, before };
  }

  /** Opens a lobby here, with the first of the people as its initiator. */
  async create(settings: Settings, people: Person[] = [this.origin.caller]): Promise<Seen> {
    return this.#see(await createGame(this.app, this.venue(), settings, people, this.origin.caller.serial));
  }

  /** This channel, if a game can be played in it. */
  venue(): Venue {
    const { caller } = this.origin;
    const venue = { guildId: serverOf(caller), channelId: caller.channelId };
    const hindrance = knownHindrance(this);
    return hindrance ? refuse(hindrance) : venue;
  }

  #see(stored: StoredGame): Seen {
    this.seen = { stored, game: stored.game, actor: actorOf(stored.game, this.origin.caller) };
    return this.seen;
  }
}
