// When a daily round closes, and which date it bears.
import type { Schedule } from '../../store/schedules.ts';
import { addDays, type CalendarDate, dateAt, momentOf, nextMoment } from '../time/calendar.ts';

const HOUR_MS = 3_600_000;
/** So that a late post, or a change of the time, is not followed by another post a few hours later. */
const SHORTEST_DAY_MS = 12 * HOUR_MS;
/** For a round that a person has opened, in the middle of a day. */
const SHORTEST_FIRST_ROUND_MS = HOUR_MS;
/** Longer than anybody's clock, so that a new time cuts no sheet short. */
const NOTICE_MS = 300_000;

type Hour = Pick<Schedule, 'time' | 'zone'>;

export interface Span {
  date: CalendarDate;
  closesAt: number;
}

export function firstSpan({ time, zone }: Hour, now: number): Span {
  return { date: dateAt(now, zone), closesAt: nextMoment(now + SHORTEST_FIRST_ROUND_MS - 1, time, zone) };
}

/** Days that the bot has missed are not made up for. A round that opens late, after midnight, keeps its date. */
export function nextSpan({ time, zone }: Hour, now: number): Span {
  const closesAt = nextMoment(now + SHORTEST_DAY_MS, time, zone);
  const [today, dayBefore] = [dateAt(now, zone), addDays(dateAt(closesAt, zone), -1)];
  return { date: today.localeCompare(dayBefore) < 0 ? today : dayBefore, closesAt };
}

/** When the open round closes under a new time or zone. No date gets a second post by that. */
export function movedClosing({ openedAt, turnedOn }: Schedule, { time, zone }: Hour, now: number): number {
  const earliest =
    turnedOn === null
      ? openedAt.getTime() + SHORTEST_FIRST_ROUND_MS
      : Math.max(openedAt.getTime() + SHORTEST_DAY_MS, momentOf(addDays(turnedOn, 1), 0, zone));
  return nextMoment(Math.max(earliest, now + NOTICE_MS) - 1, time, zone);
}

/** Whether people had a whole day for the round. If it was short or the bot away, nobody is blamed for missing it. */
export function wasWholeDay({ openedAt, closesAt }: Schedule, now: number): boolean {
  return (
    closesAt.getTime() - openedAt.getTime() >= SHORTEST_DAY_MS && now - closesAt.getTime() < SHORTEST_DAY_MS
  );
}
