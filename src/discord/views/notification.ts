import { userMention } from '@discordjs/builders';
import { ComponentType } from 'discord.js';
import { fitting } from './paging.ts';
import { lines, type Screen } from './screen.ts';

const PLAIN_LIMIT = 2000;
const HEADING_OR_SUBTEXT = /^(#{1,3}|-#) /;

/** A screen's text for a push notification. A phone shows only its start, so what mentions someone comes first. */
export function notificationText({ container, pings }: Screen): string {
  const mentions = pings.map((userId) => userMention(userId));
  const calls = (text: string): boolean => mentions.some((mention) => text.includes(mention));
  const paragraphs = container.components.flatMap((part) =>
    part.type === ComponentType.TextDisplay ? part.content : [],
  );
  const all = [...paragraphs.filter(calls), ...paragraphs.filter((paragraph) => !calls(paragraph))]
    .flatMap((paragraph) => paragraph.split('\n'))
    .map((line) => line.replace(HEADING_OR_SUBTEXT, ''));
  const text = fitting(all, '\n', PLAIN_LIMIT - mentions.join(' ').length - 1).join('\n');
  // Discord notifies only those whom the text mentions.
  return lines(text, mentions.filter((mention) => !text.includes(mention)).join(' '));
}
