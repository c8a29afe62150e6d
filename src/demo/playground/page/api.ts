import type { Action, Outcome, RoomView, SeatUpdate } from './protocol.ts';

export async function loadRoom(): Promise<RoomView> {
  return (await fetch('/seats')).json();
}

export function addSeat(): Promise<Outcome> {
  return post('/seats', {});
}

export function moveClock(minutes: number): Promise<Outcome> {
  return post('/clock', { minutes });
}

export function send(seat: string, action: Action): Promise<Outcome> {
  return post(`/seats/${seat}`, action);
}

export function watch(seat: string, onUpdate: (update: SeatUpdate) => void, onLost: () => void): void {
  const socket = new WebSocket(`ws://${location.host}/seats/${seat}`);
  socket.addEventListener('message', ({ data }) => onUpdate(JSON.parse(data)));
  socket.addEventListener('close', onLost);
}

async function post(path: string, body: object): Promise<Outcome> {
  try {
    const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) });
    return response.ok ? await response.json() : { kind: 'refused', reason: await response.text() };
  } catch {
    return { kind: 'refused', reason: 'The playground cannot be reached.' };
  }
}
