import { channelMention, type StringSelectMenuBuilder, TimestampStyles, time } from '@discordjs/builders';
import { categoriesIn, distinctCategories } from '../../../game/categories.ts';
import type { Language } from '../../../game/language.ts';
import type { Page } from '../../../game/page.ts';
import { isWinner, type RoundRecord } from '../../../game/record.ts';
import type { PastGame } from '../../../game/statistics.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { dayTitle } from '../day/step.ts';
import { escapeText } from '../escape.ts';
import { menu, OPTIONS_PER_MENU } from '../menu.ts';
import { plainNameOf, publicIdLine } from '../naming.ts';
import { abridged, pageButtons, pageNote, paginate } from '../paging.ts';
import { lines, type Screen, screen, small } from '../screen.ts';
import { placeButton, standingsText } from '../standings.ts';

/** Holds the longest name and a note of how many more there are. */
const WINNERS_BUDGET = 160;
/** Holds the longest categories of one round. */
const CATEGORIES_BUDGET = 1000;

export function historyScreen(language: Language, readerId: string, history: Page<PastGame>): Screen {
  const words = wordsIn(language).result;
  const { items, index: page } = history;
  if (items.length === 0) return screen('neutral', [words.history, words.noHistory]);
  // A menu cannot show the reader's local time, so a number ties each option to its row.
  const options = items.map((game, at) => ({
    value: game.id,
    label: `${at + 1} · ${winnersOf(language, game).join(', ') || words.noWinner}`,
    description: game.categories.join(', '),
  }));
  return screen('score', [
    lines(words.history, small(words.historyScope)),
    lines(...items.map((game, at) => `**${at + 1}** · ${summaryOf(language, readerId, game)}`)),
    pageNote(language, history),
    menu({ do: 'pastGame', page }, words.openGame, options),
    pageButtons(language, history, (to) => ({ do: 'history', page: to })),
  ]);
}

function summaryOf(language: Language, readerId: string, game: PastGame): string {
  const words = wordsIn(language).result;
  const { sides, players } = game;
  const isOneSide = sides.length === 1;
  const winners = abridged(language, winnersOf(language, game).map(escapeText), ', ', WINNERS_BUDGET);
  const own = isOneSide ? undefined : sides.find(({ userIds }) => userIds.includes(readerId));
  const details = [
    game.date ? dayTitle(language, { date: game.date }) : whenAndWhere(game.finishedAt, game.venueId),
    isOneSide && players <= 1 ? words.alone : words.players(players),
    own?.place && words.yourPlace(own.place),
  ];
  return lines(
    winners ? `${isOneSide ? '' : '🏆 '}${winners} **${sides[0]?.points}**` : words.noWinner,
    small(details.filter(Boolean).join(' · ')),
  );
}

function winnersOf(language: Language, { sides }: PastGame): string[] {
  return sides.filter(isWinner).map((side) => plainNameOf(language, side));
}

function whenAndWhere(at: number, venueId: string): string {
  return `${time(Math.floor(at / 1000), TimestampStyles.ShortDate)} · ${channelMention(venueId)}`;
}

/** `record` is the last round's, and `page` that of the history to go back to. */
export function pastGameScreen(game: GameView, record: RoundRecord, page?: number): Screen {
  const { id, stage, settings } = game;
  const { language } = settings;
  const seat = game.viewer?.side;
  const hasSheet = record.totals.some((total) => total.seat === seat);
  return screen('score', [
    lines(
      `### ${wordsIn(language).labels.standings}`,
      stage.phase === 'finished' &&
        small(game.daily ? dayTitle(language, game.daily) : whenAndWhere(stage.at, game.venueId)),
      small(`${wordsIn(language).result.rounds(game.scoredRounds)} · ${publicIdLine(game)}`),
      small(playedCategories(game)),
    ),
    standingsText(game, record),
    ...roundMenus(game),
    [
      hasSheet && button(language, 'mySheet', { do: 'mySheet', game: id }),
      button(language, 'exportCsv', { do: 'export', game: id }),
      button(language, 'back', { do: 'history', page }),
    ],
    [placeButton(game, record), may(game, 'hide') && button(language, 'hide', { do: 'hideMenu', game: id })],
  ]);
}

function roundsOf({ scoredRounds }: GameView): number[] {
  return Array.from({ length: scoredRounds }, (_, index) => index + 1);
}

function playedCategories(game: GameView): string {
  const names = distinctCategories(roundsOf(game).flatMap((round) => categoriesIn(game, round)));
  return abridged(game.settings.language, names.map(escapeText), ' · ', CATEGORIES_BUDGET);
}

function roundMenus(game: GameView): StringSelectMenuBuilder[] {
  const words = wordsIn(game.settings.language).result;
  return paginate(roundsOf(game), OPTIONS_PER_MENU, () => 1).map((some, page, all) =>
    menu(
      { do: 'pastRound', game: game.id, page },
      all.length === 1 ? words.allSheets : words.allSheetsOf(Math.min(...some), Math.max(...some)),
      some.map((round) => ({ value: round, label: words.round(round) })),
    ),
  );
}
