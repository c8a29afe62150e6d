import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { act, actionSchema, outcomeOf } from '../actions.ts';
import type { Outcome, RoomView, SeatUpdate } from '../page/protocol.ts';
import type { Room, Seat } from '../room.ts';
import { attachmentOf, peopleOf, updateOf } from '../view/seat.ts';
import { attachmentReply, type Reply } from './files.ts';
import { HttpRefusal, readJson } from './guard.ts';

export interface Site {
  room: Room;
  hint: string;
  page: ReadonlyMap<string, Reply>;
  now(): number;
}

const SEAT_PATH = /^\/seats\/(?<seat>\d+)(?:\/files\/(?<file>\d+))?$/;

export async function route({ room, hint, page, now }: Site, request: IncomingMessage): Promise<Reply> {
  const path = pathOf(request);
  const seat = seatOf(room, request);
  const file = SEAT_PATH.exec(path)?.groups?.file;
  if (request.method === 'GET') {
    if (path === '/seats') return json({ hint, words: room.languages[0].words, seats: peopleOf(room) });
    if (seat && !file) return json(updateOf(room, seat, now()));
    const attachment = seat && attachmentOf(room, seat, file);
    const found = attachment ? attachmentReply(attachment) : page.get(path);
    if (found) return found;
  }
  if (request.method === 'POST') {
    if (path === '/seats') return json(await outcomeOf(async () => void room.addSeat()));
    if (seat && !file) {
      const action = actionSchema.safeParse(await readJson(request));
      if (!action.success) throw new HttpRefusal(400, z.prettifyError(action.error));
      return json(await outcomeOf(() => act(room, seat, action.data)));
    }
  }
  throw new HttpRefusal(404, 'The playground has nothing at this address.');
}

export function seatOf(room: Room, request: IncomingMessage): Seat | undefined {
  return room.seat(SEAT_PATH.exec(pathOf(request))?.groups?.seat);
}

function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/s, '');
}

function json(value: RoomView | SeatUpdate | Outcome): Reply {
  return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}
