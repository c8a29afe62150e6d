import { MessageFlags } from 'discord-api-types/v10';
import { type AnyComponent, type Button, type Component, flatten, type Select } from '../rules/components.ts';
import { type Embed, embedTexts } from '../rules/embeds.ts';
import { textsOf, urlsOf } from '../rules/messages.ts';
import type { Attachment, Message } from '../world/model.ts';
import type { World } from '../world/world.ts';
import { plainText } from './plain-text.ts';

const STYLES = ['primary', 'secondary', 'success', 'danger', 'link'] as const;

export interface ButtonSnapshot {
  /** The emoji, if the button has no text. */
  readonly label: string;
  readonly emoji: string | undefined;
  readonly disabled: boolean;
  readonly style: (typeof STYLES)[number];
  readonly url: string | undefined;
  readonly customId: string | undefined;
}

export interface MenuSnapshot {
  readonly kind: 'string' | 'user';
  readonly placeholder: string;
  readonly disabled: boolean;
  readonly options: readonly { label: string; description: string | undefined; selected: boolean }[];
  readonly customId: string;
}

/** A message as it was at one moment. Later edits do not change it. */
export class MessageSnapshot {
  readonly #world: World;
  readonly #version: Message;
  readonly id: string;
  readonly channelId: string;
  /** All text as it was sent, Markdown included. */
  readonly text: string;
  readonly buttons: readonly ButtonSnapshot[];
  readonly menus: readonly MenuSnapshot[];
  readonly ephemeral: boolean;
  readonly loading: boolean;
  /** The users who were notified when it was posted. */
  readonly pinged: readonly string[];
  /** The users for whom this version is highlighted, whether or not they were notified. */
  readonly mentioned: readonly string[];
  readonly createdAt: number;
  readonly editedAt: number | undefined;
  /** The user whose action it answers. */
  readonly answers: string | undefined;
  readonly componentsV2: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];

  constructor(world: World, version: Message) {
    const all = flatten(version.components);
    this.#world = world;
    this.#version = version;
    this.id = version.id;
    this.channelId = version.channel.id;
    this.text = [...textsOf(version), ...version.embeds.flatMap(embedTexts)].join('\n');
    this.buttons = all.flatMap((each) => (each.type === 2 ? buttonSnapshot(each) : []));
    this.menus = all.flatMap((each) => (each.type === 3 || each.type === 5 ? menuSnapshot(each) : []));
    this.ephemeral = version.viewer !== undefined;
    this.loading = Boolean(version.flags & MessageFlags.Loading);
    this.pinged = version.pinged.map(({ id }) => id);
    this.mentioned = version.mentioned.map(({ id }) => id);
    this.createdAt = version.createdAt;
    this.editedAt = version.editedAt;
    this.answers = version.byInteraction?.user.id;
    this.componentsV2 = Boolean(version.flags & MessageFlags.IsComponentsV2);
    this.content = version.content;
    this.embeds = version.embeds;
    this.components = version.components;
    this.attachments = version.attachments;
  }

  static versionOf(seen: MessageSnapshot): Message {
    return seen.#version;
  }

  /** The text as a reader sees it. */
  get plain(): string {
    return readable(this.#world, this.#version, this.text);
  }

  /** What a phone showed when it was posted. Empty for a message that was posted as Components V2. */
  get notification(): string {
    return readable(this.#world, this.#version, this.#version.notification);
  }

  toString(): string {
    const { content, embeds, components, attachments } = this.#version;
    const read = (markdown: string): string => readable(this.#world, this.#version, markdown);
    const lines = [
      this.loading ? 'Thinking…' : read(content),
      ...embeds.flatMap(embedTexts).map(read),
      ...components.map((each) => draw(each, read)),
      ...attachments.map(({ filename }) => `(attached: ${filename})`),
      this.ephemeral ? '(only you can see this)' : '',
    ];
    return lines.filter(Boolean).join('\n');
  }
}

const snapshots = new WeakMap<Message, MessageSnapshot>();

/** An unchanged message gives the same object each time, so a UI can compare by identity. */
export function snapshotOf(world: World, version: Message): MessageSnapshot {
  const seen = snapshots.get(version) ?? new MessageSnapshot(world, version);
  snapshots.set(version, seen);
  return seen;
}

export function readable(world: World, version: Message, markdown: string): string {
  return plainText(markdown, world, version.channel.guild, version.editedAt ?? version.createdAt);
}

function buttonSnapshot({ label, emoji, disabled, style, url, custom_id }: Button): ButtonSnapshot {
  return {
    label: label ?? emoji?.name ?? '',
    emoji: emoji?.name ?? undefined,
    disabled: disabled ?? false,
    style: STYLES[style - 1] ?? 'secondary',
    url: url ?? undefined,
    customId: custom_id ?? undefined,
  };
}

export function menuSnapshot(select: Select): MenuSnapshot {
  return {
    kind: select.type === 3 ? 'string' : 'user',
    placeholder: select.placeholder ?? '',
    disabled: select.disabled ?? false,
    customId: select.custom_id,
    options: (select.type === 3 ? select.options : []).map((option) => ({
      label: option.label,
      description: option.description ?? undefined,
      selected: option.default ?? false,
    })),
  };
}

export function buttonLabel({ emoji, label }: Button): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function draw(each: AnyComponent, read: (markdown: string) => string): string {
  const drawAll = (children: readonly AnyComponent[], between: string): string =>
    children.map((child) => draw(child, read)).join(between);
  switch (each.type) {
    case 1:
      return drawAll(each.components, ' ');
    case 2:
      return `[${buttonLabel(each)}${each.disabled ? ' (disabled)' : ''}]`;
    case 3:
    case 5: {
      const { placeholder, options } = menuSnapshot(each);
      return `[${placeholder} ▾ ${options.map(({ label }) => label).join(' | ')}]`;
    }
    case 9:
      return `${drawAll(each.components, '\n')}  ${draw(each.accessory, read)}`;
    case 10:
      return read(each.content);
    case 14:
      return each.divider === false ? '' : '────────';
    case 17:
      return drawAll(each.components, '\n');
    default:
      return `(shown: ${urlsOf(each).join(', ')})`;
  }
}
