import { categoriesIn } from '../../game/categories.ts';
import { hashOfEntry } from '../../game/text/hash.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { rulesOf, wordsIn } from '../../locales/index.ts';
import { menu, OPTIONS_PER_MENU } from './menu.ts';
import { pageAt, pageButtons, pageNote, paginate } from './paging.ts';
import { lines, type Screen, screen, small } from './screen.ts';
import { findButton } from './search.ts';

export interface Hideable {
  round: number;
  /** The last round whose entries have been shown. */
  lastRound: number;
  entries: { category: number; text: string }[];
}

/** Lists the teams' names, and a round's entries without their authors. Before any are shown, the round is 0. */
export function hidingScreen(
  game: GameView,
  { round, lastRound, entries }: Hideable,
  {
    page,
    search,
    done = false,
    byTokens,
  }: { page?: number; search?: string; done?: boolean; byTokens: boolean },
): Screen {
  const { language } = game.settings;
  const categories = categoriesIn(game, round);
  const words = wordsIn(language).hiding;
  const sorted = entries
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.category - b.category || (a.text < b.text ? -1 : 1));
  const texts = [
    ...game.addedSides.flatMap(({ name, given }) =>
      given ? { label: given.name, description: wordsIn(language).seats.team(name) } : [],
    ),
    ...sorted.map(({ text, category }) => ({ label: text, description: categories[category] })),
  ];
  const options = [...new Map(texts.map((each) => [hashOfEntry(each.label, rulesOf(language)), each]))].map(
    ([value, each]) => ({ value, ...each }),
  );
  const shown = pageAt(
    paginate(options, OPTIONS_PER_MENU, () => 1),
    page,
  );
  const rounds = Array.from({ length: lastRound }, (_, index) => ({
    value: index + 1,
    label: words.round(index + 1),
  }));
  return screen('urgent', [
    lines(
      round === 0 ? words.title : `${words.title} · ${words.round(round)}`,
      done && words.done,
      small(words.how),
      byTokens && small(wordsIn(language).posting.oldBoardsStay),
      pageNote(language, shown),
    ),
    shown.items.length === 0
      ? search === undefined
        ? (round > 0 || !done) && words.none
        : wordsIn(language).room.nothingFound(search)
      : menu(
          { do: 'hide', game: game.id, round, page: shown.index, search },
          words.entries,
          shown.items,
        ).setMaxValues(shown.items.length),
    [
      findButton(game, round, 'hide'),
      ...pageButtons(language, shown, (to) => ({ do: 'hideMenu', game: game.id, round, page: to, search })),
    ],
    ...paginate(lastRound > 1 ? rounds : [], OPTIONS_PER_MENU, () => 1).map((some, page, all) =>
      menu(
        { do: 'hideRound', game: game.id, page },
        all.length > 1 ? `${words.rounds} (${some[0]?.value}–${some.at(-1)?.value})` : words.rounds,
        some,
      ),
    ),
  ]);
}
