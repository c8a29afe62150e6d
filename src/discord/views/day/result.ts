import { bold } from '@discordjs/builders';
import { DAILY, ROOM } from '../../../game/limits.ts';
import type { Standing } from '../../../game/record.ts';
import type { DayView, OwnEntry } from '../../../game/view/day-view.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { remarkOn } from '../../../wording/notes.ts';
import { button } from '../buttons.ts';
import { countdown, MARK_ICONS, nameOf, rawTextOf } from '../naming.ts';
import { SIGNS } from '../rating/signs.ts';
import { DIVIDER, lines, NO_BREAK, type Screen, screen, small } from '../screen.ts';
import { entryLine } from '../sheets.ts';
import { dayTitle } from './step.ts';

type Result = NonNullable<DayView['result']>;

const GAP_SIGN = '⬜';

/** A closed day for one viewer: their sheet and place, and the leaders. */
export function dayResultScreen(game: GameView, day: DayView): Screen {
  const { language } = game.settings;
  const { day: words, common, room, sheet } = wordsIn(language);
  const { result } = day;
  const title = `### ${dayTitle(language, day)}`;
  if (!result) return screen('neutral', [lines(title, words.nobody)]);
  const { own } = result;
  const isFinal = game.stage.phase === 'finished';
  return screen('score', [
    lines(
      title,
      common.letter(result.letter),
      own?.standing.place ? room.place(own.standing.place, result.players) : words.notPlayed,
    ),
    own &&
      lines(
        ...own.entries.map((entry) => ownLine(game, result, entry)),
        sheet.total(own.standing.points),
        own.entries.some(({ mark }) => mark === 'unconfirmed') &&
          small(`${MARK_ICONS.unconfirmed} ${words.unconfirmed(DAILY.unconfirmedPoints)}`),
      ),
    DIVIDER,
    lines(
      ...result.standings.slice(0, ROOM.leaders).map((standing) => leaderLine(game, standing)),
      result.players > ROOM.leaders && common.more(result.players - ROOM.leaders),
      result.players > ROOM.sides && small(words.tieBreak),
    ),
    small(isFinal ? words.final : words.provisional(countdown(day.finalAt))),
    [
      own && button(language, 'share', { do: 'dayShare', game: game.id }),
      Boolean(day.rating?.lines.length) && button(language, 'rate', { do: 'dayRate', game: game.id }),
      may(game, 'hide') && button(language, 'hide', { do: 'hideMenu', game: game.id }),
    ],
  ]);
}

function signOf({ mark }: OwnEntry): string {
  return mark === null ? GAP_SIGN : MARK_ICONS[mark];
}

function ownLine(game: GameView, { letter }: Result, entry: OwnEntry): string {
  const { labels, day: words } = wordsIn(game.settings.language);
  const { category, mark, points, isVotedOut, hidden } = entry;
  const start = `${signOf(entry)} ${entryLine(game, category, rawTextOf(game, entry))}`;
  if (mark === null) return `${start} · 0`;
  const reason = isVotedOut
    ? words.votedOut
    : mark === 'invalid' && !hidden && remarkOn(game, letter, entry)?.replace(`${SIGNS.doubtful} `, '');
  return `${start} · ${reason || labels[mark]}${NO_BREAK}${bold(String(points))}`;
}

/** The dot is escaped, since Markdown renumbers a list, which would undo a shared place. */
function leaderLine(game: GameView, { place, seat, points }: Standing): string {
  return `${place}\\. ${nameOf(game, seat)} ${bold(String(points))}`;
}

/** The player posts the text themselves, so the bot keeps no message that it would have to take their name off. */
export function dayShareScreen(
  game: GameView,
  day: DayView,
  { players }: Result,
  { standing, entries }: NonNullable<Result['own']>,
): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).day;
  const typed = lines(
    dayTitle(language, day),
    entries.map(signOf).join(''),
    words.shared(standing.points, standing.place ?? players, players),
  );
  return screen('score', [{ caption: words.shareHow, typed }]);
}
