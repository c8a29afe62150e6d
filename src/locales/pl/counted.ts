import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'pl';

export const counted = counter(INTL_LOCALE, ['one', 'few', 'many']);
