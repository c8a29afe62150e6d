import { expect, onTestFinished, test } from 'vitest';
import { listsFor } from '../../src/app/answers/index.ts';
import { createApp } from '../../src/app/app.ts';
import { closeDay } from '../../src/app/daily/close.ts';
import { usualMix } from '../../src/app/daily/mix.ts';
import { prepareDay } from '../../src/app/daily/open.ts';
import { createLogger } from '../../src/cli/log.ts';
import { decide } from '../../src/game/decide.ts';
import { DAILY } from '../../src/game/limits.ts';
import { newMember } from '../../src/game/seating.ts';
import { LANGUAGES, rulesOf } from '../../src/locales/index.ts';
import { insertDay } from '../../src/store/daily-games.ts';
import { Random } from '../simulation/random.ts';
import { fakeClock } from '../support/clock.ts';
import { openTestDatabase } from '../support/databases.ts';

const DAY_MS = 24 * 3600_000;

async function server() {
  const database = await openTestDatabase('embedded');
  onTestFinished(() => database.close());
  const [{ db }, clock] = [database, fakeClock()];
  const app = createApp({
    db,
    clock,
    log: createLogger('silent'),
    random: new Random(1).next,
    shards: undefined,
  });
  async function openDay(pack?: string) {
    clock.advance(DAY_MS);
    const plan = { date: '2027-03-01', closesAt: clock.now() + DAY_MS, previousId: null };
    const game = await prepareDay(app, { scope: 'server', language: 'en', pack, ...plan });
    expect(await insertDay(db, game)).toBe(true);
    return game;
  }
  return { app, openDay };
}

test('each day has a letter that the last days had not, and five categories with answers for it', async () => {
  const { app, openDay } = await server();
  const letters: string[] = [];
  for (let day = 0; day <= DAILY.daysWithoutRepeat; day += 1) {
    const { id, usedLetters, settings } = await openDay(['built-in:classic', 'own:gone'][day]);
    const [letter] = usedLetters;
    letters.push(letter);
    const lists = await listsFor('en', settings.categories);
    expect(lists.filter((list) => list?.wellKnownFor(letter).length)).toHaveLength(5);
    if (day > 0)
      expect(lists.filter((list) => list?.doubtAbout(`${letter}arlinton`)).length).toBeGreaterThan(2);
    expect(await closeDay(app, id)).toMatchObject({ state: 'final', players: 0 });
  }
  expect(new Set(letters).size).toBe(letters.length);
});

test.each(LANGUAGES)('a day in %s has three lists that are nearly complete', async (language) => {
  const random = new Random(1);
  for (const letter of language === 'ru' ? 'БМС' : 'BMS') {
    const { categories } = await usualMix(language, [letter], random.next);
    const lists = await listsFor(language, categories);
    const doubting = lists.filter(
      (list) => list?.doubtAbout(letter + (language === 'ru' ? 'арлинов' : 'arlinton'))?.kind === 'unknown',
    );
    expect(doubting, categories.join()).toHaveLength(3);
  }
});

test('a day takes a thousand players, and refuses the next', async () => {
  const { app, openDay } = await server();
  const day = await openDay();
  const enter = (taken: number) => {
    const members = Array.from({ length: taken }, (_, seat) =>
      newMember(seat, { userId: `${seat}`, name: '', hosts: false }),
    );
    const context = {
      now: app.clock.now(),
      rulesOf,
      actor: { userId: 'last', name: 'Last', moderator: false },
    };
    return decide({ ...day, members }, { type: 'enterDay', userHash: '' }, context).refusal?.code;
  };
  expect([enter(999), enter(1000)]).toEqual([undefined, 'dayFull']);
});
