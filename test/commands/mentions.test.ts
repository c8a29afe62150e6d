import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMentions } from '../../src/commands/mentions.ts';
import { messyText, SEEDED } from '../support/arbitraries.ts';

test.each([
  ['<@2><@!1>, and <@2> please', ['2', '1'], []],
  ['<@1> @bob,@Jörg@eve @bob', ['1'], ['@bob', '@Jörg', '@eve']],
  ['<@&5> @everyone <#6>', [], ['<@&5>', '@everyone']],
  ['bob@example.com 123456789012345678', [], ['bob@example.com', '123456789012345678']],
  ['come @ 8', [], []],
])('%j', (raw, userIds, unread) => {
  expect(parseMentions(raw)).toEqual({ userIds, unread });
});

test('a mention is found in any surroundings', () => {
  fc.assert(
    fc.property(messyText, messyText, (before, after) => {
      expect(parseMentions(`${before}<@42>${after}`).userIds).toContain('42');
    }),
    SEEDED,
  );
});
