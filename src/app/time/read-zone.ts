import { refuse } from '../../game/refusal.ts';
import { cleanText } from '../../game/text/clean.ts';
import { isNearMiss } from '../../game/text/key.ts';
import { offsetAt, timeAt, timeText, type Zone, zoneNamed, zoneText } from './calendar.ts';
import { bareKeyOf, modernName, type ZoneName, zoneNames } from './zone-index.ts';

const OFFSET = /^(?:utc|gmt)? ?([+\-−–]) ?(\d{1,2})(?:[:.h]?(00|30|45))?$/i;
/** As in "Berlin time" or "hora de Madrid". */
const WORD_FOR_TIME =
  /^(?:hora|horário|heure|ora) d[ei] |^czas |^время | (?:standard |daylight |summer )?(?:time|zeit)$/i;
const HALF_A_YEAR = 182 * 86_400_000;
const NAMED_IN_A_REFUSAL = 6;
const SUGGESTIONS = 25;

/** Reads a zone's name, a city, a country, an abbreviation or an offset from UTC, in any of the bot's languages. */
export function readZone(typed: string, now: number): Zone {
  const [zone, ...others] = zonesMeant(typed, now);
  const listed = (zones: Zone[]): string[] => zones.slice(0, NAMED_IN_A_REFUSAL).map(zoneText);
  if (zone === undefined) {
    const similar = keyIn(typed).length < 3 ? [] : zonesOf(namesLike(typed));
    return refuse({ code: 'unknownZone', typed, zones: listed(similar) });
  }
  return others.length === 0
    ? zone
    : refuse({ code: 'ambiguousZone', typed, zones: listed([zone, ...others]) });
}

/** Each shows the zone's time of day, by which people recognise their own. */
export function suggestZones(typed: string, now: number): { name: string; value: string }[] {
  const zones = new Set([...zonesMeant(typed, now), ...zonesOf(namesLike(typed))]);
  return [...zones]
    .slice(0, SUGGESTIONS)
    .map((zone) => ({ name: `${zoneText(zone)} (${timeText(timeAt(now, zone))})`, value: zone }));
}

function zonesMeant(typed: string, now: number): Zone[] {
  // Discord sends a suggestion's name instead of its value once the input has been edited.
  const text = cleanText(typed).replace(/ ?\(\d\d:\d\d\)$/, '');
  const offset = OFFSET.exec(text);
  if (offset) return fixedZone(offset);
  const official = text.includes('/')
    ? zoneNamed(text.replace(/ ?\/ ?/g, '/').replaceAll(' ', '_'))
    : undefined;
  if (official) return [modernName(official)];
  const key = keyIn(text);
  const names = zoneNames().filter((name) => name.key === key);
  const places = names.filter(({ isCountry }) => !isCountry);
  return withDifferentClocks(zonesOf(places.length > 0 ? places : names), now);
}

function fixedZone([, sign, hours, minutes = '0']: RegExpExecArray): Zone[] {
  const ahead = Number(hours) * 60 + Number(minutes);
  if (ahead === 0) return ['UTC'];
  return ahead > (sign === '+' ? 14 : 12) * 60 ? [] : [`${sign === '+' ? '+' : '-'}${timeText(ahead)}`];
}

/** The names that begin with the text, or else those that contain it or are a slip away. */
function namesLike(typed: string): ZoneName[] {
  const key = keyIn(typed);
  const all = zoneNames();
  const begun = all.filter((name) => name.key.startsWith(key) || name.zone.toLowerCase().startsWith(key));
  return begun.length > 0 ? begun : all.filter((name) => name.key.includes(key) || isNearMiss(name.key, key));
}

/** The continent is left out, since people translate it: "Europa/Wien". */
function keyIn(text: string): string {
  return bareKeyOf(
    text
      .trim()
      .replace(WORD_FOR_TIME, '')
      .replace(/^.*\/(?=.)/, ''),
  );
}

function zonesOf(names: ZoneName[]): Zone[] {
  return [...new Set(names.map(({ zone }) => zone))];
}

/** Germany has two zones whose clocks agree all year. Of such zones the first stands for all. */
function withDifferentClocks(zones: Zone[], now: number): Zone[] {
  if (zones.length < 2) return zones;
  const clocks = zones.map((zone) =>
    [0, 0.5, 1, 1.5].map((halves) => offsetAt(now + halves * HALF_A_YEAR, zone)).join(),
  );
  return zones.filter((_, at) => clocks.indexOf(clocks[at] ?? '') === at);
}
