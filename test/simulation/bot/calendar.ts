import { DAY, HOUR } from './course.ts';

/** Nine o'clock in Berlin, in summer time. */
const SET_HOUR = 7 * HOUR;

/** When rounds are due and when they pause, as the manual says. */
export class Calendar {
  /** Each round so far. It cannot have opened before it was due. */
  readonly rounds: { dueAt: number; openedAt: number }[] = [];
  nextHour = 0;
  pauses = 0;
  #quietDays = 0;

  constructor(now: number) {
    this.open(now);
  }

  get isPaused() {
    return this.#quietDays === 3;
  }

  /** A person opens a round. */
  open(now: number) {
    this.#quietDays = 0;
    this.#add(now, now, HOUR);
  }

  /** The bot has come to the set hour, or has come back after it. */
  turn(now: number, wasPlayed: boolean) {
    const isWholeDay =
      this.nextHour - this.rounds.at(-1).openedAt >= 12 * HOUR && now - this.nextHour < 12 * HOUR;
    this.#quietDays = wasPlayed ? 0 : this.#quietDays + Number(isWholeDay);
    if (this.isPaused) this.pauses += 1;
    else this.#add(this.nextHour, now, 12 * HOUR);
  }

  #add(dueAt: number, openedAt: number, shortest: number) {
    this.rounds.push({ dueAt, openedAt });
    this.nextHour = (Math.floor((openedAt + shortest - SET_HOUR) / DAY) + 1) * DAY + SET_HOUR;
  }
}
