import { userMention } from '@discordjs/builders';
import { isOwnTime } from '../../../game/pace.ts';
import { isRoom } from '../../../game/room.ts';
import {
  initiatorOf,
  membersOf,
  occupantAt,
  playing,
  playingMembers,
  playingSides,
  typistOf,
} from '../../../game/roster.ts';
import type { Seat } from '../../../game/state.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { tallyLine } from '../../../wording/tally.ts';
import { button } from '../buttons.ts';
import { addGuestButton } from '../guests.ts';
import { categoryName, nameOf, namesOf, pingsFor, publicIdLine, sizeOf } from '../naming.ts';
import { abridged } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small, TEXT_LIMIT } from '../screen.ts';
import { settingsText } from '../settings/summary.ts';
import { paceButton } from '../settings/ways.ts';
import { BOARD_LINES } from '../standings.ts';
import { teamControls } from '../teams.ts';
import { movesOnLine } from './autoplay.ts';
import type { BoardFacts } from './facts.ts';

export function lobbyBoard(game: GameView, facts: BoardFacts): Screen {
  const { id, settings } = game;
  const { language } = settings;
  const words = wordsIn(language).board;
  const heading = lines(`## ${words.title}`, publicIdLine(game));
  // The roster can be abridged, so the categories may take all the room that they need.
  const summary = settingsText(settings, language, TEXT_LIMIT / 2);
  const pings = pingsFor(game, isOwnTime(game) && game.pingCount === 1 ? [initiatorOf(game)] : []);
  const next = lines(
    tallyLine(game),
    computersNote(game, facts),
    settings.scoring === 'table' && isRoom(game) && small(wordsIn(language).room.noTable),
    movesOnLine(game) || small(words.lobbyNext(pings.text || nameOf(game, initiatorOf(game)))),
  );
  const room = TEXT_LIMIT - (facts.reserved ?? 0) - [heading, summary, next].join('').length;
  const offersComputer = playingMembers(game).length === 1 || settings.computers > 0;
  return screen(
    'neutral',
    [
      heading,
      summary,
      DIVIDER,
      rosterText(game, room),
      next,
      [
        button(language, 'join', { do: 'join', game: id }, 'main'),
        button(language, 'leave', { do: 'leave', game: id }),
        button(language, 'start', { do: 'start', game: id, round: 1 }, 'yes'),
      ],
      ...teamControls(game),
      [
        button(language, 'settings', { do: 'settings', game: id }),
        facts.hasPhones && button(language, 'phones', { do: 'phones', game: id }),
        offersComputer &&
          may(game, 'addComputer') &&
          button(language, 'addComputer', { do: 'computers', game: id, count: settings.computers + 1 }),
        playing(game, 'guest').length > 0 && addGuestButton(game),
        paceButton(game),
      ],
    ],
    pings.userIds,
  );
}

/** The characters reserved for the line that names the host, and for each team's size. */
const ROOM = { host: 150, team: 20 };

function rosterText(game: GameView, room: number): string {
  const { language, level } = game.settings;
  const { board, seats } = wordsIn(language);
  const crowned = (seat: Seat): string => `${nameOf(game, seat)}${seat === game.initiator ? ' 👑' : ''}`;
  const host = playingMembers(game).find(({ hosts }) => hosts);
  const teams = playing(game, 'team');
  const single = playingSides(game)
    .map((seat) => ({ seat, kind: occupantAt(game, seat).kind }))
    .filter(({ kind }) => kind !== 'team');
  const roomPerTeam = (room - ROOM.host) / (teams.length + single.length) - ROOM.team;
  const rows = [
    ...teams.map(({ seat }) => {
      const names = membersOf(game, seat).map((member) => crowned(member.seat));
      const name = nameOf(game, seat);
      return `**${name}** · ${sizeOf(game, seat)} ${abridged(language, names, ', ', roomPerTeam - name.length)}`;
    }),
    ...single.map(({ seat, kind }) => {
      if (kind === 'guest')
        return `${nameOf(game, seat)} · ${seats.guestOf(nameOf(game, typistOf(game, seat)))}`;
      return kind === 'computer' ? `${nameOf(game, seat)} · ${seats.levels[level]}` : crowned(seat);
    }),
  ];
  const isRunOn = teams.length === 0 && rows.length > BOARD_LINES.most;
  const count = single.length + teams.flatMap(({ seat }) => membersOf(game, seat)).length;
  return lines(
    host && board.hosts(crowned(host.seat)),
    board.players(count),
    teams.length === 0 && isRoom(game)
      ? crowdText(game, !host && crowned(initiatorOf(game)))
      : abridged(language, rows, isRunOn ? ', ' : '\n', room - ROOM.host),
  );
}

const NEWEST_NAMES = 6;

/** A room's roster would fill many screens, so it names the initiator and those who have just come. */
function crowdText(game: GameView, initiator: string | false): string {
  const newest = playingMembers(game)
    .filter(({ seat }) => seat !== game.initiator)
    .slice(-NEWEST_NAMES)
    .map(({ seat }) => seat);
  return lines(
    initiator,
    newest.length > 0 && wordsIn(game.settings.language).room.newest(namesOf(game, newest)),
  );
}

const UNANSWERED_BUDGET = 300;

function computersNote(game: GameView, { withoutList = [] }: BoardFacts): string {
  const { language, computers, fresh } = game.settings;
  const words = wordsIn(language).seats;
  const names = withoutList.map((category) => categoryName(game, category));
  return lines(
    names.length > 0 && small(words.cannotAnswer(abridged(language, names, ', ', UNANSWERED_BUDGET))),
    computers > 0 && fresh > 0 && small(words.cannotAnswerFresh),
  );
}

export function invitationScreen(game: GameView, from: Seat | undefined, userIds: string[]): Screen {
  const { language } = game.settings;
  const text = lines(
    from === undefined
      ? wordsIn(language).board.namelessInvitation
      : wordsIn(language).board.invitation(nameOf(game, from)),
    userIds.map((userId) => userMention(userId)).join(' '),
    publicIdLine(game),
  );
  return screen(
    'neutral',
    [text, [button(language, 'join', { do: 'join', game: game.id }, 'main')]],
    userIds,
  );
}

/** The line that replaces an old board while forms that were opened from it may still be sent. */
export function movedOnScreen(game: GameView): Screen {
  return screen('neutral', [small(wordsIn(game.settings.language).board.movedOn)]);
}
