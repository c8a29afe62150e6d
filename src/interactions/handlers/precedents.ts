import { z } from 'zod';
import { managedScopeOf } from '../../app/access.ts';
import { listPrecedents, removePrecedents, switchPrecedents } from '../../app/manage-precedents.ts';
import { precedentsScreen, removePrecedentsScreen } from '../../discord/views/precedents.ts';
import { cleanText } from '../../game/text/clean.ts';
import { type Answer, show } from '../answer.ts';
import type { InteractionContext } from '../context.ts';
import { intent, noFields, page, yesOrNo } from '../intent.ts';

const inList = {
  search: z
    .string()
    .regex(/^[\p{L}\p{M}\p{N}]{1,30}$/u)
    .optional(),
  page,
};

export const precedentIntents = {
  precedents: intent(inList, (context, fields): Promise<Answer> => showPrecedents(context, fields)),

  removePrecedent: intent(inList, async (context, fields): Promise<Answer> => {
    await removePrecedents(context.app, context.caller, context.input.chosen.map(cleanText));
    return showPrecedents(context, fields);
  }),

  askRemovePrecedents: intent(noFields, async ({ caller, origin }): Promise<Answer> => {
    managedScopeOf(caller);
    return show(removePrecedentsScreen(origin.language));
  }),

  removePrecedents: intent(noFields, async (context): Promise<Answer> => {
    await removePrecedents(context.app, context.caller);
    return showPrecedents(context);
  }),

  usePrecedents: intent({ answer: yesOrNo }, async (context, { answer }): Promise<Answer> => {
    await switchPrecedents(context.app, context.caller, answer === 'yes');
    return showPrecedents(context);
  }),
};

export async function showPrecedents(
  { app, caller, origin }: InteractionContext,
  wanted: { search?: string; page?: number } = {},
): Promise<Answer> {
  return show(
    precedentsScreen(origin.language, await listPrecedents(app, caller, wanted.search, wanted.page)),
  );
}
