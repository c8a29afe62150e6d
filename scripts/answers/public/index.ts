// The public lists that ours are measured on. None is a source, and nothing of them is copied into the package.
import type { Language } from '../../../src/game/language.ts';
import { referenceListsOf } from './reference.ts';
import type { PublicList } from './repositories.ts';
import { solutionListsOf } from './solutions.ts';
import { townListsOf } from './towns.ts';

export type PublicLists = Record<'solutions' | 'towns' | 'reference', PublicList[]>;

export function publicListsOf(folder: string, language: Language): PublicLists {
  return {
    solutions: solutionListsOf(folder, language),
    towns: townListsOf(folder, language),
    reference: referenceListsOf(folder, language),
  };
}
