import { createHash } from 'node:crypto';
import type { Attachment, MessageSnapshot } from '../../stand-in/index.ts';
import type { MessageView, Named, Place, SeatUpdate, SeatView } from '../page/protocol.ts';
import type { Room, Seat } from '../room.ts';
import type { MovableTime } from '../time.ts';
import { type BlockContext, blocksOf, formOf } from './blocks.ts';
import { commandsIn } from './commands.ts';

export const DMS = 'dms';
const MESSAGES_SHOWN = 100;

type PlaceSnapshot = Omit<Place, 'messages'> & { messages: MessageSnapshot[] };

/** Every tab of a seat. Messages come from the person, so the stand-in decides what they may see. */
function placesOf(room: Room, { person, language }: Seat): PlaceSnapshot[] {
  const { tabs } = language.words;
  return [
    ...room.channels.map(
      ({ id, name }): PlaceSnapshot => ({ id, name, kind: 'channel', messages: person.messagesIn({ id }) }),
    ),
    { id: room.group.id, name: tabs.group, kind: 'group', messages: person.messagesIn(room.group) },
    { id: DMS, name: tabs.dms, kind: 'dms', messages: person.dms },
  ];
}

export function peopleOf(room: Room): Named[] {
  return room.seats.map(({ person: { id, name } }) => ({ id, name }));
}

export function updateOf(room: Room, seat: Seat, { clock, ahead }: MovableTime): SeatUpdate {
  const view = viewOf(room, seat);
  const version = createHash('sha256')
    .update(JSON.stringify([view, ahead]))
    .digest('base64url');
  return { view, version, now: clock.now() };
}

export function attachmentOf(room: Room, seat: Seat, id: string | undefined): Attachment | undefined {
  return placesOf(room, seat)
    .flatMap(({ messages }) => messages.flatMap(({ attachments }) => attachments))
    .find((attachment) => attachment.id === id);
}

function viewOf(room: Room, seat: Seat): SeatView {
  const { person, moderator } = seat;
  const { locale, words } = seat.language;
  const people = [...peopleOf(room), ...room.guests.map(({ id, name }) => ({ id, name }))];
  const roles = room.roles.map(({ id, name }) => ({ id, name }));
  const context: BlockContext = { people, urlOf: ({ id }) => `/seats/${person.id}/files/${id}` };
  return {
    me: { id: person.id, name: person.name },
    locale,
    words,
    languages: room.languages.map((each) => ({ locale: each.locale, name: each.name })),
    moderator,
    serverId: room.server.id,
    bot: { id: room.discord.applicationId, name: 'Bot' },
    people,
    roles,
    places: [
      ...placesOf(room, seat).map((place) => ({
        ...place,
        messages: place.messages.slice(-MESSAGES_SHOWN).map((each) => messageOf(each, person.id, context)),
      })),
      ...mailPlaces(room, words.tabs.mail),
    ],
    commands: commandsIn(locale, room.discord.commands, seat.hasApp, roles),
    form: person.form && formOf(person.form),
  };
}

/** All seats share one mailbox, since a seat has no address of its own. */
function mailPlaces({ mailbox }: Room, name: string): Place[] {
  if (!mailbox) return [];
  const unmarked = { edited: false, ephemeral: false, loading: false, pinged: false, mentioned: false };
  const messages = mailbox.mails.map(({ id, receivedAt, ...mail }) => ({
    ...unmarked,
    id,
    createdAt: receivedAt,
    answers: undefined,
    blocks: [],
    mail,
  }));
  return [{ id: 'mail', name, kind: 'mail', messages }];
}

function messageOf(message: MessageSnapshot, viewer: string, context: BlockContext): MessageView {
  const { id, createdAt, editedAt, answers, ephemeral, loading } = message;
  return {
    id,
    createdAt,
    edited: editedAt !== undefined,
    answers,
    ephemeral,
    loading,
    pinged: message.pinged.includes(viewer),
    mentioned: message.mentioned.includes(viewer),
    blocks: blocksOf(message, context),
  };
}
