import type { Language } from '../../../game/language.ts';
import { averageOf, type Leaderboard, type Stats } from '../../../game/results.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { pageButtons, pageNote } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function statsScreen(language: Language, name: string, stats: Stats): Screen {
  const words = wordsIn(language).result;
  const best = stats.bestCategory;
  return screen('score', [
    words.statsTitle(escapeText(name)),
    stats.games === 0
      ? words.noStats
      : lines(
          words.games(stats.games),
          words.wins(stats.wins),
          words.average(averageText(language, stats)),
          words.solos(stats.solos),
          best && words.bestCategory(escapeText(best.name), averageText(language, best)),
        ),
    stats.gamesAlone > 0 && small(words.notCounted(stats.gamesAlone)),
    [button(language, 'leaderboard', { do: 'leaderboard', period: 'all' })],
  ]);
}

export function leaderboardScreen(language: Language, readerId: string, board: Leaderboard): Screen {
  const words = wordsIn(language).result;
  const { since, items, own } = board;
  const period = since === undefined ? 'all' : 'month';
  const row = (ranked: Leaderboard['items'][number]): string => {
    // In bold, Markdown does not take the place for a list and renumber it.
    const place = MEDALS[ranked.place - 1] ?? `**${ranked.place}.**`;
    const you = ranked.userId === readerId ? ` (${words.you})` : '';
    return lines(
      `${place} **${escapeText(ranked.name)}**${you} · ${words.winsIn(ranked.wins, ranked.games)}`,
      small(words.details(averageText(language, ranked), ranked.solos)),
    );
  };
  return screen('score', [
    words.leaderboard(since === undefined ? wordsIn(language).labels.allTime : monthText(language, since)),
    items.length === 0 ? words.nobodyRanked : lines(...items.map(row)),
    own && DIVIDER,
    own && row(own),
    lines(
      small(period === 'month' ? `${words.order} ${words.monthZone}` : words.order),
      pageNote(language, board),
    ),
    pageButtons(language, board, (page) => ({ do: 'leaderboard', period, page })),
    [
      period === 'month'
        ? button(language, 'allTime', { do: 'leaderboard', period: 'all' })
        : button(language, 'thisMonth', { do: 'leaderboard', period: 'month' }),
    ],
  ]);
}

function averageText(language: Language, sums: { points: number; rounds: number }): string {
  return averageOf(sums).toLocaleString(language, { maximumFractionDigits: 1 });
}

function monthText(language: Language, at: number): string {
  return new Date(at).toLocaleDateString(language, { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
