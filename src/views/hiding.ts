import { StringSelectMenuBuilder } from '@discordjs/builders';
import { printOfEntry } from '../game/concealment.ts';
import type { Game } from '../game/state.ts';
import { clip } from '../game/text/clean.ts';
import { keyOf } from '../game/text/key.ts';
import { hidingWords } from '../i18n/hold-ups.ts';
import { makeCustomId } from './intent.ts';
import { pageAt, pageButtons, pageNote, paginate } from './paging.ts';
import { lines, type Screen, screen, small } from './screen.ts';

const OPTIONS_PER_MENU = 25;
const OPTION_LIMIT = 100;

export interface Hideable {
  round: number;
  /** The last round whose entries have been shown. */
  lastRound: number;
  entries: { category: number; text: string }[];
}

/** Lists a round's entries without their authors. */
export function hidingScreen(
  game: Game,
  { round, lastRound, entries }: Hideable,
  page?: number,
  done = false,
): Screen {
  const { language, categories } = game.settings;
  const words = hidingWords[language];
  const sorted = entries
    .filter(({ text }) => keyOf(text) !== '')
    .sort((a, b) => a.category - b.category || (a.text < b.text ? -1 : 1));
  const options = [...new Map(sorted.map((entry) => [printOfEntry(entry.text), entry]))].map(
    ([value, entry]) => ({
      value,
      label: clip(entry.text, OPTION_LIMIT),
      description: clip(categories[entry.category] ?? '', OPTION_LIMIT),
    }),
  );
  const shown = pageAt(
    paginate(options, OPTIONS_PER_MENU, () => 1),
    page,
  );
  return screen('urgent', [
    lines(
      `${words.title} · ${words.round(round)}`,
      done && words.done,
      small(words.how),
      pageNote(language, shown),
    ),
    shown.items.length === 0
      ? words.none
      : new StringSelectMenuBuilder()
          .setCustomId(makeCustomId({ do: 'hide', game: game.id, round, page: shown.index }))
          .setPlaceholder(words.entries)
          .setMaxValues(shown.items.length)
          .addOptions(shown.items),
    pageButtons(language, shown, (to) => ({ do: 'hideMenu', game: game.id, round, page: to })),
    lastRound > 1 && roundMenu(game, round, lastRound),
  ]);
}

/** The rounds around this one, as many as a menu holds. */
function roundMenu(game: Game, round: number, lastRound: number): StringSelectMenuBuilder {
  const words = hidingWords[game.settings.language];
  const first = Math.max(
    1,
    Math.min(round - Math.floor(OPTIONS_PER_MENU / 2), lastRound - OPTIONS_PER_MENU + 1),
  );
  const rounds = Array.from({ length: Math.min(lastRound, OPTIONS_PER_MENU) }, (_, index) => first + index);
  return new StringSelectMenuBuilder()
    .setCustomId(makeCustomId({ do: 'hideRound', game: game.id }))
    .setPlaceholder(words.rounds)
    .addOptions(rounds.map((number) => ({ value: String(number), label: words.round(number) })));
}
