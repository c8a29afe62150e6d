import { channelMention } from '@discordjs/builders';
import { isInitiator } from '../../game/guards.ts';
import type { RoundRecord } from '../../game/record.ts';
import { lastResult, lastShownRound, liveRound, playerOf, writers } from '../../game/roster.ts';
import type { Actor, Game } from '../../game/state.ts';
import { canBeTakenOver, waitingFor } from '../../game/waiting.ts';
import { wordsIn } from '../../locales/index.ts';

import { button } from './buttons.ts';
import { nameOf, namesOf, privateIdLine, publicIdLine, roundLine } from './naming.ts';
import { nextStep } from './next-step.ts';
import { DIVIDER, lines, type Part, type Screen, screen, small } from './screen.ts';
import { standingsText } from './standings.ts';

/** What was just done, and what comes next. */
export function noticeScreen(game: Game, actor: Actor, notice?: string): Screen {
  if (game.stage.phase !== 'finished') return screen('neutral', [notice, ...nextStep(game, actor)]);
  const { language } = game.settings;
  // The board shows them too, unless it cannot be posted.
  const standings = game.scoredRounds > 0 && button(language, 'standings', { do: 'status', game: game.id });
  return screen('neutral', [notice ?? wordsIn(language).notice.over, ...nextStep(game, actor), [standings]]);
}

export interface StatusFacts {
  record: RoundRecord | undefined;
  warning: string | undefined;
  /** Asked for in a channel other than the game's. */
  elsewhere: boolean;
}

export function statusScreen(game: Game, actor: Actor, { record, warning, elsewhere }: StatusFacts): Screen {
  const { language } = game.settings;
  const [words, board] = [wordsIn(language).notice, wordsIn(language).board];
  const round = liveRound(game);
  const seats = writers(game).map(({ seat }) => seat);
  return screen('neutral', [
    lines(
      `### ${words.phase[game.stage.phase]}`,
      round && roundLine(game, round),
      round && board.waitingFor(namesOf(game, waitingFor(game))),
      small(
        `${playerOf(game, actor.userId)?.status === 'playing' ? privateIdLine(game) : publicIdLine(game)} · ${channelMention(game.channelId)}`,
      ),
      small(words.initiator(nameOf(game, game.initiator))),
    ),
    record ? standingsText(game, record) : lines(board.players(seats.length), namesOf(game, seats)),
    warning,
    DIVIDER,
    ...nextStep(game, actor),
    powers(game, actor, elsewhere),
  ]);
}

/** What only an initiator or a moderator can do, and seldom needs to. */
function powers(game: Game, actor: Actor, elsewhere: boolean): Part {
  const { language } = game.settings;
  const leads = isInitiator(game, actor);
  const isLive = game.stage.phase !== 'finished';
  // A player's next step has this button already once the game has stalled.
  const isOffered = canBeTakenOver(game) && playerOf(game, actor.userId)?.status === 'playing';
  return [
    isLive &&
      actor.moderator &&
      !leads &&
      !isOffered &&
      button(language, 'takeOver', { do: 'takeOver', game: game.id }),
    leads &&
      lastResult(game) &&
      button(language, 'correct', { do: 'rate', game: game.id, round: game.scoredRounds, fix: '1' }),
    isLive && leads && elsewhere && button(language, 'moveHere', { do: 'move', game: game.id }),
    (leads || actor.moderator) &&
      lastShownRound(game) > 0 &&
      button(language, 'hide', { do: 'hideMenu', game: game.id }),
  ];
}
