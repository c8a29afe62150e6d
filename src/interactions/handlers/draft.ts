import { Refused } from '../../game/refusal.ts';
import { button } from '../../views/buttons.ts';
import type { Intent } from '../../views/intent.ts';
import { refusalText } from '../../views/refusal.ts';
import { screen } from '../../views/screen.ts';
import { draftParts } from '../../views/settings/draft.ts';
import { type Answer, aside } from '../answer.ts';
import type { Visit } from '../visit.ts';

/** If saving a form is refused, the answer holds what was typed and a button that reopens the form with it. */
export async function keepingDraft(
  visit: Visit,
  reopen: Intent,
  save: () => Promise<Answer>,
): Promise<Answer> {
  try {
    return await save();
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.code === 'repeated') throw error;
    const { language } = visit.origin;
    return aside(
      screen('urgent', [
        refusalText(language, error.refusal),
        ...draftParts(language, visit.fields),
        [button(language, 'retype', reopen, 'main')],
      ]),
    );
  }
}
