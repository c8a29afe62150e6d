import { expect, test } from 'vitest';
import { dateAt, monthBounds, nextMoment, timeText, zoneNamed } from '../../src/app/time/calendar.ts';
import { readTime, suggestTimes } from '../../src/app/time/read-time.ts';
import { readZone, suggestZones } from '../../src/app/time/read-zone.ts';
import { zoneNames } from '../../src/app/time/zone-index.ts';
import { Refused } from '../../src/game/refusal.ts';
import { refusalText } from '../../src/wording/refusal.ts';

const NOW = Date.parse('2027-01-15T12:00Z');

function refusalOf(read: () => unknown): string {
  try {
    return `read as ${read()}`;
  } catch (error) {
    if (error instanceof Refused) return refusalText('en', error.refusal);
    throw error;
  }
}

test.each([
  ['2027-03-27T08:00Z', '9:00', 'Europe/Berlin', '2027-03-28T07:00Z'],
  ['2027-10-30T07:00Z', '9:00', 'Europe/Berlin', '2027-10-31T08:00Z'],
  ['2027-03-27T01:30Z', '2:30', 'Europe/Berlin', '2027-03-28T01:30Z'],
  ['2027-10-30T00:30Z', '2:30', 'Europe/Berlin', '2027-10-31T00:30Z'],
  ['2027-10-31T00:30Z', '2:30', 'Europe/Berlin', '2027-11-01T01:30Z'],
  ['2027-03-28T01:10Z', '23:30', 'America/Nuuk', '2027-03-28T01:30Z'],
  ['2027-01-15T03:29Z', '9:00', '+05:30', '2027-01-15T03:30Z'],
])('after %s, the next %s in %s is at %s', (after, time, zone, next) => {
  expect(nextMoment(Date.parse(after), readTime(time), zone)).toBe(Date.parse(next));
});

test('dates and months follow the zone', () => {
  expect(dateAt(Date.parse('2026-12-31T23:00Z'), 'Europe/Berlin')).toBe('2027-01-01');
  expect(monthBounds('2027-03', 'Europe/Berlin')).toEqual({
    since: Date.parse('2027-02-28T23:00Z'),
    until: Date.parse('2027-03-31T22:00Z'),
  });
});

test.each(
  Object.entries({
    '09:00': "9|09|9:00|9am|9 a.m.|9 AM|9h|900|0900|um 9 Uhr|9 o'clock|alle 9|o 9 rano|в 9 утра|9 a. m.|９",
    '09:30': '9.30|9h30|9 h 30|9,30|9 Uhr 30|9:30 Uhr|930|9-30|godz. 9.30|às 9h30|9h30min|9:30:00',
    '21:00':
      '21|21 Uhr|9pm|9 p.m.|21 pm|9 Uhr abends|a las 9 de la noche|9h du soir|9 di sera|9 wieczorem|9 da noite|9 вечера|21 ч',
    '15:00': '3 de la tarde|3h de l’après-midi|3 po południu|3 часа дня',
    '02:00': '2 ночи|2 Uhr nachts',
    '12:00': '12|12pm|noon|12 noon|midi|meio-dia|полдень|12 Uhr mittags',
    '00:00': '0|24|24:00|12am|midnight|Mitternacht|12 de la noche|à meia-noite',
  }),
)('%s is read from %s', (time, ways) => {
  for (const typed of ways.split('|')) expect([typed, timeText(readTime(typed))]).toEqual([typed, time]);
});

test.each(['', '25', '9:60', '24:30', '9.5', '13am', '0pm', 'halb 9', '-9', '9 Berlin', '9 10 11', 'soon'])(
  '%j is no time',
  (typed) => expect(refusalOf(() => readTime(typed))).toContain('is not a time of day'),
);

test.each(
  Object.entries({
    'Europe/Berlin':
      'Berlin|berlin time|europe/berlin|Europa/Berlin|CET|MESZ|Deutschland|Niemcy|Muenchen|Munchen',
    'America/New_York': 'new york|America/New York|Nueva York|Нью-Йорк|EST|Eastern Standard Time',
    'Europe/Kyiv': 'Europe/Kyiv|Europe/Kiev|Kiev|Київ|Ukraine',
    'Asia/Kolkata': 'Kolkata|Calcutta|India',
    'Europe/Vienna': 'Wien|Österreich|Europa/Wien',
    'Europe/Zurich': 'Zürich|Schweiz',
    'Europe/Moscow': 'Москва|мск',
    'America/Sao_Paulo': 'São Paulo|horário de Brasília',
    '+02:00': 'UTC+2|gmt +02:00|+2',
    '-03:30': 'UTC−3:30',
    UTC: 'utc|GMT|UTC+0',
  }),
)('%s is read from %s', (zone, ways) => {
  for (const typed of ways.split('|')) expect([typed, readZone(typed, NOW)]).toEqual([typed, zone]);
});

test.each([
  ['IST', 'several time zones, such as `Asia/Kolkata`, `Europe/Dublin`, `Asia/Jerusalem`.'],
  ['USA', 'several time zones, such as `America/New York`, `America/Chicago`'],
  ['España', 'several time zones, such as `Europe/Madrid`, `Atlantic/Canary`.'],
  ['Berln', 'Did you mean `Europe/Berlin`'],
  ['UTC+15', 'Type a large city'],
  ['???', 'Type a large city'],
  ['constructor', 'Type a large city'],
])('the zone %s is refused with its cause', (typed, cause) => {
  expect(refusalOf(() => readZone(typed, NOW))).toContain(cause);
});

test('every name belongs to a zone that exists', () => {
  const zones = new Set(zoneNames().map(({ zone }) => zone));
  expect([...zones].filter((zone) => zoneNamed(zone) !== zone)).toEqual([]);
});

test('suggestions begin with what was read, and their names read as their values', () => {
  expect(suggestTimes('9').map(({ value }) => value)).toEqual(['09:00', '21:00', '09:15', '09:30', '09:45']);
  expect(suggestZones('wie', NOW)[0]).toEqual({ name: 'Europe/Vienna (13:00)', value: 'Europe/Vienna' });
  for (const { name, value } of ['', 'UTC+2', 'america/'].flatMap((typed) => suggestZones(typed, NOW)))
    expect([readZone(name, NOW), readZone(value, NOW)]).toEqual([value, value]);
});
