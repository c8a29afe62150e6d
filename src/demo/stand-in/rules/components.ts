import { z } from 'zod';
import { fault, hasRepeats, integer, snowflake, text } from './fields.ts';

export const componentId = integer(0, 2 ** 31 - 1).nullish();
export const customId = text(1, 100);

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag for literals.
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const isEmoji = (name: string): boolean =>
  [name, `${name}\uFE0F`, name.replace(/\uFE0F$/, '')].some((form) => EMOJI.test(form));

const emoji = z
  .object({ id: snowflake.nullish(), name: text(1, 32).nullish(), animated: z.boolean().nullish() })
  .refine(({ id, name }) => id || isEmoji(name ?? ''), fault('COMPONENT_INVALID_EMOJI', 'Invalid emoji'));

const button = z
  .object({
    type: z.literal(2),
    id: componentId,
    style: integer(1, 5),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\/\S+$/, 'Not a well formed URL.')
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, fault('BASE_TYPE_REQUIRED', 'A label or an emoji is required.'))
  .refine(
    (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
    fault('BUTTON_COMPONENT_INVALID', 'A link button needs a url, any other a custom id, and none has both.'),
  );

const selectFields = {
  id: componentId,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: integer(0, 25).nullish(),
  max_values: integer(1, 25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const BAD_RANGE = fault('SELECT_COMPONENT_INVALID_RANGE', 'min_values cannot exceed max_values.');

export const stringSelect = z
  .object({ type: z.literal(3), ...selectFields, options: z.array(selectOption).min(1).max(25) })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), BAD_RANGE)
  .refine(
    (it) => (it.max_values ?? 1) <= it.options.length,
    fault('BASE_TYPE_MIN_LENGTH', 'There must be at least max_values options.'),
  )
  .refine(
    (it) => !hasRepeats(it.options.map((option) => option.value)),
    fault('SELECT_COMPONENT_OPTION_VALUE_DUPLICATED', 'The specified option value is already used'),
  )
  .refine(
    (it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1),
    fault('SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES', 'More default options than max_values.'),
  );

const userSelect = z
  .object({
    type: z.literal(5),
    ...selectFields,
    default_values: z
      .array(z.object({ id: snowflake, type: z.literal('user') }))
      .max(25)
      .nullish(),
  })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), BAD_RANGE);

const row = z
  .object({
    type: z.literal(1),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, userSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    fault('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'A row holds up to 5 buttons or one select.'),
  );

export const textDisplay = z.object({ type: z.literal(10), id: componentId, content: text(1, 4000) });

const media = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\/.+/, 'Not a well formed URL.') });
const picture = { media, description: text(0, 1024).nullish(), spoiler: z.boolean().nullish() };
const thumbnail = z.object({ type: z.literal(11), id: componentId, ...picture });

const section = z.object({
  type: z.literal(9),
  id: componentId,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const gallery = z.object({
  type: z.literal(12),
  id: componentId,
  items: z.array(z.object(picture)).min(1).max(10),
});

const file = z.object({
  type: z.literal(13),
  id: componentId,
  file: z.object({ url: text(1, 2048).startsWith('attachment://') }),
  spoiler: z.boolean().nullish(),
});

const separator = z.object({
  type: z.literal(14),
  id: componentId,
  divider: z.boolean().nullish(),
  spacing: integer(1, 2).nullish(),
});

const blocks = [row, textDisplay, section, gallery, file, separator] as const;

const container = z.object({
  type: z.literal(17),
  id: componentId,
  accent_color: integer(0, 0xffffff).nullish(),
  spoiler: z.boolean().nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const component = z.discriminatedUnion('type', [...blocks, container]);

export type Button = z.infer<typeof button>;
export type StringSelect = z.infer<typeof stringSelect>;
export type Select = StringSelect | z.infer<typeof userSelect>;
/** The components that are allowed at the top level of a message. */
export type Component = z.infer<typeof component>;
export type AnyComponent = Component | Button | Select | z.infer<typeof thumbnail>;

/** Every component of a tree, in reading order. */
export function flatten(components: readonly AnyComponent[]): AnyComponent[] {
  return components.flatMap((each) => [
    each,
    ...('components' in each ? flatten(each.components) : []),
    ...('accessory' in each ? [each.accessory] : []),
  ]);
}
