import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const advice: Words['advice'] = {
  precedent: (answer) => `📌 precedens: ${answer}`,
  valid: 'dobrze',
  invalid: 'źle',
  same: (text) => `to samo co ${text}`,
  different: (text) => `co innego niż ${text}`,
  known: 'znane',
  near: (name) => `❓ ${name}?`,
  unknown: '❓ brak na naszych listach',
  noWord: '❓ to nie słowo?',
  otherKind: (name) => `❓ znane jako: ${name}`,
  twin: (text) => `❓ inaczej: ${text}`,
  examples: (examples) => `💡 Można było wpisać: ${examples}`,
  noAnswer: (category, letters) =>
    `⚠️ W kategorii ${category} nie znam hasła na ${letters}, więc może nikt nie zdoła zawołać Stop.`,
};

export const precedent: Words['precedent'] = {
  title: (count) => `### ${counted(count, 'precedens', 'precedensy', 'precedensów')}`,
  matching: (text) => `Zawierające „${text}”`,
  purpose: 'Rozstrzygnięcie lub poprawka staje się propozycją dla tego hasła w kolejnych grach tutaj.',
  off: 'Wyłączone: niczego nie zapamiętuję ani nie proponuję. Zapisane precedensy zostają.',
  removeMenu: 'Usuń jeden',
  question: '**Usunąć stąd wszystkie precedensy?**\nTego nie da się cofnąć.',
};
