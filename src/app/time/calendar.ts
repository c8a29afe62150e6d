import { Temporal } from 'temporal-polyfill';

/** An IANA name such as `Europe/Berlin`, or a fixed offset such as `+02:00`. */
export type Zone = string;
/** A date such as `2027-03-28`. Dates sort as text, and so do months. */
export type CalendarDate = string;
/** A month such as `2027-03`. */
export type Month = string;
/** Minutes after midnight. */
export type TimeOfDay = number;

/** For a server that has named none, because Discord tells a bot nobody's time zone. */
export const DEFAULT_ZONE: Zone = 'UTC';

export function dateAt(moment: number, zone: Zone): CalendarDate {
  return zoned(moment, zone).toPlainDate().toString();
}

export function timeAt(moment: number, zone: Zone): TimeOfDay {
  const { hour, minute } = zoned(moment, zone);
  return hour * 60 + minute;
}

/** A time that a change of the clocks skips comes that much later, and one that it repeats counts the first time. */
export function momentOf(date: CalendarDate, time: TimeOfDay, zone: Zone): number {
  const plainTime = { hour: Math.floor(time / 60), minute: time % 60 };
  return Temporal.PlainDate.from(date).toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
}

/** The first moment after `after` at which the zone's clocks show `time`. */
export function nextMoment(after: number, time: TimeOfDay, zone: Zone): number {
  // A skipped time late in the evening falls on the next date, so the search begins a day early.
  let date = addDays(dateAt(after, zone), -1);
  while (momentOf(date, time, zone) <= after) date = addDays(date, 1);
  return momentOf(date, time, zone);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export function monthOf(date: CalendarDate): Month {
  return date.slice(0, 'yyyy-mm'.length);
}

export function addMonths(month: Month, months: number): Month {
  return Temporal.PlainYearMonth.from(month).add({ months }).toString();
}

/** The month's first moment, and that of the next month. */
export function monthBounds(month: Month, zone: Zone): { since: number; until: number } {
  return { since: momentOf(`${month}-01`, 0, zone), until: momentOf(`${addMonths(month, 1)}-01`, 0, zone) };
}

/** Such as `+02:00`. */
export function offsetAt(moment: number, zone: Zone): string {
  return zoned(moment, zone).offset;
}

/** The zone in its official spelling, if there is one of that name. */
export function zoneNamed(name: string): Zone | undefined {
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Such as `09:00`. */
export function timeText(time: TimeOfDay): string {
  return [Math.floor(time / 60), time % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Such as `America/New York` or `UTC+02:00`. It has nothing to escape, and can be typed again. */
export function zoneText(zone: Zone): string {
  return /^[+-]/.test(zone) ? `UTC${zone}` : zone.replaceAll('_', ' ');
}

function zoned(moment: number, zone: Zone): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(moment)).toZonedDateTimeISO(zone);
}
