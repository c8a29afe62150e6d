import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { outcomeFor, snapshotOf } from '../../src/app/snapshot.ts';
import { PrivateMessages } from '../../src/discord/delivery/private/private-messages.ts';
import { FollowUps } from '../../src/discord/delivery/requests/follow-ups.ts';
import { Load } from '../../src/discord/delivery/requests/load.ts';
import { Scenario } from '../game/scenario.ts';
import { fakeClock } from '../support/clock.ts';

/** Each of four players has had one answer while writing. */
function afterWriting() {
  const clock = { ...fakeClock(), letOthersRun: () => setImmediate() };
  const panels: string[] = [];
  const messenger = {
    budget: { isTight: false },
    postPrivateFollowUp: async ({ token }) => ({ value: { messageId: `panel ${panels.push(token)}` } }),
    removeAnswer: async () => ({}),
  };
  const messages = new PrivateMessages({ clock }, messenger, new FollowUps(clock), new Load(clock));
  const scenario = new Scenario(4);
  scenario.start();
  const answer = ({ userId, name }, requestNumber: number) =>
    messages.note(
      {
        userId,
        name,
        venueId: scenario.game.venueId,
        requestNumber: String(requestNumber),
        receivedAt: clock.now(),
      },
      outcomeFor({ userId, name }, { game: scenario.game, version: 1, shown: {} }),
      { webhook: { token: name }, with: 'newMessage', messageId: `answer ${requestNumber}`, role: 'step' },
    );
  scenario.game.members.forEach(answer);
  return { clock, panels, messages, scenario, answer };
}

test('other events get their turn between one viewer’s panel and the next', async () => {
  const { panels, messages, scenario } = afterWriting();
  scenario.write('Ada', 'Mainz').say('pass', 'Ada', 'Bob', 'Cy', 'Di');
  messages.follow(snapshotOf({ game: scenario.game, version: 2, shown: {} }));
  expect(panels).toEqual(['Ada']);
  await setImmediate();
  expect(panels).toEqual(['Ada', 'Bob']);
  await messages.idle();
  expect(panels).toEqual(['Ada', 'Bob', 'Cy', 'Di']);
});

test('a player is forgotten once their last token has expired', () => {
  const { clock, messages, scenario, answer } = afterWriting();
  clock.advance(10 * 60_000);
  answer(scenario.game.members[0], 5);
  messages.prune();
  expect(messages.inboxCount).toBe(4);
  clock.advance(5 * 60_000);
  messages.prune();
  expect(messages.inboxCount).toBe(1);
});
