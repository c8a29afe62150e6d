import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Oi! Bora jogar Stop, a famosa Adedonha?',
  'Digite **`/slf create`** no canal onde quer jogar. A turma aperta **Entrar**, e você aperta **Começar**.',
  'As regras estão em **`/slf help`**.',
];
