import { needsTimeLimit, timeLimitOf } from '../../../game/pace.ts';
import { builtInPacks, choiceOf, type OwnPack, SURPRISE } from '../../../game/packs.ts';
import { initiatorOf, memberAt } from '../../../game/roster.ts';
import { chosenGrace, FORMS, SCORINGS } from '../../../game/settings.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { LANGUAGES, localeOf, rulesOf, wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { addGuestButton } from '../guests.ts';
import { menu, numbersNear } from '../menu.ts';
import { clockTime, privateIdLine } from '../naming.ts';
import { lines, type Part, type Screen, screen, small } from '../screen.ts';
import { choice, including } from './choice.ts';
import { freshMenu, houseRuleMenus } from './house-rules.ts';
import { playerMenus } from './players.ts';
import { settingsText } from './summary.ts';
import { wayQuestion } from './ways.ts';

const TIMEOUTS = [30, 45, 60, 90, 120, 180, 300, 600];
const GRACES = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const HOUSE_RULES_PAGE = 2;
const PLAYERS_PAGE = 3;

export interface SettingsFacts {
  ownPacks: OwnPack[];
  page?: number;
  notice?: string;
}

/** What most games change comes first; the players, the house rules and the rest have a page each. */
export function settingsScreen(game: GameView, { ownPacks, page = 0, notice }: SettingsFacts): Screen {
  const { language, inviteOnly } = game.settings;
  const words = wordsIn(language).settings;
  const inLobby = game.stage.phase === 'lobby';
  const heading = lines(
    `### ${words.title}`,
    notice ?? small(words.hint),
    startLine(game),
    inviteOnly && privateIdLine(game),
  );
  const back = button(language, 'back', { do: 'settings', game: game.id }, 'main');
  if (inLobby && page === PLAYERS_PAGE)
    return screen('neutral', [heading, ...playerMenus(game, page), [back, addGuestButton(game)]]);
  if (inLobby && page === HOUSE_RULES_PAGE) {
    return screen('neutral', [heading, ...houseRuleMenus(game, page), [back]]);
  }
  if (inLobby && page > 0) return screen('neutral', [heading, ...morePage(game)]);
  const start = { do: 'start', game: game.id, round: game.scoredRounds + 1 } as const;
  return screen('neutral', [
    heading,
    ...(inLobby ? wayQuestion(game) : []),
    settingsText(game.settings),
    ...packMenus(game, ownPacks),
    !inLobby && freshMenu(game, 0),
    ...paceMenus(game),
    [
      button(language, 'typeSettings', { do: 'typeSettings', game: game.id }),
      inLobby && button(language, 'moreSettings', { do: 'settings', game: game.id, page: 1 }),
    ],
    [
      inLobby && button(language, 'houseRules', { do: 'settings', game: game.id, page: HOUSE_RULES_PAGE }),
      inLobby && button(language, 'players', { do: 'settings', game: game.id, page: PLAYERS_PAGE }),
      addGuestButton(game),
    ],
    [button(language, inLobby ? 'start' : 'nextRound', start, 'yes')],
  ]);
}

function startLine({ movesOnAt, settings }: GameView): string | false {
  return movesOnAt !== undefined && small(wordsIn(settings.language).autoplay.startsAt(clockTime(movesOnAt)));
}

function packMenus({ id, settings }: GameView, ownPacks: readonly OwnPack[]): Part[] {
  const { language } = settings;
  const words = wordsIn(language).settings;
  const optionOf = (value: string, label: string, categories: readonly string[]) => ({
    value,
    label,
    description: categories.join(', '),
    selected: categories.join('\n') === settings.categories.join('\n'),
  });
  const builtIn = builtInPacks(rulesOf(language)).map((pack) =>
    optionOf(pack.id, pack.name, pack.categories),
  );
  const own = ownPacks.map((pack) => optionOf(choiceOf(pack), pack.name, pack.categories));
  const firstSelected = own.findIndex(({ selected }) => selected);
  return [
    menu({ do: 'set', game: id, option: 'pack' }, words.packMenu, [
      { value: SURPRISE, label: words.surprise, description: words.surpriseHint },
      ...builtIn,
    ]),
    own.length > 0 &&
      menu(
        { do: 'set', game: id, option: 'ownPack' },
        words.ownPackMenu,
        own.map((option, index) => ({ ...option, selected: index === firstSelected })),
      ),
  ];
}

function paceMenus(game: GameView): Part[] {
  const { language, rounds } = game.settings;
  const words = wordsIn(language).settings;
  const { min, max } = game.roundsRange;
  const timeout = timeLimitOf(game.settings) ?? 0;
  const offered = needsTimeLimit(game.settings) ? TIMEOUTS : [0, ...TIMEOUTS];
  return [
    choice(game, 0, 'rounds', rounds, numbersNear(rounds, min, max), wordsIn(language).board.rounds),
    choice(game, 0, 'timeout', timeout, including(timeout, offered), (seconds) =>
      seconds === 0 ? words.noTimeout : words.timeout(seconds),
    ),
  ];
}

function morePage(game: GameView): Part[] {
  const { language, scoring, form, graceSeconds, inviteOnly } = game.settings;
  const words = wordsIn(language).settings;
  const yesOrNo = ['false', 'true'] as const;
  return [
    choice(game, 1, 'scoring', scoring, SCORINGS, (value) => words.scoring[value], words.scoringHint),
    choice(game, 1, 'language', language, LANGUAGES, (value) => localeOf(value).name),
    choice(game, 1, 'form', form, FORMS, (value) => words.form[value], words.formHint),
    choice(
      game,
      1,
      'grace',
      chosenGrace(game.settings) ?? 'unset',
      ['unset' as const, ...including(graceSeconds, GRACES)],
      (value) => (value === 'unset' ? words.graceUnset : words.grace(value)),
    ),
    choice(
      game,
      1,
      'host',
      `${memberAt(game, initiatorOf(game)).hosts}`,
      yesOrNo,
      (value) => words.host[value],
    ),
    choice(game, 1, 'private', `${inviteOnly}`, yesOrNo, (value) => words.private[value]),
    [
      button(language, 'back', { do: 'settings', game: game.id }, 'main'),
      may(game, 'saveDefaults') && button(language, 'saveDefaults', { do: 'saveDefaults', game: game.id }),
    ],
  ];
}
