import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { DAYS_AFTER_REMOVAL } from '../../app/app.ts';
import { forgetPerson, personalData } from '../../app/privacy.ts';
import { forgetQuestionScreen, forgottenScreen, privacyScreen } from '../../discord/views/privacy.ts';
import { screen, type Upload } from '../../discord/views/screen.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';

/** Below Discord's 10 MiB. */
const LARGEST_PLAIN_FILE = 8_000_000;

export async function privacy({ app, origin }: Visit): Promise<Answer> {
  return show(privacyScreen(origin.language, app.host, DAYS_AFTER_REMOVAL));
}

export async function download({ app, origin }: Visit): Promise<Answer> {
  const words = wordsIn(origin.language).privacy;
  if (!origin.botMayAttach) return aside(screen('urgent', [words.noFiles]));
  const json = Buffer.from(JSON.stringify(await personalData(app, origin.caller.userId), null, 2));
  const file: Upload =
    json.length > LARGEST_PLAIN_FILE
      ? { name: 'slf-data.json.gz', data: await promisify(gzip)(json) }
      : { name: 'slf-data.json', data: json };
  return aside(screen('neutral', [words.file, file]));
}

export async function askForget({ app, origin }: Visit): Promise<Answer> {
  return show(forgetQuestionScreen(origin.language, app.host));
}

export async function forget({ app, origin }: Visit): Promise<Answer> {
  return show(forgottenScreen(origin.language, app.host, await forgetPerson(app, origin.caller.userId)));
}
