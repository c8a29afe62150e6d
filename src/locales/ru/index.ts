import type { Locale } from '../locale.ts';
import { listNames } from './list-names.ts';
import { packs } from './packs.ts';
import { rules } from './rules.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'Русский',
  discordLocales: ['ru'],
  words,
  rules: { ...rules, packs },
  listNames,
};
