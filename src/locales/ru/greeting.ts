import type { Words } from '../words.ts';

export const greeting: Words['greeting'] = [
  '### Привет! Сыграем в «Город, страна, река»?',
  'Набери **`/slf create`** в канале, где хочешь играть. Друзья жмут **Играть**, а ты **Начать**.',
  'Правила есть в **`/slf help`**.',
];
