import { categoriesIn } from '../../../game/categories.ts';
import type { DayView, RatedLine } from '../../../game/view/day-view.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { remarkOn } from '../../../wording/notes.ts';
import { button, linkButton } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { lookUpUrl } from '../look-up.ts';
import { menu, numbersNear } from '../menu.ts';
import { categoryName } from '../naming.ts';
import { lines, type Part, type Screen, screen, small } from '../screen.ts';
import { dayTitle } from './step.ts';

type Rating = NonNullable<DayView['rating']>;

/** Discord's limit on a link button's address. */
const URL_LIMIT = 512;

/**
 * Asks about one entry at a time, and suggests no answer, so that no invented word is accepted by a mere Confirm.
 * `at` is a moderator's place in their list. A rater's next line is always the first of theirs.
 */
export function dayRatingScreen(game: GameView, day: DayView, rating: Rating, at = 0): Screen {
  const { language } = game.settings;
  const { day: words, common } = wordsIn(language);
  const { lines: all, done, decides } = rating;
  const line = all[at];
  const toResult = button(language, 'myResult', { do: 'dayResult', game: game.id });
  if (!line || !day.result)
    return screen('judge', [done + all.length > 0 ? words.thanks : words.nothingToRate, [toResult]]);
  const { letter } = day.result;
  const { category } = line;
  const vote = {
    do: 'dayVote',
    game: game.id,
    category,
    line: line.line,
    at: decides ? at : undefined,
  } as const;
  const remark = remarkOn(game, letter, line);
  return screen('judge', [
    lines(
      `### ${words.question(done + at + 1, done + all.length)}`,
      small(`${dayTitle(language, day)} · ${common.letter(letter)}`),
    ),
    lines(
      `${categoryName(game, category)}${common.colon} **${escapeText(line.text)}**`,
      remark && small(remark),
      line.decision !== undefined && small(words.decided(wordsIn(language).labels[markOf(line)])),
    ),
    small(decides ? words.youDecide : words.twoDecide),
    [
      button(language, 'valid', { ...vote, answer: 'yes' }, 'yes'),
      button(language, 'invalid', { ...vote, answer: 'no' }, 'danger'),
      button(language, 'dontKnow', vote),
    ],
    [linkButton(language, 'search', lookUpUrl([line.text, categoriesIn(game)[category]], URL_LIMIT))],
    decides && otherLinesMenu(game, all, at),
  ]);
}

function markOf({ decision }: RatedLine): 'valid' | 'invalid' {
  return decision ? 'valid' : 'invalid';
}

function otherLinesMenu(game: GameView, all: readonly RatedLine[], at: number): Part {
  const options = numbersNear(at, 0, all.length - 1).flatMap((index) => {
    const line = all[index];
    if (!line) return [];
    const emoji = line.decision === undefined ? undefined : { valid: '✅', invalid: '❌' }[markOf(line)];
    return { value: index, label: line.text, description: categoriesIn(game)[line.category], emoji };
  });
  const placeholder = wordsIn(game.settings.language).room.openLine;
  return all.length > 1 && menu({ do: 'dayRate', game: game.id }, placeholder, options);
}
