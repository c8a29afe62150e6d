import { counter } from '../plurals.ts';

export const counted = counter('de', ['one', 'other']);
