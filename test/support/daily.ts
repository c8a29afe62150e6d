import type { Person } from '../../src/demo/stand-in/index.ts';
import { type EveningOptions, gameEvening } from './evening.ts';
import { labelsOn } from './moves.ts';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** A server whose moderator has just set up the daily round for 09:00 in Berlin. It is noon there on 5 January 2026. */
export async function dailyServer(options: EveningOptions = {}, given: Record<string, string> = {}) {
  const evening = await gameEvening({ startsAt: Date.parse('2026-01-05T11:00Z'), ...options });
  const { channel, clock, tick, skip } = evening;
  const mod = evening.member('Mod', { permissions: ['ManageMessages'] });
  const answer = await mod.command('/slf daily', { time: '9', zone: 'Berlin', ...given });
  await tick();

  /** Runs the bot until just after a moment in 2026, given in UTC, such as `01-06T08:00`. */
  async function until(moment: string) {
    await skip((Date.parse(`2026-${moment}Z`) - clock.now()) / 1000);
    await tick();
  }

  return {
    ...evening,
    mod,
    answer,
    until,
    /** The messages that offer a round. */
    offers: () => channel.messages.filter((message) => labelsOn(message).includes('Remind me')),
    /** Writes today's sheet, with what `entryFor` gives for each field. Returns the letter. */
    async play(person: Person, entryFor = (letter: string, _category: string) => `${letter}zzz`) {
      await person.command('/slf daily');
      await person.press('Write');
      const { title = '', fields = [] } = person.form ?? {};
      const letter = /(?<!\p{L})\p{Lu}(?!\p{L})/u.exec(title)?.[0] ?? '';
      await person.submit(Object.fromEntries(fields.map(({ label }) => [label, entryFor(letter, label)])));
      return letter;
    },
  };
}
