import { z } from 'zod';
import { type Person, Unanswered } from '../stand-in/index.ts';
import type { Action, Outcome } from './page/protocol.ts';
import type { Room, Seat } from './room.ts';
import { choiceIn } from './view/commands.ts';
import { DMS } from './view/seat.ts';

const text = z.string();
const typing = {
  place: text,
  line: text,
  input: z.record(text, z.union([text, z.number(), z.boolean(), z.object({ id: text })])),
};

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('do', [
  z.object({ do: z.literal('command'), ...typing }),
  z.object({ do: z.literal('autocomplete'), ...typing, option: text, text }),
  z.object({ do: z.literal('use'), place: text, message: text, customId: text, values: z.array(text) }),
  z.object({ do: z.literal('dismiss'), place: text, message: text }),
  z.object({
    do: z.literal('submit'),
    customId: text,
    fields: z.record(text, z.union([text, z.array(text)])),
  }),
  z.object({ do: z.literal('closeForm') }),
  z.object({ do: z.literal('settings'), locale: text, moderator: z.boolean() }),
]);

/**
 * The stand-in throws if Discord's client would not allow the action. Its message is fit to show on the page.
 */
export async function outcomeOf(work: () => Promise<Outcome | undefined>): Promise<Outcome> {
  try {
    return (await work()) ?? { kind: 'done' };
  } catch (error) {
    if (error instanceof Unanswered) return { kind: 'unanswered', reason: error.message };
    if (!(error instanceof Error)) throw error;
    return { kind: 'refused', reason: error.message.replace(/\n.*/s, '') };
  }
}

export async function act(room: Room, seat: Seat, action: Action): Promise<Outcome | undefined> {
  const { person } = seat;
  // Each action names its channel, since two windows on the same seat may have different channels open.
  if ('place' in action) goTo(person, action.place);
  switch (action.do) {
    case 'autocomplete': {
      const { choices = [] } = await person.autocomplete(
        action.line,
        action.option,
        action.text,
        action.input,
      );
      return { kind: 'choices', choices: choices.map((choice) => choiceIn(seat.language.locale, choice)) };
    }
    case 'command':
      await person.command(action.line, action.input);
      break;
    case 'use':
      if (!person.messages.some(({ id }) => id === action.message)) throw new Error('That message is gone.');
      await person.useById(action.message, action.customId, action.values);
      break;
    case 'submit':
      await person.submitById(action.customId, action.fields);
      break;
    case 'dismiss':
      person.dismissMessage(action.message);
      break;
    case 'closeForm':
      person.dismissForm();
      break;
    case 'settings':
      room.configure(seat, action.locale, action.moderator);
      break;
  }
  return undefined;
}

function goTo(person: Person, place: string): void {
  if (place === DMS) person.goToDms();
  else person.goTo({ id: place });
}
