import { type Answer, aside } from '../../discord/delivery/answers/answer.ts';
import type { Intent } from '../../discord/intents/intents.ts';
import { button } from '../../discord/views/buttons.ts';
import { screen } from '../../discord/views/screen.ts';
import { draftParts } from '../../discord/views/settings/draft.ts';
import type { Language } from '../../game/language.ts';
import { type Refusal, Refused } from '../../game/refusal.ts';
import { wordsIn } from '../../locales/index.ts';
import { refusalText } from '../../wording/refusal.ts';
import type { InteractionContext } from '../context.ts';

/** If saving a form is refused, the answer holds what was typed and a button that reopens the form with it. */
export async function keepingDraft(
  context: InteractionContext,
  reopen: Intent,
  save: () => Promise<Answer>,
): Promise<Answer> {
  try {
    return await save();
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.code === 'repeated') throw error;
    const { language } = context.origin;
    return aside(
      screen('urgent', [
        refusalText(language, withFieldLabel(language, error.refusal)),
        ...draftParts(language, context.input.fields),
        [button(language, 'retype', reopen, 'main')],
      ]),
    );
  }
}

/** A command's option has an English name in every language, but a form's field does not. */
function withFieldLabel(language: Language, refusal: Refusal): Refusal {
  if (!('option' in refusal)) return refusal;
  const labels: Record<string, string | undefined> = wordsIn(language).settings.field;
  return { ...refusal, option: labels[refusal.option] ?? refusal.option };
}
