// The answers to the question with which Settings begins: how are people playing?
import type { Options, Settings } from './settings.ts';

export const WAYS = ['online', 'table', 'ownTime', 'bigGroup'] as const;
export type Way = (typeof WAYS)[number];

/** Each way sets the same options, so that choosing one undoes all of another. */
export const OPTIONS_OF_WAY: Record<Way, Required<Pick<Options, 'pace' | 'autoplay' | 'scoring'>>> = {
  online: { pace: 'live', autoplay: false, scoring: 'silent' },
  table: { pace: 'live', autoplay: false, scoring: 'table' },
  ownTime: { pace: 'own-time', autoplay: false, scoring: 'silent' },
  bigGroup: { pace: 'live', autoplay: true, scoring: 'silent' },
};

export function wayOf({ pace, autoplay, scoring }: Settings): Way {
  if (autoplay) return 'bigGroup';
  if (pace === 'own-time') return 'ownTime';
  return scoring === 'table' ? 'table' : 'online';
}
