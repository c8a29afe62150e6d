import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'ru';

export const counted = counter(INTL_LOCALE, ['one', 'few', 'many']);
