import { expect, test } from 'vitest';
import { plainPayloadOf } from '../../src/discord/delivery/requests/payload.ts';
import { postScreens, reminderScreen } from '../../src/discord/views/schedule/post.ts';
import { TEXT_LIMIT } from '../../src/discord/views/screen.ts';
import { LIMITS } from '../../src/game/limits.ts';
import { SCHEDULE } from '../../src/game/schedule.ts';
import { LANGUAGES } from '../../src/locales/index.ts';

const many = <Item>(length: number, item: Item) => Array.from({ length }, () => item);

test.each(LANGUAGES)('the longest daily post fits into a message (%s)', (language) => {
  const people = many(SCHEDULE.mentionsPerMessage, '9'.repeat(20));
  const answers = many(3, { category: '*'.repeat(45), text: 'W'.repeat(38), writers: 1000 });
  const winners = many(1000, { userId: null, name: '*'.repeat(LIMITS.nameLength) });
  const result = { letter: 'M', winners, points: 100, rarest: answers, commonest: answers };
  const day = { id: 'ABCDEF', date: '2027-09-30', categories: many(5, '*'.repeat(45)), closesAt: 2e12 };
  const post = { language, kind: 'opens', gameId: day.id, streak: 1000 };
  const closed = { ...day, players: 1000, state: 'provisional', result };
  const [{ container }] = postScreens({ post, isLatest: true, closed, opened: day, mentions: [people] });
  const texts = container.components.map((part) => ('content' in part ? part.content : ''));
  expect(texts.join('').length).toBeLessThanOrEqual(TEXT_LIMIT);
  const { content } = plainPayloadOf(reminderScreen(language, day, people));
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content).toMatch(/^🔔/);
});
