import { serverOf } from '../../app/access.ts';
import { addPack } from '../../app/presets.ts';
import type { OwnPack } from '../../game/packs/packs.ts';
import { refuse } from '../../game/refusal.ts';
import * as store from '../../store/presets.ts';
import { packForm } from '../../views/settings/forms.ts';
import { presetsScreen } from '../../views/settings/presets.ts';
import { type Answer, show } from '../answer.ts';
import type { Visit } from '../visit.ts';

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
  const { app, fields } = visit;
  await addPack(app, moderatedServer(visit), fields.get('name') ?? '', fields.get('categories') ?? '');
  return presets(visit);
}

export async function deletePack(visit: Visit, [print]: string[]): Promise<Answer> {
  const guildId = moderatedServer(visit);
  const pack = (await store.readPacks(visit.app.db, guildId)).find((own) => own.print === print);
  if (pack) await store.deletePack(visit.app.db, guildId, pack.print);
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
