import { z } from 'zod';
import { entryKeyOf, keyOf } from '../../game/text/key.ts';
import { LANGUAGES } from '../../locales/index.ts';
import type { Zone } from './calendar.ts';
import { RENAMED_ZONES, ZONE_NAMES } from './zone-names.ts';

export interface ZoneName {
  key: string;
  zone: Zone;
  /** A country gives way to a city or an abbreviation of the same name. */
  isCountry: boolean;
}

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
let index: ZoneName[] | undefined;

/** Every name of every zone, the best-known zones first. It is built when somebody first types a zone. */
export function zoneNames(): ZoneName[] {
  index ??= buildIndex();
  return index;
}

export function modernName(zone: Zone): Zone {
  return RENAMED_ZONES[zone] ?? zone;
}

function buildIndex(): ZoneName[] {
  const wellKnown = Object.keys(ZONE_NAMES);
  const rank = (zone: Zone): number => (zone in ZONE_NAMES ? wellKnown.indexOf(zone) : wellKnown.length);
  const listed = new Set([
    ...wellKnown,
    ...Intl.supportedValuesOf('timeZone'),
    ...Object.values(RENAMED_ZONES),
  ]);
  return [
    ...[...listed].flatMap((zone) => named(zone.replace(/.*\//, '').replaceAll('_', ' '), zone, false)),
    ...Object.entries(ZONE_NAMES).flatMap(([zone, names]) =>
      names.split(', ').flatMap((name) => named(name, zone, false)),
    ),
    ...countryNames(),
  ].sort((a, b) => Number(a.isCountry) - Number(b.isCountry) || rank(a.zone) - rank(b.zone));
}

function countryNames(): ZoneName[] {
  const languages = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  return ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second)).flatMap((region) => {
    const zones = zonesOfCountry(region);
    if (zones.length === 0) return [];
    const names = new Set(languages.flatMap((each) => each.of(region) ?? []));
    if (region === 'US') names.add('USA').add('US').add('США');
    return [...names].flatMap((name) => zones.flatMap((zone) => named(name, zone, true)));
  });
}

/** Node 20 has a property for them, and later versions a method. */
function zonesOfCountry(region: string): Zone[] {
  const locale = new Intl.Locale('und', { region });
  const method: unknown = Reflect.get(locale, 'getTimeZones');
  const zones: unknown =
    typeof method === 'function' ? method.call(locale) : Reflect.get(locale, 'timeZones');
  return z.array(z.string()).catch([]).parse(zones);
}

/** "Zürich" is also typed as "Zuerich" and as "Zurich". */
function named(name: string, zone: Zone, isCountry: boolean): ZoneName[] {
  const keys = new Set([keyOf(name), bareKeyOf(name)]);
  return [...keys].map((key) => ({ key, zone: modernName(zone), isCountry }));
}

export function bareKeyOf(text: string): string {
  return entryKeyOf(text, { ownLetters: [], spellsOutUmlauts: false });
}
