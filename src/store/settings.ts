import { z } from 'zod';
import { settingsSchema } from '../game/settings.ts';
import { LANGUAGES } from '../locales/index.ts';

/** The rules take any language code, but a stored game can only be played in one that the bot has. */
export const storedSettings = settingsSchema.extend({ language: z.enum(LANGUAGES) });
