import { counter } from '../plurals.ts';

export const INTL_LOCALE = 'pt-BR';

// Intl's rules for Brazil make zero singular, but Brazilians write "0 pontos", as its rules for Portugal do.
export const counted = counter('pt-PT', ['one', 'other']);
