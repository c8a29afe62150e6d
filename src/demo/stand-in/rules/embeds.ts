import { z } from 'zod';
import { fault, text, totalLength } from './fields.ts';

const embed = z.looseObject({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  author: z.looseObject({ name: text(0, 256) }).nullish(),
  footer: z.looseObject({ text: text(0, 2048) }).nullish(),
  fields: z
    .array(z.looseObject({ name: text(0, 256), value: text(0, 1024) }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((each) => each || []);
}

export const embeds = z
  .array(embed)
  .max(10)
  .refine(
    (all) => totalLength(all.flatMap(embedTexts)) <= 6000,
    fault('MAX_EMBED_SIZE_EXCEEDED', 'Embed size exceeds maximum size of 6000'),
  );
