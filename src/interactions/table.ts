import type { z } from 'zod';
import type { Answer } from './answer.ts';
import type { InteractionContext } from './context.ts';
import { hidingIntents } from './handlers/hiding.ts';
import { holdUpIntents } from './handlers/hold-ups.ts';
import { playerIntents } from './handlers/players.ts';
import { precedentIntents } from './handlers/precedents.ts';
import { presetIntents } from './handlers/presets.ts';
import { privacyIntents } from './handlers/privacy.ts';
import { ratingIntents } from './handlers/rating.ts';
import { recordIntents } from './handlers/records.ts';
import { resultIntents } from './handlers/results.ts';
import { roundIntents } from './handlers/rounds.ts';
import { rulingIntents } from './handlers/ruling.ts';
import { settingsIntents } from './handlers/settings.ts';
import { writingIntents } from './handlers/writing.ts';

/**
 * Everything that a button, menu or form can ask for, each with its schema and its handler. Posted buttons
 * live for ever: an intent may gain an optional field, but none is renamed or dropped.
 */
const INTENTS = {
  ...playerIntents,
  ...roundIntents,
  ...settingsIntents,
  ...writingIntents,
  ...ratingIntents,
  ...rulingIntents,
  ...holdUpIntents,
  ...recordIntents,
  ...hidingIntents,
  ...resultIntents,
  ...presetIntents,
  ...precedentIntents,
  ...privacyIntents,
};

type Name = keyof typeof INTENTS;
type Fields = { [Key in Name]: z.infer<(typeof INTENTS)[Key]['schema']> };

export type IntentOf<Key extends Name> = { [Each in Key]: { do: Each } & Fields[Each] }[Key];
export type Intent = IntentOf<Name>;

/** The same table, typed so that each schema is known to fit the handler beside it. */
const TABLE: {
  [Key in Name]: {
    schema: z.ZodType<Fields[Key]>;
    handle(context: InteractionContext, fields: Fields[Key]): Promise<Answer>;
  };
} = INTENTS;

export const INTENT_NAMES = Object.keys(INTENTS).filter(isName);

export function schemaOf(name: Name): z.ZodObject {
  return INTENTS[name].schema;
}

function isName(name: string): name is Name {
  return Object.hasOwn(INTENTS, name);
}

export function parseCustomId(customId: string): Intent | undefined {
  const { do: name = '', ...fields } = Object.fromEntries(new URLSearchParams(customId));
  return isName(name) ? parseAs(name, fields) : undefined;
}

function parseAs<Key extends Name>(name: Key, fields: Record<string, string>): IntentOf<Key> | undefined {
  const { data } = TABLE[name].schema.safeParse(fields);
  return data && { do: name, ...data };
}

export function handleIntent<Key extends Name>(
  context: InteractionContext,
  intent: IntentOf<Key>,
): Promise<Answer> {
  return TABLE[intent.do].handle(context, intent);
}
