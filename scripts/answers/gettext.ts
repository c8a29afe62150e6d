import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';

const catalogue = z.object({
  translations: z.record(z.string(), z.record(z.string(), z.object({ msgstr: z.array(z.string()) }))),
});

/** Looks a text up in one of Debian's translation files. */
export function translatorOf(
  folder: string,
  locale: string,
  domain: string,
): (text: string, context?: string) => string | undefined {
  const { mo } = createRequire(join(folder, 'package.json'))('gettext-parser');
  const file = readFileSync(join(folder, `debian/usr/share/locale/${locale}/LC_MESSAGES/${domain}.mo`));
  const { translations } = catalogue.parse(mo.parse(file));
  return (text, context = '') => translations[context]?.[text]?.msgstr[0];
}
