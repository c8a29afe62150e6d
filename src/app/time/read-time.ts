import { refuse } from '../../game/refusal.ts';
import { cleanText } from '../../game/text/clean.ts';
import { keyOf } from '../../game/text/key.ts';
import { type TimeOfDay, timeText } from './calendar.ts';

const NOON = 12 * 60;
const keys = (words: string): string[] => words.split(' ').map(keyOf);

/** The words of all languages count everywhere, since none means another time elsewhere. */
const FILLERS = new Set(
  keys(
    `at in the o clock oclock h hr hrs min um uhr a la las de del horas hora hs y à du l heure heures et alle ore le di
    della e godz godzina godzinie godziny w po nad às as ao da в ч час часа часов мин минут`.replace(
      /\s+/g,
      ' ',
    ),
  ),
);

/** Each gives the hour of the day that it makes of a typed hour, or nothing if the two do not go together. */
const PARTS_OF_DAY: { words: string[]; hourOf(hour: number): number | undefined }[] = [
  {
    words: keys(
      'am morning morgens früh vormittags mañana madrugada matin mattina mattino rano ranem manhã утра',
    ),
    hourOf: (hour) => (hour <= 12 ? hour % 12 : undefined),
  },
  {
    words: keys('pm afternoon nachmittags tarde aprèsmidi pomeriggio południu дня'),
    hourOf: (hour) => (hour >= 1 && hour <= 23 ? (hour % 12) + 12 : undefined),
  },
  {
    words: keys(
      'evening night abends nachts noche soir nuit sera notte wieczorem wieczór nocy noite вечера ночи',
    ),
    hourOf: (hour) => (hour % 12 === 0 ? 0 : hour >= 5 && hour < 12 ? hour + 12 : hour),
  },
];
const NAMED_TIMES = new Map([
  ...keys('noon midday mittag mittags mediodía midi mezzogiorno południe meiodia полдень').map(
    (word) => [word, NOON] as const,
  ),
  ...keys('midnight mitternacht medianoche minuit mezzanotte północ północy meianoite полночь').map(
    (word) => [word, 0] as const,
  ),
]);

const CLOCK = /^([^\d+-]*)(\d{1,2})(?:(?:\s*(?:[:.,h-]|uhr|heures?|ч\.?)\s*|\s)?(\d\d)(?::00)?)?(\D*)$/u;

/** Reads a time of day as it is typed in any of the bot's languages. A bare hour is one of 24. */
export function readTime(typed: string): TimeOfDay {
  return timeIn(typed) ?? refuse({ code: 'notATime', typed });
}

/** What the text is read as, then the other times that it may be the beginning of. */
export function suggestTimes(typed: string): { name: string; value: string }[] {
  const read = timeIn(typed);
  const hours = Array.from({ length: 24 }, (_, hour) => ((hour + 6) % 24) * 60);
  const begun = typed.trim().replace(/^0/, '').replace(/[.h]/, ':');
  const further = (
    begun ? hours.flatMap((hour) => [0, 15, 30, 45].map((more) => hour + more)) : hours
  ).filter((time) => timeText(time).replace(/^0/, '').startsWith(begun));
  const isBareHour = read !== undefined && read < NOON && /^[1-9]\d?$/.test(typed.trim());
  const times = new Set([
    ...(read === undefined ? [] : [read]),
    ...(isBareHour ? [read + NOON] : []),
    ...further,
  ]);
  return [...times].map(timeText).map((text) => ({ name: text, value: text }));
}

function timeIn(typed: string): TimeOfDay | undefined {
  const text = cleanText(typed).normalize('NFKC').toLowerCase();
  const match = CLOCK.exec(text);
  if (!match) return /\d/.test(text) ? undefined : NAMED_TIMES.get(wordsOf(text).join(''));
  const [, before = '', hours, minutes = '0', after = ''] = match;
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || hour * 60 + minute > 24 * 60) return undefined;
  const word = wordsOf(`${before} ${after}`).join('');
  if (word === '') return (hour % 24) * 60 + minute;
  const named = NAMED_TIMES.get(word);
  if (named !== undefined) return hour % 12 === 0 ? named + minute : undefined;
  const meant = PARTS_OF_DAY.find(({ words }) => words.includes(word))?.hourOf(hour);
  return meant === undefined ? undefined : meant * 60 + minute;
}

function wordsOf(text: string): string[] {
  return text
    .replace(/\b([ap])\.? ?m\b/, '$1m')
    .split(/[\s'’]+/)
    .map(keyOf)
    .filter((word) => word !== '' && !FILLERS.has(word));
}
