import { bold } from '@discordjs/builders';
import { DEFAULT_ZONE, zoneText } from '../../../app/time/calendar.ts';
import { BEST } from '../../../game/contest.ts';
import type { Language } from '../../../game/language.ts';
import { LEVELS } from '../../../game/settings.ts';
import type { Leaderboard, Stats } from '../../../game/statistics.ts';
import { averageOf, PERIODS } from '../../../game/statistics.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { pageButtons, pageNote } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';

const WEEK_MS = 7 * 86_400_000;
const MEDALS = ['🥇', '🥈', '🥉'];

/** Begins with the kind of game that the person has played most. */
export function statsScreen(language: Language, name: string, stats: Stats): Screen {
  const { result: words, day } = wordsIn(language);
  const { games, gamesAlone, againstComputers } = stats;
  const days = stats.daily.games + stats.openDays;
  const sections = [
    { games, heading: words.withOthers, text: () => figuresText(language, stats) },
    {
      games: againstComputers.reduce((sum, level) => sum + level.games, 0),
      heading: words.againstComputers,
      text: () => levelsText(language, againstComputers),
    },
    { games: days, heading: day.name, text: () => daysText(language, stats) },
  ]
    .filter((section) => section.games > 0)
    .sort((a, b) => b.games - a.games);
  const hasPlayed = sections.length > 0 || gamesAlone > 0;
  const hasHeadings = againstComputers.length > 0 || days > 0;
  return screen('score', [
    words.statsTitle(escapeText(name)),
    ...sections.map(({ heading, text }) => lines(hasHeadings && bold(heading), text())),
    lines(
      gamesAlone > 0 && (games > 0 ? small(words.notCounted(gamesAlone)) : words.gamesAlone(gamesAlone)),
      games === 0 && (hasPlayed ? small(words.noStats) : words.noStats),
    ),
    [button(language, 'leaderboard', { do: 'leaderboard', period: 'all' })],
  ]);
}

function figuresText(language: Language, stats: Stats): string {
  const words = wordsIn(language).result;
  const best = stats.bestCategory;
  return lines(
    words.games(stats.games),
    words.wins(stats.wins),
    words.average(averageText(language, stats)),
    words.solos(stats.solos),
    best && words.bestCategory(escapeText(best.name), averageText(language, best)),
  );
}

function daysText(language: Language, { daily, openDays }: Stats): string {
  const words = wordsIn(language).result;
  const figures = [
    words.wins(daily.wins),
    words.average(averageText(language, daily)),
    words.solos(daily.solos),
  ];
  return lines(
    words.days(daily.games + openDays),
    ...(daily.games > 0 ? figures : []),
    openDays > 0 && small(words.openDays),
  );
}

function levelsText(language: Language, levels: Stats['againstComputers']): string {
  const { seats, contest } = wordsIn(language);
  const rows = LEVELS.flatMap((level) => levels.filter((each) => each.level === level)).map(
    ({ level, wins, games, best }) =>
      seats.against(seats.levels[level], wins, games) +
      (best === null ? '' : ` · ${contest.bestOfLevel(best)}`),
  );
  return lines(
    ...rows,
    levels.some(({ best }) => best !== null) && small(contest.howBestCounts(BEST.categories)),
  );
}

export const PERIOD_LABELS = { month: 'thisMonth', 'last-month': 'lastMonth', all: 'allTime' } as const;

/** Without a reader, it is for the whole channel, and has no buttons. */
export function leaderboardScreen(
  language: Language,
  readerId: string | undefined,
  board: Leaderboard,
): Screen {
  const words = wordsIn(language).result;
  const { period, since, items } = board;
  const own = readerId === undefined ? undefined : board.own;
  const controls = [
    pageButtons(language, board, (page) => ({ do: 'leaderboard', period, page })),
    PERIODS.filter((other) => other !== period).map((other) =>
      button(language, PERIOD_LABELS[other], { do: 'leaderboard', period: other }),
    ),
    [
      items.length > 0 && button(language, 'share', { do: 'share', period, page: board.index }, 'main'),
      board.zone !== undefined && button(language, 'season', { do: 'season' }),
    ],
  ];
  const row = (ranked: Leaderboard['items'][number]): string => {
    const you = ranked.userId === readerId ? ` (${words.you})` : '';
    return lines(
      `${placeSign(ranked.place)} **${escapeText(ranked.name)}**${you} · ${words.winsIn(ranked.wins, ranked.games)}`,
      small(words.details(averageText(language, ranked), ranked.solos)),
    );
  };
  return screen('score', [
    words.leaderboard(since === undefined ? wordsIn(language).labels.allTime : monthText(language, since)),
    items.length === 0 ? words.nobodyRanked : lines(...items.map(row)),
    own && DIVIDER,
    own && row(own),
    lines(
      small(
        period !== 'all'
          ? `${words.order} ${words.monthZone(zoneText(board.zone ?? DEFAULT_ZONE))}`
          : words.order,
      ),
      pageNote(language, board),
    ),
    ...(readerId === undefined ? [] : controls),
  ]);
}

/**
 * Is posted in place of a shared leaderboard where names cannot be shown. Its button shows the leaderboard privately.
 */
export function leaderboardCover(
  language: Language,
  { period, index }: Pick<Leaderboard, 'period' | 'index'>,
): Screen {
  const { result, labels } = wordsIn(language);
  return screen('score', [
    result.leaderboard(labels[PERIOD_LABELS[period]]),
    [button(language, 'leaderboard', { do: 'leaderboard', period, page: index }, 'main')],
  ]);
}

function averageText(language: Language, sums: { points: number; rounds: number }): string {
  return averageOf(sums).toLocaleString(language, { maximumFractionDigits: 1 });
}

/** In bold, Markdown does not take the place for a list and renumber it. */
export function placeSign(place: number): string {
  return MEDALS[place - 1] ?? `**${place}.**`;
}

/** A week after it began in any zone, it is the same month in UTC. */
export function monthText(language: Language, since: number): string {
  return new Date(since + WEEK_MS).toLocaleDateString(language, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
}
