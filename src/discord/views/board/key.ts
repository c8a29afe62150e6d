import type { GameView } from '../../../game/view/game-view.ts';

/**
 * A key names one public message of a game. While the key stays, the message is edited;
 * a new key is posted anew, because an edit notifies nobody and chat buries it.
 */
export function liveKey(game: GameView): string {
  const { stage } = game;
  switch (stage.phase) {
    case 'lobby':
      return `lobby:${game.pingCount}`;
    case 'scored':
      // Only a new message pings, so news for the initiator gets one of its own.
      return callsInitiator(game) ? `claim:${game.pingCount}` : recordKey(game.scoredRounds);
    case 'finished':
      return stage.cause === 'played' ? recordKey(game.scoredRounds) : 'finished';
    default:
      return `${stage.phase}:${stage.round.number}:${game.pingCount}`;
  }
}

export function callsInitiator({ takeover, inherited, isCalledForSeat }: GameView): boolean {
  return takeover !== null || inherited || isCalledForSeat;
}

/** No other board can be called off, so that the one before it is the live board again. */
export function isClaimKey(key: string): boolean {
  return key.startsWith('claim:');
}

export function recordKey(round: number): string {
  return `record:${round}`;
}

/** What the channel should hold, top to bottom: each round's record, then the live board. */
export function wantedKeys(game: GameView): string[] {
  const records = Array.from({ length: game.scoredRounds }, (_, index) => recordKey(index + 1));
  return [...new Set([...records, liveKey(game)])];
}

/** The round whose forms open from the message, if any do. */
export function formRoundOf(key: string): number | undefined {
  const [phase = '', round] = key.split(':');
  return ['writing', 'grace', 'typing'].includes(phase) ? Number(round) : undefined;
}

/** The scored round whose record the message shows, if any. */
export function roundShownBy(game: GameView, key: string): number | undefined {
  if (key === 'finished') return game.scoredRounds || undefined;
  return key.startsWith('record:') ? Number(key.slice('record:'.length)) : undefined;
}
