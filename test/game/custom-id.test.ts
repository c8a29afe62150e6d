import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Intent, makeCustomId } from '../../src/discord/views/intent.ts';
import { parseCustomId } from '../../src/interactions/table.ts';
import { messyText, SEEDED } from '../support/arbitraries.ts';

const game = 'K7M2PQ';

/** One of each shape, with `n` for every number. */
function intents(n: number): Intent[] {
  const inRound = { game, round: n };
  const onLine = { ...inRound, category: n, line: n };
  const ofGame = ['join', 'leave', 'status', 'again', 'mySheet'] as const;
  const ofWriting = ['start', 'end', 'write', 'stop', 'pass', 'askClose', 'close'] as const;
  const ofJudging = ['rate', 'confirm', 'finishRating', 'resolve', 'sheets'] as const;
  return [
    ...ofGame.map((name) => ({ do: name, game })),
    ...[...ofWriting, ...ofJudging].map((name) => ({ do: name, ...inRound })),
    { do: 'submit', ...inRound, opening: '18446744073709551615' },
    { do: 'rate', ...inRound, page: n, near: n },
    { do: 'category', ...inRound, category: n, page: n },
    { do: 'strike', ...inRound, category: n, page: n },
    { do: 'mark', ...onLine, mark: 'duplicate', partner: n },
    { do: 'mark', ...onLine, mark: 'invalid', partner: undefined },
    { do: 'pick', ...onLine },
    { do: 'rule', ...onLine, other: n, answer: 'yes' },
    { do: 'rule', ...onLine, answer: 'no' },
    { do: 'undo', ...onLine, other: n },
    { do: 'ruleRest', ...inRound, side: 'suggestions' },
    { do: 'mySheet', game, page: n },
    { do: 'sheets', ...inRound, page: n },
  ];
}

test.each([0, 1, 24, 999])('with %i for every number, each id fits 100 characters and reads back', (n) => {
  for (const intent of intents(n)) {
    const id = makeCustomId(intent);
    expect(id.length, id).toBeLessThanOrEqual(100);
    expect(parseCustomId(id)).toEqual(intent);
  }
});

test.each([
  '',
  'do=join',
  `do=dance&game=${game}`,
  `do=constructor&game=${game}`,
  `do=join&game=${game}X`,
  `do=join&game=${game}%0A`,
  ...['', '-1', '1.5', '1e2', '1000', 'NaN', '٣'].map((round) => `do=start&game=${game}&round=${round}`),
])('%j is not understood', (id) => {
  expect(parseCustomId(id)).toBeUndefined();
});

test('garbage and damaged ids never throw, and what is understood is well formed', () => {
  const damaged = fc
    .tuple(fc.constantFrom(...intents(7).map(makeCustomId)), fc.nat(70), fc.nat(3), messyText)
    .map(([id, at, cut, text]) => id.slice(0, at) + text + id.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(messyText, damaged), (id) => {
      const intent = parseCustomId(id);
      if (intent) expect(parseCustomId(makeCustomId(intent))).toEqual(intent);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
