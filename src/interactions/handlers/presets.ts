import { serverOf } from '../../app/access.ts';
import { addPack } from '../../app/presets.ts';
import { readDraft } from '../../discord/views/settings/draft.ts';
import { packForm } from '../../discord/views/settings/forms.ts';
import { presetsScreen, replaceQuestionScreen } from '../../discord/views/settings/presets.ts';
import type { OwnPack } from '../../game/packs/packs.ts';
import { refuse } from '../../game/refusal.ts';
import * as store from '../../store/presets.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import { keepingDraft } from './draft.ts';

export async function presets(visit: Visit, deleted?: OwnPack): Promise<Answer> {
  const guildId = moderatedServer(visit);
  const { db } = visit.app;
  const [packs, defaults] = [await store.readPacks(db, guildId), await store.readDefaults(db, guildId)];
  return show(presetsScreen(visit.origin.language, { packs, defaults, deleted }));
}

export async function newPack(visit: Visit): Promise<Answer> {
  moderatedServer(visit);
  return { kind: 'form', form: packForm(visit.origin.language, visit.origin.caller.serial) };
}

export async function typedPack(visit: Visit): Promise<Answer> {
  const { app, fields, origin } = visit;
  const guildId = moderatedServer(visit);
  return keepingDraft(visit, { do: 'retypePack' }, async () => {
    const inTheWay = await addPack(app, guildId, Object.fromEntries(fields), { mayReplace: false });
    return inTheWay ? aside(replaceQuestionScreen(origin.language, inTheWay, fields)) : presets(visit);
  });
}

export async function retypePack(visit: Visit): Promise<Answer> {
  moderatedServer(visit);
  const { language, caller } = visit.origin;
  return { kind: 'form', form: packForm(language, caller.serial, readDraft(visit.pressedTexts)) };
}

export async function replacePack(visit: Visit): Promise<Answer> {
  await addPack(visit.app, moderatedServer(visit), readDraft(visit.pressedTexts), { mayReplace: true });
  return presets(visit);
}

export async function deletePack(visit: Visit, [hash]: string[]): Promise<Answer> {
  const guildId = moderatedServer(visit);
  const pack = (await store.readPacks(visit.app.db, guildId)).find((own) => own.hash === hash);
  if (pack) await store.deletePack(visit.app.db, guildId, pack.hash);
  return presets(visit, pack);
}

export async function resetDefaults(visit: Visit): Promise<Answer> {
  await store.saveDefaults(visit.app.db, moderatedServer(visit), null);
  return presets(visit);
}

function moderatedServer({ origin: { caller } }: Visit): string {
  const guildId = serverOf(caller);
  return caller.managesMessages ? guildId : refuse({ code: 'moderatorOnly' });
}
