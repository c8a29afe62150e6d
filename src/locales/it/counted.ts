import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'it';

export const counted = counter(INTL_LOCALE, ['one', 'other']);
