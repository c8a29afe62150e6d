import { channelMention } from '@discordjs/builders';
import type { Language } from '../game/language.ts';
import type { RoundRecord } from '../game/record.ts';
import { activePlayers, liveRound } from '../game/roster.ts';
import type { Actor, Game } from '../game/state.ts';
import { waitingFor } from '../game/waiting.ts';
import { boardWords } from '../i18n/board.ts';
import { commonWords } from '../i18n/common.ts';
import { helpWords } from '../i18n/help.ts';
import { noticeWords } from '../i18n/steps.ts';
import { nameOf, namesOf, roundLine } from './naming.ts';
import { nextStep } from './next-step.ts';
import { DIVIDER, lines, type Screen, screen, small } from './screen.ts';
import { standingsText } from './standings.ts';

/** What was just done, and what comes next. */
export function noticeScreen(game: Game, actor: Actor, notice?: string): Screen {
  return screen('calm', [notice, ...nextStep(game, actor)]);
}

export function statusScreen(game: Game, actor: Actor, record?: RoundRecord, warning?: string): Screen {
  const { language } = game.settings;
  const [words, board] = [noticeWords[language], boardWords[language]];
  const round = liveRound(game);
  const seats = activePlayers(game).map(({ seat }) => seat);
  return screen('calm', [
    lines(
      `### ${words.phase[game.stage.phase]}`,
      round && roundLine(game, round),
      round && board.waitingFor(namesOf(game, waitingFor(game))),
      small(`${commonWords[language].gameId(game.id)} · ${channelMention(game.channelId)}`),
      small(words.initiator(nameOf(game, game.initiator))),
    ),
    record ? standingsText(game, record) : lines(board.players(seats.length), namesOf(game, seats)),
    warning,
    DIVIDER,
    ...nextStep(game, actor),
  ]);
}

export function helpScreen(language: Language): Screen {
  const { rules, points, commands } = helpWords[language];
  return screen('calm', [lines(...rules), lines(...points), DIVIDER, lines(...commands)]);
}
