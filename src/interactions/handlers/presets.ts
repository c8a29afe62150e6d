import { moderatedScopeOf } from '../../app/access.ts';
import { addPack, presetsOf, removePack, resetDefaults } from '../../app/presets.ts';
import type { Draft } from '../../discord/views/settings/draft.ts';
import { readDraft } from '../../discord/views/settings/draft.ts';
import { packForm } from '../../discord/views/settings/forms.ts';
import { type Presets, presetsScreen, replaceQuestionScreen } from '../../discord/views/settings/presets.ts';
import { categoryNotes } from '../../discord/views/settings/reading.ts';
import { type Answer, aside, openForm, show } from '../answer.ts';
import type { InteractionContext } from '../context.ts';
import { intent, noFields, opening } from '../intent.ts';
import { keepingDraft } from './draft.ts';

export const presetIntents = {
  newPack: intent(noFields, async (context): Promise<Answer> => openPackForm(context)),

  retypePack: intent(
    noFields,
    async (context): Promise<Answer> => openPackForm(context, readDraft(context.input.pressedTexts)),
  ),

  typedPack: intent({ opening }, (context): Promise<Answer> => {
    const { app, caller, input, origin } = context;
    moderatedScopeOf(caller);
    return keepingDraft(context, { do: 'retypePack' }, async () => {
      const inTheWay = await addPack(app, caller, Object.fromEntries(input.fields), {
        mayReplace: false,
        language: context.origin.language,
      });
      return inTheWay
        ? aside(replaceQuestionScreen(origin.language, inTheWay, input.fields))
        : showPresets(context, {
            notice: categoryNotes(origin.language, input.fields.get('categories') ?? ''),
          });
    });
  }),

  replacePack: intent(noFields, async (context): Promise<Answer> => {
    const { language } = context.origin;
    const draft = readDraft(context.input.pressedTexts);
    await addPack(context.app, context.caller, draft, { mayReplace: true, language });
    return showPresets(context, { notice: categoryNotes(language, draft.categories ?? '') });
  }),

  deletePack: intent(
    noFields,
    async (context): Promise<Answer> =>
      showPresets(context, {
        deleted: await removePack(context.app, context.caller, context.input.chosen[0]),
      }),
  ),

  resetDefaults: intent(noFields, async (context): Promise<Answer> => {
    await resetDefaults(context.app, context.caller);
    return showPresets(context);
  }),
};

export async function showPresets(
  { app, caller, origin }: InteractionContext,
  extras: Pick<Presets, 'deleted' | 'notice'> = {},
): Promise<Answer> {
  return show(presetsScreen(origin.language, { ...(await presetsOf(app, caller)), ...extras }));
}

function openPackForm({ caller, origin }: InteractionContext, draft?: Draft): Answer {
  moderatedScopeOf(caller);
  return openForm(packForm(origin.language, caller.serial, draft));
}
