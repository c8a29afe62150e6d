import { moderatedScopeOf } from '../../app/access.ts';
import { addPack, packToEdit, presetsOf, removePack, resetDefaults } from '../../app/presets.ts';
import { type Answer, aside, openForm, show } from '../../discord/delivery/answers/answer.ts';
import type { Draft } from '../../discord/views/settings/draft.ts';
import { draftOfPack, readDraft } from '../../discord/views/settings/draft.ts';
import { packForm } from '../../discord/views/settings/forms.ts';
import {
  deletedPackScreen,
  type Presets,
  presetsScreen,
  replaceQuestionScreen,
} from '../../discord/views/settings/presets.ts';
import { categoryNotes } from '../../discord/views/settings/reading.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { keepingDraft } from './draft.ts';

export const presetHandlers = {
  newPack: async (context) => openPackForm(context),

  retypePack: async (context) => openPackForm(context, readDraft(context.input.pressedTexts)),

  editPack: async (context) => {
    const pack = await packToEdit(context.app, context.caller, context.input.chosen[0]);
    return pack
      ? openPackForm(context, draftOfPack(context.origin.language, pack), pack.hash)
      : showPresets(context);
  },

  typedPack: (context, { edits }) => {
    const { app, caller, input, origin } = context;
    moderatedScopeOf(caller);
    return keepingDraft(context, { do: 'retypePack' }, async () => {
      const { hash: saved, inTheWay } = await addPack(app, caller, Object.fromEntries(input.fields), {
        mayReplace: (hash) => hash === edits,
        language: context.origin.language,
      });
      return inTheWay
        ? aside(replaceQuestionScreen(origin.language, inTheWay, input.fields))
        : showPresets(context, {
            saved,
            notice: categoryNotes(origin.language, input.fields.get('categories') ?? ''),
          });
    });
  },

  replacePack: async (context) => {
    const { language } = context.origin;
    const draft = readDraft(context.input.pressedTexts);
    const { hash: saved } = await addPack(context.app, context.caller, draft, {
      mayReplace: () => true,
      language,
    });
    return showPresets(context, { saved, notice: categoryNotes(language, draft.categories ?? '') });
  },

  deletePack: async (context) => {
    const deleted = await removePack(context.app, context.caller, context.input.chosen[0]);
    return deleted?.answers
      ? show(deletedPackScreen(context.origin.language, deleted))
      : showPresets(context, { deleted });
  },

  resetDefaults: async (context) => {
    await resetDefaults(context.app, context.caller);
    return showPresets(context);
  },
} satisfies Partial<Handlers>;

export async function showPresets(
  { app, caller, origin }: InteractionContext,
  extras: Pick<Presets, 'deleted' | 'notice' | 'saved'> = {},
): Promise<Answer> {
  return show(presetsScreen(origin.language, { ...(await presetsOf(app, caller)), ...extras }));
}

function openPackForm({ caller, origin }: InteractionContext, draft?: Draft, edits?: string): Answer {
  moderatedScopeOf(caller);
  return openForm(packForm(origin.language, caller.requestNumber, draft, edits));
}
