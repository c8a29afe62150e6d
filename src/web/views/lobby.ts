import { ROOM } from '../../game/limits.ts';
import { isAutoplay, isOwnTime, secondsToWrite, timeLimitOf } from '../../game/pace.ts';
import { membersOf, occupantAt, playing, playingMembers, playingSides } from '../../game/roster.ts';
import type { Seat } from '../../game/state.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import { houseRulesText } from '../../wording/house-rules.ts';
import { nameOf, ownTeamText, rawNameOf } from '../../wording/names.ts';
import { tallyLine } from '../../wording/tally.ts';
import type { Block, NamesBlock } from '../page/protocol.ts';
import { act, buttons, categoryNames, type Leaf, plain, present, text, wordsOf } from './blocks.ts';

export function lobbyLeaf(game: GameView): Leaf {
  return {
    blocks: [
      text('title', startText(game)),
      ...settingsBlocks(game),
      ...teamBlocks(game),
      ...rosterBlocks(game),
      text('note', tallyLine(game)),
    ],
  };
}

export function startText(game: GameView): string {
  const { board, page } = wordsOf(game);
  return isAutoplay(game) ? page.startsByItself : board.lobbyNext(leaderName(game));
}

export function leaderName(game: GameView): string {
  return game.initiator === null ? '' : nameOf(game, game.initiator);
}

export function settingsBlocks(game: GameView): Leaf['blocks'] {
  const { settings } = game;
  const { board, ownTime } = wordsOf(game);
  const limit = timeLimitOf(settings);
  const time = limit === null ? board.noTimeout : board.timeout(limit);
  const pace = isOwnTime(game) ? ownTime.summary(secondsToWrite(settings)) : time;
  return [
    categoryNames(settings.categories),
    text('note', [board.rounds(settings.rounds), pace, board.scoring[settings.scoring]].join(' · ')),
    text('note', houseRulesText(settings, settings.language)),
  ];
}

function teamBlocks(game: GameView): Leaf['blocks'] {
  const { viewer } = game;
  if (!viewer || !may(game, 'switchTeam')) return [];
  const { teams: words } = wordsOf(game);
  const teams = playing(game, 'team');
  const choices = teams.map(({ seat }) => ({
    label: rawNameOf(game, seat),
    request: act({ type: 'switchTeam', team: seat }),
    isChosen: seat === viewer.side,
  }));
  const naming: Block = {
    kind: 'form',
    label: words.field,
    value: teams.find(({ seat }) => seat === viewer.side)?.given?.name ?? '',
    isRequired: false,
    buttons: [{ label: words.name, request: act({ type: 'nameTeam', team: viewer.side, name: '' }) }],
  };
  return [
    text('heading', ownTeamText(game)?.split('\n')[0]),
    buttons(...choices),
    may(game, 'nameTeam') && { kind: 'details', title: words.name, blocks: [naming] },
  ];
}

/** Each team with its members, and then everybody else. A room shows those who came last. */
export function rosterBlocks(game: GameView): Block[] {
  const { board } = wordsOf(game);
  const teams = playing(game, 'team');
  const single: Seat[] = playingSides(game).filter((seat) => occupantAt(game, seat).kind !== 'team');
  const hosts = playingMembers(game).flatMap(({ seat, hosts }) => (hosts ? seat : []));
  const perTeam = Math.ceil((2 * ROOM.sides) / teams.length);
  return present([
    ...teams.map(({ seat }) => {
      const members = membersOf(game, seat).map((member) => member.seat);
      return newest(game, rawNameOf(game, seat), members, perTeam);
    }),
    single.length > 0 && newest(game, plain(board.players(single.length)), single, ROOM.sides),
    ...hosts.map((seat) => text('note', board.hosts(nameOf(game, seat)))),
  ]);
}

function newest(game: GameView, title: string, seats: Seat[], most: number): NamesBlock {
  const shown = seats.filter((seat, index) => index >= seats.length - most || seat === game.viewer?.seat);
  return {
    kind: 'names',
    of: 'people',
    title,
    names: shown.map((seat) => ({
      text: `${rawNameOf(game, seat)}${seat === game.initiator ? ' 👑' : ''}`,
      isOwn: seat === game.viewer?.seat,
    })),
    more: shown.length < seats.length ? wordsOf(game).common.more(seats.length - shown.length) : undefined,
  };
}
