import { isAutoplay, isOwnTime } from '../../../game/pace.ts';
import { initiatorOf } from '../../../game/roster.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { lateNote } from '../late.ts';
import { countdown, nameOf, namesOf, pingsFor } from '../naming.ts';
import { seatRequestsButton } from '../phones.ts';
import { holdUpButtons } from '../round-buttons.ts';
import { type Frame, lines, small } from '../screen.ts';
import type { BoardFacts } from './facts.ts';
import { callsInitiator } from './key.ts';

/** The notes above and below a live board that say what holds the game up, with their buttons. Usually it is empty. */
export interface HoldUps extends Frame {
  /** How many characters of the message's limit it uses. */
  length: number;
}

/** Where only guests play, the round waits for its host to close it. */
export function isOnPaper(game: GameView): boolean {
  return game.members.some(({ seat, hosts }) => hosts && game.waitingFor.includes(seat));
}

export function holdUpsOf(game: GameView, { byTokens }: BoardFacts): HoldUps {
  const { language } = game.settings;
  const { holdUp: words, phones, ownTime } = wordsIn(language);
  const { stage, hurry, takeover, id } = game;
  const round = game.round;
  const hurried = pingsFor(game, hurry ? game.waitingFor : []);
  const challenged = pingsFor(game, takeover || game.tookOver || game.inherited ? [initiatorOf(game)] : []);
  const called = pingsFor(game, game.isCalledForSeat ? [initiatorOf(game)] : []);
  const askedFor = [...new Set(game.seatRequests.map(({ seat }) => seat))];
  const declined = (round ?? game.lastScored)?.declined ?? [];
  const text = lines(
    declined.length > 0 && small(words.declined(namesOf(game, declined))),
    game.inherited && !takeover && words.inherited(challenged.text),
    askedFor.length > 0 && lines(phones.asked(namesOf(game, askedFor)), called.text),
    game.reopened && words.reopened,
    stage.phase === 'rating' &&
      stage.round.admitted.length > 0 &&
      words.admitted(namesOf(game, stage.round.admitted)),
    hurry && lines(words.hurry(nameOf(game, hurry.by), countdown(hurry.deadline)), hurried.text),
    game.tookOver && !takeover && words.tookOver(challenged.text),
    game.isStalled && (isOwnTime(game) ? ownTime : words).stalled(nameOf(game, initiatorOf(game))),
    takeover && words.takeover(nameOf(game, takeover.by), challenged.text, countdown(takeover.deadline)),
  );
  const [hurryButton, ...roleButtons] = holdUpButtons(game, language, 'main');
  const buttons = [
    hurryButton,
    // The writing board has no button that ends the round for those who are gone.
    stage.phase === 'writing' &&
      (game.tookOver || game.inherited) &&
      !isOnPaper(game) &&
      may(game, 'close') &&
      button(language, 'close', { do: 'askClose', game: id, round: stage.round.number }),
    ...roleButtons,
    seatRequestsButton(game),
    // Where the bot is installed for one user, the others have no commands and need More instead. The board between
    // rounds has that button already, but a game in own time never shows that board.
    (byTokens || (isOwnTime(game) && round !== undefined)) &&
      stage.phase !== 'scored' &&
      !(isAutoplay(game) && stage.phase === 'writing') &&
      button(language, 'more', { do: 'more', game: id }),
  ];
  // A record is long, and a phone shows its end, so there the text goes at the foot.
  const isLong = game.lastScored !== undefined && !round && !callsInitiator(game);
  const head = [!isLong && text];
  const patience = game.waitsUntil !== undefined && small(ownTime.until(countdown(game.waitsUntil)));
  const foot = [isLong && text, buttons, patience, ...(round ? lateNote(game, round) : [])];
  return {
    head,
    foot,
    // The initiator comes first, since a board may have no room to ping everybody.
    pings: [...challenged.userIds, ...called.userIds, ...hurried.userIds],
    length: [...head, ...foot].filter((part) => typeof part === 'string').join('').length,
  };
}
