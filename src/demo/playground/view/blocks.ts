import type { AnyComponent, Attachment, Embed, Form, MessageSnapshot, Select } from '../../stand-in/index.ts';
import type { Block, Field, FormView, Media, Menu, Named } from '../page/protocol.ts';

const STYLES = ['primary', 'secondary', 'success', 'danger', 'link'];
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export interface BlockContext {
  people: readonly Named[];
  urlOf(attachment: Attachment): string;
}

interface Described {
  description?: string | null | undefined;
  spoiler?: boolean | null | undefined;
}

/** Turns a message, with or without Components V2, into the blocks that the page draws. */
export function blocksOf(message: MessageSnapshot, context: BlockContext): Block[] {
  const { content, embeds, components, attachments } = message;

  const media = (url: string, { description, spoiler }: Described = {}): Media => {
    const attached = attachments.find(({ filename }) => url === `attachment://${filename}`);
    return {
      name: attached?.filename ?? url,
      url: attached ? context.urlOf(attached) : url,
      bytes: attached?.data.byteLength,
      description: description ?? undefined,
      spoiler: spoiler ?? false,
    };
  };

  const block = (each: AnyComponent): Block => {
    switch (each.type) {
      case 1:
        return { kind: 'row', blocks: each.components.map(block) };
      case 2:
        return {
          kind: 'button',
          label: each.label ?? '',
          emoji: each.emoji?.name ?? undefined,
          style: STYLES[each.style - 1] ?? 'secondary',
          disabled: each.disabled ?? false,
          customId: each.custom_id ?? undefined,
          url: each.url ?? undefined,
        };
      case 3:
      case 5:
        return menuOf(each, context.people);
      case 9:
        return { kind: 'section', blocks: each.components.map(block), accessory: block(each.accessory) };
      case 10:
        return { kind: 'text', markdown: each.content };
      case 11:
        return { kind: 'thumbnail', item: media(each.media.url, each) };
      case 12:
        return { kind: 'gallery', items: each.items.map((item) => media(item.media.url, item)) };
      case 13:
        return { kind: 'file', item: media(each.file.url, each) };
      case 14:
        return { kind: 'separator', line: each.divider ?? true, large: each.spacing === 2 };
      case 17:
        return {
          kind: 'container',
          blocks: each.components.map(block),
          accent: each.accent_color ?? undefined,
          spoiler: each.spoiler ?? false,
        };
    }
  };

  // Components V2 show an attachment only where a component names it.
  const loose = (message.componentsV2 ? [] : attachments).map(({ filename }): Block => {
    const item = media(`attachment://${filename}`);
    return PICTURE.test(filename) ? { kind: 'gallery', items: [item] } : { kind: 'file', item };
  });
  return [...textBlocks([content]), ...loose, ...embeds.map(embedBlock), ...components.map(block)];
}

export function formOf({ customId, title, components }: Form): FormView {
  const parts = components.map((each): FormView['parts'][number] => {
    if (each.type === 10) return { kind: 'text', markdown: each.content };
    const { label, description, component } = each;
    const control: Field['control'] =
      component.type === 3
        ? menuOf(component, [])
        : {
            kind: 'input',
            customId: component.custom_id,
            multiline: component.style === 2,
            value: component.value ?? '',
            placeholder: component.placeholder ?? undefined,
            min: component.min_length ?? 0,
            max: component.max_length ?? 4000,
          };
    const required = component.required ?? true;
    return { kind: 'field', label, description: description ?? undefined, required, control };
  });
  return { customId, title, parts };
}

function menuOf(select: Select, people: readonly Named[]): Menu {
  const common = {
    kind: 'menu',
    customId: select.custom_id,
    placeholder: select.placeholder || undefined,
    disabled: select.disabled ?? false,
    min: select.min_values ?? 1,
    max: select.max_values ?? 1,
  } as const;
  if (select.type === 5) {
    const options = people.map(({ id, name }) => ({ value: id, label: name, description: undefined }));
    return { ...common, options, selected: (select.default_values ?? []).map(({ id }) => id) };
  }
  return {
    ...common,
    options: select.options.map(({ value, label, emoji, description }) => ({
      value,
      label: emoji?.name ? `${emoji.name} ${label}` : label,
      description: description ?? undefined,
    })),
    selected: select.options.flatMap((option) => (option.default ? option.value : [])),
  };
}

function embedBlock({ author, title, description, fields, footer }: Embed): Block {
  const blocks = textBlocks([
    author && `-# ${author.name}`,
    title && `### ${title}`,
    description,
    ...(fields ?? []).map(({ name, value }) => `**${name}**\n${value}`),
    footer && `-# ${footer.text}`,
  ]);
  return { kind: 'container', blocks, accent: undefined, spoiler: false };
}

function textBlocks(texts: readonly (string | null | undefined)[]): Block[] {
  return texts.flatMap((markdown) => (markdown ? { kind: 'text', markdown } : []));
}
