import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'ru';

export const counted = counter(INTL_LOCALE, ['one', 'few', 'many']);

export const countedRounds = (count: number): string => counted(count, 'раунд', 'раунда', 'раундов');
export const countedPoints = (count: number): string => counted(count, 'очко', 'очка', 'очков');
