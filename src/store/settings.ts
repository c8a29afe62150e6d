import { z } from 'zod';
import { settingsSchema } from '../game/settings.ts';
import { LANGUAGES } from '../locales/index.ts';

/** The rules take any language code, but a stored game can only be played in one that the bot has. */
export const storedSettings = settingsSchema.extend({ language: z.enum(LANGUAGES) });

const withCategories = z.object({ categories: z.array(z.string()) });

/** Reads only the categories, so that it works on settings of any format. Damaged settings have none. */
export function storedCategories(settings: unknown): string[] {
  return withCategories.safeParse(settings).data?.categories ?? [];
}
