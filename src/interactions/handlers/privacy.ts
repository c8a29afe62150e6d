import { DAYS_AFTER_REMOVAL } from '../../app/app.ts';
import { forgetPerson, personalData } from '../../app/privacy.ts';
import { type Answer, aside, show } from '../../discord/delivery/answers/answer.ts';
import { dataFile } from '../../discord/views/data-file.ts';
import { helpScreen } from '../../discord/views/help.ts';
import {
  forgetQuestionScreen,
  forgottenScreen,
  privacyDetailsScreen,
  privacyScreen,
} from '../../discord/views/privacy.ts';
import { screen } from '../../discord/views/screen.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { withFile } from '../file.ts';

export const privacyHandlers = {
  help: async ({ app, origin, input }) => show(helpScreen(origin, app.host, input.chosen[0])),

  privacy: (context) => showPrivacy(context),

  privacyDetails: async ({ app, origin }) => show(privacyDetailsScreen(origin.language, app.host)),

  download: async (context) => {
    const { app, caller, origin } = context;
    const words = wordsIn(origin.language).privacy;
    if (!origin.botMayAttach) return aside(screen('urgent', [words.noFiles]));
    return withFile(context, words.file, async () =>
      dataFile(await personalData(app, caller.userId), app.clock),
    );
  },

  askForget: async ({ app, origin }) => show(forgetQuestionScreen(origin.language, app.host)),

  forget: async ({ app, caller, origin }) =>
    show(forgottenScreen(origin.language, app.host, await forgetPerson(app, caller.userId))),
} satisfies Partial<Handlers>;

export async function showPrivacy({ app, origin }: InteractionContext): Promise<Answer> {
  return show(privacyScreen(origin.language, app.host, DAYS_AFTER_REMOVAL));
}
