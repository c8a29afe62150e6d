import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'pt-BR';

export const counted = counter(INTL_LOCALE, ['one', 'other']);
