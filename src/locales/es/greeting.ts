import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### ¡Hola! ¿Jugamos al Tutti Frutti? Quizá lo conozcas como Basta o Stop.',
  'Escribe **`/slf create`** en el canal donde quieras jugar. Tu gente presiona **Unirme** y tú, **Empezar**.',
  'Las reglas están en **`/slf help`**.',
];
