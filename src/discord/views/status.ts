import { channelMention } from '@discordjs/builders';
import type { RoundRecord } from '../../game/record.ts';
import { initiatorOf, playingSides } from '../../game/roster.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { nameOf, namesOf, ownTeamText, privateIdLine, roundLine } from './naming.ts';
import { nextStep } from './next-step.ts';
import { phonesButtons } from './phones.ts';
import { correctButton } from './rating/panel.ts';
import { DIVIDER, lines, type Part, type Screen, screen, small } from './screen.ts';
import { removeMenu } from './settings/players.ts';
import { standingsText } from './standings.ts';

/** What was just done, and what comes next. */
export function noticeScreen(game: GameView, notice?: string): Screen {
  const { language } = game.settings;
  // Somebody who was removed has no next step, and Discord refuses an empty message.
  const removed = game.viewer?.status === 'kicked' && wordsIn(language).refusal.kicked;
  if (game.stage.phase !== 'finished' || game.daily)
    return screen('neutral', [notice ?? removed, ...nextStep(game)]);
  // The board shows the standings too, but it may have been impossible to post.
  const standings = game.scoredRounds > 0 && button(language, 'standings', { do: 'status', game: game.id });
  return screen('neutral', [notice ?? wordsIn(language).notice.over, ...nextStep(game), [standings]]);
}

export interface StatusFacts {
  record: RoundRecord | undefined;
  warning: string | undefined;
  /** Asked for in a channel other than the game's. */
  elsewhere: boolean;
  /** The host has turned browser seats on. */
  hasPhones?: boolean;
}

export function statusScreen(game: GameView, { record, warning, elsewhere, hasPhones }: StatusFacts): Screen {
  if (game.daily) return noticeScreen(game);
  const { language } = game.settings;
  const [words, board] = [wordsIn(language).notice, wordsIn(language).board];
  const round = game.round;
  const seats = playingSides(game);
  return screen('neutral', [
    lines(
      `### ${words.phase[game.stage.phase]}`,
      round && roundLine(game, round),
      round && game.waitingFor.length > 0 && board.waitingFor(namesOf(game, game.waitingFor)),
      small(`${privateIdLine(game)} · ${channelMention(game.venueId)}`),
      small(words.initiator(nameOf(game, initiatorOf(game)))),
    ),
    record ? standingsText(game, record) : lines(board.players(seats.length), namesOf(game, seats)),
    lines(ownTeamText(game), warning),
    DIVIDER,
    ...nextStep(game),
    hasPhones && phonesButtons(game),
    initiatorButtons(game, elsewhere),
    removeMenu(game),
  ]);
}

/** What only an initiator or a moderator can do, and seldom needs to. */
function initiatorButtons(game: GameView, elsewhere: boolean): Part {
  const { language } = game.settings;
  // A player's next step has this button already once the game has stalled.
  const isOffered = game.isStalled && game.viewer?.status === 'playing';
  const leads = game.viewer?.seat === game.initiator;
  return [
    may(game, 'takeOver') && !isOffered && button(language, 'takeOver', { do: 'takeOver', game: game.id }),
    may(game, 'correct') && correctButton(game),
    may(game, 'move') && leads && elsewhere && button(language, 'moveHere', { do: 'move', game: game.id }),
    may(game, 'hide') && button(language, 'hide', { do: 'hideMenu', game: game.id }),
  ];
}
