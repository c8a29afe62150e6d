import { type Answer, type Person, Unanswered } from '../../src/demo/stand-in/index.ts';
import { wordsIn } from '../../src/locales/index.ts';
import { sleepUntil } from './pace.ts';

const { slow, unavailable, unexpected } = wordsIn('en').refusal;
const NEVER = Number.POSITIVE_INFINITY;
const STOPGAP_PATIENCE_MS = 15_000;
const LOOK_AGAIN_MS = 20;

/** Times are those of `performance.now()`. */
export interface Sample {
  due: number;
  ms: number;
}

/** The players cannot tell what came of an action, so their game is given up and counted as lost. */
export class Lost extends Error {}

export function within(samples: readonly Sample[], from: number, to: number): number[] {
  return samples.flatMap(({ due, ms }) => (due >= from && due < to ? ms : []));
}

/** What the players of one session saw. */
export class Tally {
  /** From when an action was due until its real answer. */
  readonly answers: Sample[] = [];
  /** From when an action was due until the generator sent it. */
  readonly delays: Sample[] = [];
  /** From when the action or deadline that ends a phase was due until the next board. */
  readonly phases: Sample[] = [];
  /** From a deadline until the game had moved on in the database. */
  readonly deadlines: Sample[] = [];
  /** From when all players of a game submit at once until the last real answer. */
  readonly bursts: number[] = [];
  /** Games whose final scores were right. */
  checked = 0;
  lost = 0;
  #fail: (error: unknown) => void = () => {};
  /** Rejects with the first thing that makes the run wrong. */
  readonly failed = new Promise<never>((_, reject) => {
    this.#fail = reject;
  });

  /** Sees a game to its end. Never rejects. */
  async follow(game: Promise<void>): Promise<void> {
    try {
      await game;
      this.checked += 1;
    } catch (error) {
      if (error instanceof Lost) this.lost += 1;
      else this.#fail(error);
    }
  }

  /** A press on a board that is being edited is only acknowledged. Its time then runs on until `untilShown` resolves. */
  async time(
    due: number,
    person: Person,
    act: () => Promise<Answer>,
    untilShown?: () => Promise<unknown>,
  ): Promise<Answer> {
    this.delays.push({ due, ms: performance.now() - due });
    let ms = NEVER;
    try {
      const answer = await act();
      const text = answer.text.includes(slow) ? await replacement(person, answer) : answer.text;
      if (text.includes(unavailable)) throw new Lost(text);
      if (text.includes(unexpected)) throw new Error(`The bot met a fault: ${text}`);
      if (answer.kind === 'acknowledged') await untilShown?.();
      ms = performance.now() - due;
      return answer;
    } catch (error) {
      throw error instanceof Unanswered ? new Lost(error.message) : error;
    } finally {
      this.answers.push({ due, ms });
    }
  }
}

/** The stopgap is no answer. The real one takes its place, unless it was to be a form. */
async function replacement(person: Person, { message }: Answer): Promise<string> {
  const giveUpAt = performance.now() + STOPGAP_PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    const current = person.messages.find(({ id }) => id === message?.id);
    if (current && current !== message) return current.text;
    await sleepUntil(performance.now() + LOOK_AGAIN_MS);
  }
  throw new Lost('Only the stopgap came.');
}
