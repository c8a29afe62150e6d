import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'en-GB';

export const counted = counter(INTL_LOCALE, ['one', 'other']);
