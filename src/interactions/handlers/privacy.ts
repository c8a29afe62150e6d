import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { DAYS_AFTER_REMOVAL } from '../../app/app.ts';
import { forgetPerson, personalData } from '../../app/privacy.ts';
import {
  forgetQuestionScreen,
  forgottenScreen,
  helpScreen,
  privacyScreen,
} from '../../discord/views/privacy.ts';
import { screen, type Upload } from '../../discord/views/screen.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { InteractionContext } from '../context.ts';
import { intent, noFields } from '../intent.ts';

/** Below Discord's 10 MiB. */
const LARGEST_PLAIN_FILE = 8_000_000;

export const privacyIntents = {
  help: intent(
    noFields,
    async ({ app, origin }): Promise<Answer> => show(helpScreen(origin.language, app.host)),
  ),

  privacy: intent(noFields, (context): Promise<Answer> => showPrivacy(context)),

  download: intent(noFields, async ({ app, caller, origin }): Promise<Answer> => {
    const words = wordsIn(origin.language).privacy;
    if (!origin.botMayAttach) return aside(screen('urgent', [words.noFiles]));
    const json = Buffer.from(JSON.stringify(await personalData(app, caller.userId), null, 2));
    const file: Upload =
      json.length > LARGEST_PLAIN_FILE
        ? { name: 'slf-data.json.gz', data: await promisify(gzip)(json) }
        : { name: 'slf-data.json', data: json };
    return aside(screen('neutral', [words.file, file]));
  }),

  askForget: intent(
    noFields,
    async ({ app, origin }): Promise<Answer> => show(forgetQuestionScreen(origin.language, app.host)),
  ),

  forget: intent(
    noFields,
    async ({ app, caller, origin }): Promise<Answer> =>
      show(forgottenScreen(origin.language, app.host, await forgetPerson(app, caller.userId))),
  ),
};

export async function showPrivacy({ app, origin }: InteractionContext): Promise<Answer> {
  return show(privacyScreen(origin.language, app.host, DAYS_AFTER_REMOVAL));
}
