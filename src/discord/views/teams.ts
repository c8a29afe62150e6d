import { LIMITS } from '../../game/limits.ts';
import { playing } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import { keyOf } from '../../game/text/key.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { textButton } from './buttons.ts';
import { type Form, form } from './form.ts';
import { menu } from './menu.ts';
import { COMPUTER_SIGN, rawNameOf } from './naming.ts';
import type { Part } from './screen.ts';

/** The lobby's rows for teams. A game without teams has none. */
export function teamControls(game: GameView): Part[] {
  if (!may(game, 'switchTeam')) return [];
  const { seats, teams } = wordsIn(game.settings.language);
  const options = playing(game, 'team').map(({ seat }) => ({ value: seat, label: rawNameOf(game, seat) }));
  return [
    menu({ do: 'switchTeam', game: game.id }, seats.switchMenu, options),
    [
      textButton(teams.name, { do: 'nameTeam', game: game.id }),
      textButton(teams.shuffle, { do: 'shuffle', game: game.id }),
    ],
  ];
}

export function teamNameForm(game: GameView, team: SideId, opening: string): Form {
  const { teams } = wordsIn(game.settings.language);
  return form({ do: 'typedTeamName', game: game.id, team, opening }, teams.name, [
    {
      id: 'name',
      label: teams.field,
      hint: teams.hint,
      value: game.addedSides.find(({ seat }) => seat === team)?.given?.name,
      maxLength: LIMITS.nameLength,
    },
  ]);
}

/** Whether a name reads like one that the bot gives out, such as "Team 2", or has a computer's sign. */
export function isReservedName({ settings }: GameView, name: string): boolean {
  const { common, seats } = wordsIn(settings.language);
  const key = keyOf(name);
  const number = /\d+$/.exec(key)?.[0] ?? '0';
  const reserved = [seats.team(number), seats.computer(number), common.player(Number(number))];
  return name.includes(COMPUTER_SIGN) || reserved.some((each) => keyOf(each) === key);
}
