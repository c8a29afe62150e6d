import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { HttpRefusal, pathOf, readJson } from '../../../http/guard.ts';
import { jsonReply, type Reply } from '../../../http/server.ts';
import { act, actionSchema, outcomeOf } from '../actions.ts';
import type { Outcome, RoomView, SeatUpdate } from '../page/protocol.ts';
import type { Room, Seat } from '../room.ts';
import type { MovableTime } from '../time.ts';
import { attachmentOf, peopleOf, updateOf } from '../view/seat.ts';
import { attachmentReply } from './files.ts';
import { BODY_LIMIT } from './guard.ts';

export interface Site {
  room: Room;
  hint: string;
  page: ReadonlyMap<string, Reply>;
  time: MovableTime;
}

const MINUTES_OF_A_DAY = 24 * 60;
const moveSchema = z.object({ minutes: z.int().min(1).max(MINUTES_OF_A_DAY) });

const SEAT_PATH = /^\/seats\/(?<seat>\d+)(?:\/files\/(?<file>\d+))?$/;

export async function route({ room, hint, page, time }: Site, request: IncomingMessage): Promise<Reply> {
  const path = pathOf(request);
  const seat = seatOf(room, request);
  const file = SEAT_PATH.exec(path)?.groups?.file;
  if (request.method === 'GET') {
    if (path === '/seats') return json({ hint, words: room.languages[0].words, seats: peopleOf(room) });
    if (seat && !file) return json(updateOf(room, seat, time));
    const attachment = seat && attachmentOf(room, seat, file);
    const found = attachment ? attachmentReply(attachment) : page.get(path);
    if (found) return found;
  }
  if (request.method === 'POST') {
    if (path === '/seats') return json(await outcomeOf(async () => void room.addSeat()));
    if (path === '/clock') {
      const { minutes } = await bodyOf(request, moveSchema);
      return json(await outcomeOf(async () => void (await time.forward(minutes * 60_000))));
    }
    if (seat && !file) {
      const action = await bodyOf(request, actionSchema);
      return json(await outcomeOf(() => time.whileStill(() => act(room, seat, action))));
    }
  }
  throw new HttpRefusal(404, 'The playground has nothing at this address.');
}

async function bodyOf<Body>(request: IncomingMessage, schema: z.ZodType<Body>): Promise<Body> {
  const body = schema.safeParse(await readJson(request, BODY_LIMIT));
  if (!body.success) throw new HttpRefusal(400, z.prettifyError(body.error));
  return body.data;
}

export function seatOf(room: Room, request: IncomingMessage): Seat | undefined {
  return room.seat(SEAT_PATH.exec(pathOf(request))?.groups?.seat);
}

function json(value: RoomView | SeatUpdate | Outcome): Reply {
  return jsonReply(value);
}
