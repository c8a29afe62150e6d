import { NONCE_WINDOW_MS } from '../../../src/demo/stand-in/rules/timing.ts';
import type { Visit } from './visit.ts';

/** A slow answer and a slow query in a row. */
const LONGEST_DELAY_MS = 10_000;

/** One request to post a message, with a nonce or through the token of `poster`. */
export interface Post {
  at: number;
  body: string;
  nonce?: string;
  poster?: Visit;
  /** It is missing if the request brought no new public message or DM about. */
  messageId?: string;
  isAnswerLost: boolean;
}

/** The times at which faults struck that may keep the bot from noting a post. */
interface Faults {
  crashes: number[];
  failedStatements: number[];
}

/** Records what the bot posted, and lets each injected fault excuse one doubled message. */
export class Posts {
  readonly all: Post[] = [];
  readonly #faults: Faults;
  /** How many faults had struck before each post, since the clock often stands still between the two. */
  readonly #faultsBefore = new Map<Post, Record<keyof Faults, number>>();
  /** The faults that have excused a message, each as its kind and index. */
  readonly #spent = new Set<string>();

  constructor(faults: Faults) {
    this.#faults = faults;
  }

  add(post: Post) {
    const { crashes, failedStatements } = this.#faults;
    this.all.push(post);
    this.#faultsBefore.set(post, { crashes: crashes.length, failedStatements: failedStatements.length });
  }

  of(messageId: string) {
    return this.all.find((post) => post.messageId === messageId);
  }

  after(post: Post) {
    return this.all.slice(this.all.indexOf(post) + 1);
  }

  /** The repeats of a post that came when Discord had forgotten its nonce. */
  lateRepeatsOf(post: Post) {
    return this.after(post).filter(
      ({ nonce, at }) => !!nonce && nonce === post.nonce && at - post.at >= NONCE_WINDOW_MS,
    );
  }

  /** Uses up the fault that kept the bot from noting this post, and says whether one was left. */
  excuse(post: Post) {
    // The bot makes a second attempt to note a post, so it takes two failed statements.
    return post.isAnswerLost || this.#spend(post, 'crashes', 1) || this.#spend(post, 'failedStatements', 2);
  }

  /** Whether a fault may have kept the bot from noting this post. It uses up no fault. */
  wasDisturbed(post: Post) {
    const isNear = (kind: keyof Faults) =>
      this.#faults[kind]
        .slice(this.#faultsBefore.get(post)?.[kind])
        .some((at) => at - post.at < LONGEST_DELAY_MS);
    return post.isAnswerLost || isNear('crashes') || isNear('failedStatements');
  }

  #spend(post: Post, kind: keyof Faults, count: number) {
    const first = this.#faultsBefore.get(post)?.[kind] ?? 0;
    const unspent = this.#faults[kind]
      .flatMap((at, index) => (index >= first && at - post.at < LONGEST_DELAY_MS ? `${kind} ${index}` : []))
      .filter((fault) => !this.#spent.has(fault));
    if (unspent.length < count) return false;
    for (const fault of unspent.slice(0, count)) this.#spent.add(fault);
    return true;
  }
}
