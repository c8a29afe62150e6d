import { type GameView, may } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { privateIdLine } from './naming.ts';
import { nextStep } from './next-step.ts';
import { phonesButtons } from './phones.ts';
import { endIntent } from './questions.ts';
import { correctButton } from './rating/panel.ts';
import { lines, type Part, type Screen, screen, small } from './screen.ts';
import { playerMenu, removeMenu } from './settings/players.ts';

/**
 * The seldom needed buttons that the viewer may press. In a game shown by tokens, players may have no slash
 * commands, so it offers those too.
 */
export function moreScreen(game: GameView, byTokens: boolean, hasPhones = false): Screen {
  const {
    id,
    stage,
    settings: { language },
  } = game;
  const at = { game: id, round: game.scoredRounds };
  const isBetweenRounds = stage.phase === 'scored';
  const step: Part[] = isBetweenRounds ? [] : nextStep(game);
  const rest: Part[] = byTokens ? commandsAsButtons(game) : [removeMenu(game)];
  return screen('neutral', [
    lines(`### ${wordsIn(language).labels.more}`, small(privateIdLine(game))),
    ...step,
    [
      may(game, 'configure') && button(language, 'settings', { do: 'settings', game: id }),
      may(game, 'correct') && correctButton(game),
      isBetweenRounds && button(language, 'allSheets', { do: 'sheets', ...at }),
    ],
    hasPhones && phonesButtons(game),
    [
      may(game, 'leave') && button(language, 'leave', { do: 'leave', game: id }),
      may(game, 'end') && button(language, 'endGame', endIntent(game)),
    ],
    ...rest,
  ]);
}

function commandsAsButtons(game: GameView): Part[] {
  const { language } = game.settings;
  return [
    may(game, 'kick') && playerMenu(game, 'askRemove'),
    may(game, 'handover') && playerMenu(game, 'handover'),
    [
      button(language, 'stats', { do: 'stats' }),
      button(language, 'leaderboard', { do: 'leaderboard', period: 'month' }),
      button(language, 'history', { do: 'history' }),
    ],
    [
      may(game, 'hide') && button(language, 'hide', { do: 'hideMenu', game: game.id }),
      button(language, 'help', { do: 'help' }),
      button(language, 'privacy', { do: 'privacy' }),
    ],
  ];
}
