import { roleMention } from '@discordjs/builders';
import type { Language } from '../../../game/language.ts';
import { POINTS_BY_PLACE, POINTS_FOR_PLAYING, type SeasonView } from '../../../game/season.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button, textButton } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { pageButtons, pageNote } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';
import { monthText, placeSign } from './figures.ts';

type Row = SeasonView['items'][number];

export function seasonScreen(language: Language, readerId: string, season: SeasonView): Screen {
  const words = wordsIn(language).season;
  const { month, isFrozen, items, own, earlier, later } = season;
  const row = (rank: Row): string => rowText(language, rank, readerId);
  return screen('score', [
    lines(
      words.title(nameOf(language, month)),
      season.days > 0 && small(isFrozen ? words.final(season.days) : words.running(season.days)),
    ),
    season.days === 0 ? words.noDayYet : lines(...items.map(row)),
    own && DIVIDER,
    own && row(own),
    later === undefined || season.role?.outcome !== 'given' ? roleText(language, season) : undefined,
    lines(
      small(words.howItCounts(POINTS_BY_PLACE.join(', '), POINTS_FOR_PLAYING)),
      pageNote(language, season),
    ),
    pageButtons(language, season, (page) => ({ do: 'season', month, page })),
    [
      earlier !== undefined && textButton(`◀ ${nameOf(language, earlier)}`, { do: 'season', month: earlier }),
      later !== undefined && textButton(`${nameOf(language, later)} ▶`, { do: 'season', month: later }),
    ],
  ]);
}

/** For the whole channel. It pings nobody. */
export function seasonAnnouncement(language: Language, season: SeasonView): Screen {
  const words = wordsIn(language).season;
  return screen('score', [
    lines(words.over(nameOf(language, season.month)), small(words.final(season.days))),
    lines(...season.items.map((rank) => rowText(language, rank))),
    roleText(language, season),
    [button(language, 'season', { do: 'season', month: season.month })],
  ]);
}

function rowText(language: Language, rank: Row, readerId?: string): string {
  const { season, result } = wordsIn(language);
  const you = rank.userId === readerId ? ` (${result.you})` : '';
  return lines(
    `${placeSign(rank.place)} **${escapeText(rank.name)}**${you} · ${season.points(rank.points)}`,
    small(season.details(rank.days, rank.wins)),
  );
}

function roleText(language: Language, { role, isFrozen }: SeasonView): string | undefined {
  if (!role) return undefined;
  const words = wordsIn(language).season;
  const mention = roleMention(role.id);
  if (!isFrozen) return words.prize(mention);
  if (role.outcome === null) return undefined;
  return role.outcome === 'given'
    ? words.roleGiven(mention)
    : `⚠️ ${words.roleNotGiven(mention)} ${words.trouble[role.outcome]}`;
}

function nameOf(language: Language, month: string): string {
  return monthText(language, Date.parse(month));
}
