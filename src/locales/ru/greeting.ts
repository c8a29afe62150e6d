import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Привет! Сыграем в «Город, страна, река»?',
  'Набери **`/slf create`** в канале, где хочешь играть. Друзья нажмут **Войти**, а ты — **Начать**.',
  'Правила — в **`/slf help`**.',
];
