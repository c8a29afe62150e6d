// A scripted person presses faster than the bot takes for a double tap. These give them the second that a human needs.
import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../../src/app/clock.ts';
import type { Person, StandIn } from '../../src/demo/stand-in/index.ts';
import { DOUBLE_TAP_MS, isFinal } from '../../src/interactions/double-taps.ts';

/** The bot starts to count a little after its answer has arrived. */
export const HUMAN_SECOND_MS = 1.5 * DOUBLE_TAP_MS;

/** A clock on which `linger` lets a second elapse. The time of day stays, so that no deadline comes nearer. */
export function lingering<Base extends Clock>(clock: Base) {
  let lingered = 0;
  return {
    ...clock,
    elapsed: () => clock.elapsed() + lingered,
    linger() {
      lingered += DOUBLE_TAP_MS;
    },
  };
}

/** Has everybody linger before each press that cannot be undone. Returns how to end that. */
export function lingerBeforePresses(discord: StandIn, clock: { linger(): void }) {
  return discord.onEvent(({ name, data }) => {
    if (name === 'INTERACTION_CREATE' && isFinal(data().data?.custom_id ?? '')) clock.linger();
  });
}

/**
 * Resolves when the bot has read the response to its last answer, from which it counts the second. That response may
 * leave after the first ping, but not after the second.
 */
export async function heardByBot({ gateway }: StandIn) {
  await gateway.ping();
  await gateway.ping();
}

/** For a bot on the real clock: the person waits before each press that cannot be undone. */
export function unhurried(person: Person, discord: StandIn) {
  let heardAt = Promise.resolve(Number.NEGATIVE_INFINITY);
  const isFinalButton = (label: string) =>
    [...person.messages, ...person.dms]
      .flatMap(({ buttons }) => buttons)
      .some((button) => button.label?.includes(label) && isFinal(button.customId ?? ''));
  for (const method of ['command', 'press', 'choose', 'submit'] as const) {
    const act = person[method].bind(person);
    person[method] = async (...input) => {
      if (method === 'press' && isFinalButton(input[0]))
        await setTimeout(Math.max(0, (await heardAt) + HUMAN_SECOND_MS - performance.now()));
      return act(...input).finally(() => {
        heardAt = heardByBot(discord).then(() => performance.now());
      });
    };
  }
  return person;
}
