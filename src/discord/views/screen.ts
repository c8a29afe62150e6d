import {
  ActionRowBuilder,
  type ButtonBuilder,
  ContainerBuilder,
  disableValidators,
  type MessageActionRowComponentBuilder,
  SeparatorBuilder,
  type StringSelectMenuBuilder,
  TextDisplayBuilder,
} from '@discordjs/builders';
import { type APIContainerComponent, ComponentType } from 'discord.js';
import type { Illustration } from '../pictures/picture.ts';
import { codeBlock } from './escape.ts';

export { lines, NO_BREAK, small, unbroken } from '../../wording/lines.ts';

// The builders' validators are slow and check single values only. The tests' stand-in checks whole messages.
disableValidators();

/** One message. It pings only the users it lists. */
export interface Screen {
  container: APIContainerComponent;
  pings: string[];
  /** Those whom a board has no room to ping. In own time, further messages call them. */
  morePings?: string[];
  files: Upload[];
  /** The pictures that it shows, and whose files must be added before it is sent. */
  undrawn: Illustration[];
  /** It holds text that is nowhere else, so it must never be removed. */
  holdsTypedText: boolean;
}

/** Text that is shown to be copied. With an `id`, a press on the message can read it back. */
export interface TypedText {
  caption: string;
  typed: string;
  id?: number;
}

/** A file to download or, with `alt`, a picture. */
export interface Upload {
  name: string;
  data: Buffer;
  alt?: string;
}

/** Discord allows this many characters over all the text of a message. */
export const TEXT_LIMIT = 4000;
const BUTTONS_PER_ROW = 5;

const ACCENTS = { neutral: 0x3b82f6, go: 0x22c55e, urgent: 0xef4444, judge: 0xa855f7, score: 0xf59e0b };
export type Tone = keyof typeof ACCENTS;

export const DIVIDER = Symbol('divider');

type Nothing = false | null | undefined;
/** Text, a divider, a row of buttons, a menu, a file, a picture or typed text. Empty parts are left out. */
export type Part =
  | string
  | typeof DIVIDER
  | (ButtonBuilder | Nothing)[]
  | StringSelectMenuBuilder
  | Upload
  | Illustration
  | TypedText
  | Nothing;

export function screen(tone: Tone, parts: readonly Part[], pings: string[] = []): Screen {
  // The colour is not set by `setAccentColor`, which is slow: it builds an error for each other format that it
  // accepts.
  const container = new ContainerBuilder({ accent_color: ACCENTS[tone] });
  for (const part of parts) {
    if (!part) continue;
    if (typeof part === 'string')
      container.addTextDisplayComponents(new TextDisplayBuilder().setContent(part));
    else if (part === DIVIDER) container.addSeparatorComponents(new SeparatorBuilder());
    else if (isUpload(part) || isIllustration(part)) attach(container, part);
    else if (isTypedText(part))
      container.addTextDisplayComponents(
        new TextDisplayBuilder({ content: part.caption }),
        new TextDisplayBuilder({ content: codeBlock(part.typed), id: part.id }),
      );
    else container.addActionRowComponents(rowsOf(Array.isArray(part) ? part : [part]));
  }
  return {
    container: container.toJSON(),
    pings,
    files: parts.filter(isUpload),
    undrawn: parts.filter(isIllustration),
    holdsTypedText: parts.some(isTypedText),
  };
}

function isTypedText(part: Part): part is TypedText {
  return typeof part === 'object' && part !== null && 'typed' in part;
}

function isUpload(part: Part): part is Upload {
  return typeof part === 'object' && part !== null && 'name' in part && 'data' in part;
}

function isIllustration(part: Part): part is Illustration {
  return typeof part === 'object' && part !== null && 'picture' in part;
}

function attach(container: ContainerBuilder, { name, alt }: Omit<Upload, 'data'>): void {
  const url = `attachment://${name}`;
  if (alt === undefined) container.addFileComponents((file) => file.setURL(url));
  else
    container.addMediaGalleryComponents((gallery) => gallery.addItems({ media: { url }, description: alt }));
}

function rowsOf(
  items: (MessageActionRowComponentBuilder | Nothing)[],
): ActionRowBuilder<MessageActionRowComponentBuilder>[] {
  const present = items.flatMap((item) => item || []);
  return Array.from({ length: Math.ceil(present.length / BUTTONS_PER_ROW) }, (_, row) =>
    new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(
      present.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
    ),
  );
}

export interface Frame {
  head?: Part[];
  foot?: Part[];
  pings?: string[];
}

/** A screen with more at its head and its foot. */
export function framed(
  { container, pings, ...rest }: Screen,
  { head = [], foot = [], pings: first = [] }: Frame,
): Screen {
  const [above = [], below = []] = [head, foot].map((parts) => screen('neutral', parts).container.components);
  return {
    container: { ...container, components: [...above, ...container.components, ...below] },
    pings: [...new Set([...first, ...pings])],
    ...rest,
  };
}

/** A screen with a picture above its last buttons. */
export function illustrated(
  { container, files, ...rest }: Screen,
  { name, alt }: { name: string; alt: string },
  data: Buffer,
): Screen {
  const gallery = new ContainerBuilder();
  attach(gallery, { name, alt });
  const at = container.components.findLastIndex(({ type }) => type === ComponentType.ActionRow);
  const { components } = container;
  return {
    container: {
      ...container,
      components: components.toSpliced(at === -1 ? components.length : at, 0, ...gallery.toJSON().components),
    },
    ...rest,
    files: [...files, { name, alt, data }],
  };
}
