import type { App } from '../app/app.ts';
import type { Arrival } from '../app/browser/arrive.ts';
import { joinLinkOn } from '../app/browser/links.ts';
import type { BrowserSeat } from '../app/browser/seat.ts';
import type { Snapshot } from '../app/snapshot.ts';
import { refuse } from '../game/refusal.ts';
import type { Place, View } from './page/protocol.ts';
import { type Closed, closedView, doorView, removedView, screenView, seatView } from './views/index.ts';

/** Only a browser that holds a seat is shown more than a board may show. */
export async function viewOf(app: App, snapshot: Snapshot, arrival: Arrival, place?: Place): Promise<View> {
  switch (arrival.kind) {
    case 'seat': {
      const game = snapshot.gameForSeat(arrival.seat) ?? refuse({ code: 'seatGone' });
      return game.viewer?.status === 'kicked' ? removedView(app, game) : seatView(app, game, place);
    }
    case 'screen':
      return screenView(app, snapshot.game, joinLinkOn(app, snapshot));
    case 'own':
      return doorView(app, snapshot.game, { kind: 'claim', name: arrival.name });
    case 'join': {
      const { request, refusal, language } = arrival;
      if (request) return doorView(app, snapshot.game, { ...request, kind: request.state });
      if (refusal?.code === 'gameOver') return closedView(language, 'over');
      return doorView(app, snapshot.game, { kind: 'join', refusal });
    }
  }
}

/** What to tell a browser whose seat is no longer its own. */
export function whyLost({ game }: Snapshot, { userId, hasAccount }: BrowserSeat): Closed {
  const member = game.members.find((each) => each.userId === userId);
  if (!member) return 'forgotten';
  return hasAccount ? 'disconnected' : 'replaced';
}
