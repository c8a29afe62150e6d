import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Language } from '../../../src/game/language.ts';

const LOCALES: Record<Language, string> = { en: 'en-US', pt: 'pt-BR', pl: 'pl-PL', ru: 'ru-RU' };

export interface Misspelling {
  right: string;
  wrong: string;
}

/** The words that LibreOffice corrects as one types. Its list also has symbols and phrases, which are left out. */
export function realMisspellingsOf(folder: string, language: Language): Misspelling[] {
  const file = join(
    folder,
    `debian/usr/lib/libreoffice/share/autocorr/acor_${LOCALES[language] ?? language}.dat`,
  );
  const xml = execFileSync('unzip', ['-p', file, 'DocumentList.xml'], { encoding: 'utf8', maxBuffer: 1e7 });
  const text = xml.replace(/&#x(\w+);/g, (_, code: string) =>
    String.fromCodePoint(Number.parseInt(code, 16)),
  );
  return [...text.matchAll(/abbreviated-name="(\p{L}+)" block-list:name="(\p{L}+)"/gu)].map(
    ([, wrong = '', right = '']) => ({ right, wrong }),
  );
}
