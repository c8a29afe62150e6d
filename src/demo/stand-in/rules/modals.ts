import { z } from 'zod';
import { assignIds } from './component-ids.ts';
import { componentId, customId, stringSelect, textDisplay } from './components.ts';
import { fault, integer, lengthOf, text, totalLength } from './fields.ts';
import { parseBody } from './refusal.ts';

const textInput = z
  .object({
    type: z.literal(4),
    id: componentId,
    custom_id: customId,
    style: integer(1, 2),
    label: z.null('An input inside a Label has no label of its own.').optional(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
    min_length: integer(0, 4000).nullish(),
    max_length: integer(1, 4000).nullish(),
    required: z.boolean().nullish(),
  })
  .refine(
    (it) => (it.min_length ?? 0) <= (it.max_length ?? 4000),
    fault('TEXT_INPUT_INVALID_RANGE', 'min_length cannot exceed max_length.'),
  )
  .refine(
    ({ value, min_length, max_length }) =>
      typeof value !== 'string' ||
      (lengthOf(value) >= (min_length ?? 0) && lengthOf(value) <= (max_length ?? 4000)),
    fault('BASE_TYPE_BAD_LENGTH', 'The value must be between min_length and max_length.'),
  );

const modalSelect = stringSelect
  .refine((it) => !it.disabled, fault('COMPONENT_DISABLED', 'A modal cannot hold a disabled component.'))
  .refine(
    (it) => it.min_values !== 0 || it.required === false,
    fault('COMPONENT_REQUIRED_ZERO_MIN_VALUES', 'min_values 0 needs required: false.'),
  );

const label = z.object({
  type: z.literal(18),
  id: componentId,
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: z.discriminatedUnion('type', [textInput, modalSelect]),
});

const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => totalLength(all.map((each) => (each.type === 10 ? each.content : ''))) <= 4000,
      fault('COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED', 'Displayable text size exceeds maximum size of 4000'),
    ),
});

export type Modal = z.infer<typeof modal>;
export type Label = z.infer<typeof label>;
export type TextInput = z.infer<typeof textInput>;

export function parseModal(body: unknown): Modal {
  const parsed = parseBody(modal, body);
  assignIds(parsed.components.flatMap((each) => [each, ...(each.type === 18 ? [each.component] : [])]));
  return parsed;
}
