import { counter } from '../plurals.ts';

export const counted = counter('en', ['one', 'other']);
