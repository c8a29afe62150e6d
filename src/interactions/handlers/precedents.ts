import { serverOf } from '../../app/access.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import {
  PRECEDENTS_PER_PAGE,
  precedentsScreen,
  removePrecedentsScreen,
} from '../../discord/views/precedents.ts';
import { refuse } from '../../game/refusal.ts';
import { cleanText } from '../../game/text/clean.ts';
import {
  deletePrecedents,
  searchPrecedents,
  setUsesPrecedents,
  usesPrecedents,
} from '../../store/precedents.ts';
import { type Answer, show } from '../answer.ts';
import type { Visit } from '../visit.ts';

export async function precedents(
  visit: Visit,
  { search, page = 0 }: { search?: string; page?: number } = {},
): Promise<Answer> {
  const guildId = managedServer(visit);
  const { db } = visit.app;
  const { items, index, total } = await searchPrecedents(
    db,
    guildId,
    search ?? '',
    page,
    PRECEDENTS_PER_PAGE,
  );
  const count = Math.ceil(total / PRECEDENTS_PER_PAGE);
  const isOn = await usesPrecedents(db, guildId);
  return show(
    precedentsScreen(visit.origin.language, { page: { items, index, count }, total, search, isOn }),
  );
}

export async function removePrecedent(
  visit: Visit,
  intent: IntentOf<'removePrecedent'>,
  chosen: string[],
): Promise<Answer> {
  await deletePrecedents(visit.app.db, managedServer(visit), chosen.map(cleanText));
  return precedents(visit, intent);
}

export async function askRemovePrecedents(visit: Visit): Promise<Answer> {
  managedServer(visit);
  return show(removePrecedentsScreen(visit.origin.language));
}

export async function removePrecedents(visit: Visit): Promise<Answer> {
  await deletePrecedents(visit.app.db, managedServer(visit));
  return precedents(visit);
}

export async function usePrecedents(visit: Visit, { answer }: IntentOf<'usePrecedents'>): Promise<Answer> {
  await setUsesPrecedents(visit.app.db, managedServer(visit), answer === 'yes');
  return precedents(visit);
}

function managedServer({ origin }: Visit): string {
  const guildId = serverOf(origin.caller);
  return origin.managesServer ? guildId : refuse({ code: 'managerOnly' });
}
