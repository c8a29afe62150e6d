import type { Locale } from '../locale.ts';
import { packs } from './packs.ts';
import { rules } from './rules.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'Polski',
  discordLocales: ['pl'],
  words,
  rules: { ...rules, packs },
};
