import type { Answer } from '../discord/delivery/answers/answer.ts';
import type { IntentName, IntentOf } from '../discord/intents/intents.ts';
import type { Handlers, InteractionContext } from './context.ts';
import { dayHandlers } from './handlers/day.ts';
import { hidingHandlers } from './handlers/hiding.ts';
import { holdUpHandlers } from './handlers/hold-ups.ts';
import { phoneHandlers } from './handlers/phones.ts';
import { playerHandlers } from './handlers/players.ts';
import { precedentHandlers } from './handlers/precedents.ts';
import { presetHandlers } from './handlers/presets.ts';
import { privacyHandlers } from './handlers/privacy.ts';
import { ratingHandlers } from './handlers/rating.ts';
import { recordHandlers } from './handlers/records.ts';
import { resultHandlers } from './handlers/results.ts';
import { roundHandlers } from './handlers/rounds.ts';
import { rulingHandlers } from './handlers/ruling.ts';
import { scheduleHandlers } from './handlers/schedule.ts';
import { searchHandlers } from './handlers/search.ts';
import { settingsHandlers } from './handlers/settings.ts';
import { writingHandlers } from './handlers/writing.ts';

/** The handler of every intent. The compiler names one that is missing. */
const HANDLERS: Handlers = {
  ...playerHandlers,
  ...phoneHandlers,
  ...roundHandlers,
  ...settingsHandlers,
  ...writingHandlers,
  ...ratingHandlers,
  ...searchHandlers,
  ...rulingHandlers,
  ...holdUpHandlers,
  ...dayHandlers,
  ...recordHandlers,
  ...hidingHandlers,
  ...resultHandlers,
  ...scheduleHandlers,
  ...presetHandlers,
  ...precedentHandlers,
  ...privacyHandlers,
};

export function handleIntent<Name extends IntentName>(
  context: InteractionContext,
  intent: IntentOf<Name>,
): Promise<Answer> {
  return HANDLERS[intent.do](context, intent);
}
