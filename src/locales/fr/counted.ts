import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'fr';

export const counted = counter(INTL_LOCALE, ['one', 'other']);
