import { button, decoration, el } from '../../../../page-kit/dom.ts';
import { timeText } from '../markdown/time.ts';
import type { MessageView } from '../protocol.ts';
import { fill } from '../words.ts';
import { drawBlock } from './blocks.ts';
import type { SeatContext } from './context.ts';
import { drawMail } from './mail.ts';

export function drawMessage(message: MessageView, place: string, seat: SeatContext): HTMLElement {
  const { words, view } = seat;
  const { id, mail } = message;
  if (mail) return drawMail(id, mail, words);
  const use = (customId: string, values: string[]): void =>
    void seat.act({ do: 'use', place, message: id, customId, values });
  const dismiss = (): void => void seat.act({ do: 'dismiss', place, message: id });
  const asker = view.people.find((person) => person.id === message.answers);
  const details = [
    timeText(message.createdAt, 't', view.locale, seat.now()),
    asker && fill(words.answers, { name: asker.name }),
    message.edited && words.edited,
  ];
  return el(
    'article',
    {
      class: 'message',
      tabindex: -1,
      'data-key': id,
      'data-private': message.ephemeral,
      'data-mentioned': message.mentioned,
    },
    decoration('avatar'),
    el('header', {}, el('b', {}, view.bot.name), ' ', el('small', {}, details.filter(Boolean).join(' · '))),
    el(
      'div',
      { class: 'stack body' },
      message.loading && el('p', { class: 'thinking' }, words.thinking),
      ...message.blocks.map((block) => drawBlock(block, { seat, messageId: id, use })),
    ),
    message.ephemeral &&
      el('footer', {}, words.onlyYou, ' · ', button({ 'data-key': `${id}/dismiss` }, dismiss, words.dismiss)),
  );
}
