import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Attachment, MessageContent } from '../world/model.ts';
import { ATTACHMENT_SIZE_LIMIT } from '../world/payloads.ts';
import { assignIds } from './component-ids.ts';
import { type AnyComponent, component, flatten } from './components.ts';
import { embeds } from './embeds.ts';
import { text, totalLength } from './fields.ts';
import { allowedMentions } from './mentions.ts';
import { invalid, parseBody, Refusal } from './refusal.ts';

const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: z.array(component).nullish(),
  attachments: z
    .array(
      z.object({ id: z.union([z.string(), z.int()]).transform(String), filename: text(1, 1024).nullish() }),
    )
    .nullish(),
  flags: z.int().min(0).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  sticker_ids: z.array(z.string()).max(0, 'The stand-in has no stickers.').nullish(),
  poll: z.null('The stand-in has no polls.').optional(),
});

/** A file of a multipart request. Its `id` is the `n` of the part's name, `files[n]`. */
export type Upload = Attachment;
export type Draft = z.infer<typeof messageBody> & { readonly uploads: readonly Upload[] };

export const BLANK: MessageContent = { content: '', embeds: [], components: [], attachments: [], flags: 0 };

const V2 = MessageFlags.IsComponentsV2;
const EDITABLE_FLAGS = V2 | MessageFlags.SuppressEmbeds;
const FIXED_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

export function parseDraft(body: unknown, uploads: readonly Upload[]): Draft {
  if (uploads.some(({ data }) => data.byteLength > ATTACHMENT_SIZE_LIMIT)) throw new Refusal('tooLarge');
  const draft = parseBody(messageBody, body ?? {});
  assignIds(flatten(draft.components ?? []));
  return { ...draft, uploads };
}

export function firstContent(draft: Draft, newId: () => string): MessageContent {
  const flags = draft.flags ?? 0;
  if (flags & ~(EDITABLE_FLAGS | FIXED_FLAGS))
    throw invalid('flags', 'MESSAGE_FLAGS_INVALID', 'Cannot be set.');
  return editedContent({ ...BLANK, flags }, draft, newId);
}

/** An absent field stays as it was and null empties it. The rules apply to the result. */
export function editedContent(before: MessageContent, draft: Draft, newId: () => string): MessageContent {
  const flags = ((draft.flags ?? before.flags) & EDITABLE_FLAGS) | (before.flags & FIXED_FLAGS);
  if (before.flags & V2 && !(flags & V2)) {
    throw invalid('flags', 'MESSAGE_CANNOT_REMOVE_COMPONENTS_V2_FLAG', 'IS_COMPONENTS_V2 cannot be removed.');
  }
  const after = {
    flags,
    content: draft.content === undefined ? before.content : (draft.content ?? ''),
    embeds: draft.embeds === undefined ? before.embeds : (draft.embeds ?? []),
    components: draft.components === undefined ? before.components : (draft.components ?? []),
    attachments: attachmentsAfter(before.attachments, draft, newId),
  };
  if (flags & V2) checkV2(after);
  else checkLegacy(after);
  return after;
}

/** The text in which a mention counts. Embeds never ping. */
export function textsOf({ content, components }: MessageContent): string[] {
  const displays = flatten(components).flatMap((each) => (each.type === 10 ? each.content : []));
  return content ? [content, ...displays] : displays;
}

function attachmentsAfter(before: readonly Attachment[], draft: Draft, newId: () => string): Attachment[] {
  const { attachments: listed, uploads } = draft;
  if (listed?.some(({ id }) => ![...before, ...uploads].some((each) => each.id === id))) {
    throw invalid('attachments', 'ATTACHMENT_NOT_FOUND', 'Attachment data not found');
  }
  const entryOf = ({ id }: Attachment): { filename?: string | null } | undefined =>
    listed?.find((each) => each.id === id);
  const after = [
    ...(listed === undefined ? before : before.filter(entryOf)),
    ...uploads.map((each) => ({ ...each, id: newId(), filename: entryOf(each)?.filename ?? each.filename })),
  ];
  if (after.length > 10)
    throw invalid('attachments', 'BASE_TYPE_MAX_LENGTH', 'Must be 10 or fewer in length.');
  return after;
}

function checkLegacy({ content, embeds, components, attachments }: MessageContent): void {
  if (components.some(({ type }) => type !== 1)) {
    throw invalid(
      'components',
      'UNION_TYPE_CHOICES',
      'Without IS_COMPONENTS_V2 only action rows are allowed.',
    );
  }
  if (components.length > 5)
    throw invalid('components', 'BASE_TYPE_MAX_LENGTH', 'Must be 5 or fewer in length.');
  if (content.trim().length + embeds.length + components.length + attachments.length === 0) {
    throw new Refusal('emptyMessage');
  }
}

function checkV2(message: MessageContent): void {
  if (message.content || message.embeds.length > 0) {
    const field = message.content ? 'content' : 'embeds';
    throw invalid(field, 'MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2', 'Not with IS_COMPONENTS_V2.');
  }
  const all = flatten(message.components);
  if (all.length === 0) throw new Refusal('emptyMessage');
  if (all.length > 40) {
    throw invalid(
      'components',
      'COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED',
      `${all.length} components exceed 40.`,
    );
  }
  const size = totalLength(textsOf(message));
  if (size > 4000) {
    throw invalid(
      'components',
      'COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED',
      `${size} characters exceed 4000.`,
    );
  }
  const attached = message.attachments.map(({ filename }) => `attachment://${filename}`);
  const missing = all.flatMap(urlsOf).find((url) => url.startsWith('attachment:') && !attached.includes(url));
  if (missing) {
    throw invalid(
      'components',
      'UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND',
      `${missing} not found.`,
    );
  }
}

export function urlsOf(each: AnyComponent): string[] {
  if (each.type === 11) return [each.media.url];
  if (each.type === 12) return each.items.map(({ media }) => media.url);
  return each.type === 13 ? [each.file.url] : [];
}
