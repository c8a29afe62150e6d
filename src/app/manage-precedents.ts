import type { Page } from '../game/page.ts';
import type { PrecedentRow } from '../store/precedents.ts';
import {
  deletePrecedents,
  searchPrecedents,
  setUsesPrecedents,
  usesPrecedents,
} from '../store/precedents.ts';
import { managedScopeOf } from './access.ts';
import type { App, Caller } from './app.ts';

const PAGE_SIZE = 10;

export interface PrecedentList {
  page: Page<Pick<PrecedentRow, 'id' | 'category' | 'letter' | 'text' | 'otherText' | 'yes'>>;
  total: number;
  /** The search text, without case, accents or spaces. */
  search: string | undefined;
  isOn: boolean;
}

export async function listPrecedents(
  { db }: App,
  caller: Caller,
  search?: string,
  page = 0,
): Promise<PrecedentList> {
  const scope = managedScopeOf(caller);
  const [{ items, index, total }, isOn] = await Promise.all([
    searchPrecedents(db, scope, search ?? '', page, PAGE_SIZE),
    usesPrecedents(db, scope),
  ]);
  return { page: { items, index, count: Math.ceil(total / PAGE_SIZE) }, total, search, isOn };
}

/** Removes the precedents with these `ids`, or else all of the server's. */
export function removePrecedents({ db }: App, caller: Caller, ids?: string[]): Promise<void> {
  return deletePrecedents(db, managedScopeOf(caller), ids);
}

export function switchPrecedents({ db }: App, caller: Caller, on: boolean): Promise<void> {
  return setUsesPrecedents(db, managedScopeOf(caller), on);
}
