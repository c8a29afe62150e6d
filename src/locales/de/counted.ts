import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'de';

export const counted = counter(INTL_LOCALE, ['one', 'other']);
