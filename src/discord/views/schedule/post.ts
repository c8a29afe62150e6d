import type { DailyPost, OwedPost } from '../../../app/schedule/posts.ts';
import type { Answer, DaySummary } from '../../../game/daily/summary.ts';
import type { Language } from '../../../game/language.ts';
import { SCHEDULE } from '../../../game/schedule.ts';
import { clip } from '../../../game/text/clean.ts';
import { wordsIn } from '../../../locales/index.ts';
import type { Intent } from '../../intents/intents.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { mentionsText } from '../naming.ts';
import { abridged } from '../paging.ts';
import { DIVIDER, lines, type Part, type Screen, screen, small } from '../screen.ts';
import { roundText, titleOf } from './round.ts';

const WINNERS_SHOWN = 5;
// With these, the longest post and its mentions stay within Discord's 4,000 characters.
const WINNERS_ROOM = 300;
const ANSWERS_ROOM = 300;
const CATEGORY_LENGTH = 24;

/** What the server's filter may have blocked is left out step by step. */
type Detail = 'whole' | 'withoutAnswers' | 'withoutNames' | 'bare';

/** The post as it should be, and then ever barer. */
export function postScreens(owed: OwedPost): [Screen, ...Screen[]] {
  const barer: Detail[] = owed.closed?.result ? ['withoutAnswers', 'withoutNames', 'bare'] : ['bare'];
  return [postScreen(owed, 'whole'), ...barer.map((detail) => postScreen(owed, detail))];
}

/** Every form of a new post has this button, so the post can be recognised by it. */
export function leadingIntent({ kind, gameId }: DailyPost): Intent {
  if (kind === 'pauses') return { do: 'resumeDaily' };
  return { do: kind === 'opens' ? 'dayWrite' : 'dayResult', game: gameId };
}

function postScreen(owed: OwedPost, detail: Detail): Screen {
  const result = resultParts(owed, detail);
  const outlook = outlookParts(owed, detail);
  const tone = owed.opened ? 'go' : result.length > 0 ? 'score' : 'neutral';
  return screen(tone, [...result, result.length > 0 && outlook.length > 0 && DIVIDER, ...outlook]);
}

function resultParts({ post, closed }: OwedPost, detail: Detail): Part[] {
  if (!closed?.result) return [];
  const { language, streak } = post;
  const { schedule: words, common } = wordsIn(language);
  const { letter, winners, points, rarest, commonest } = closed.result;
  const hasNames = detail === 'whole' || detail === 'withoutAnswers';
  const names = winners.map(({ name }) => (name && hasNames ? `**${escapeText(name)}**` : words.somebody));
  return [
    lines(
      `### ${words.result} · ${titleOf(language, closed.date)}`,
      `${common.letter(letter)} · ${words.players(closed.players)}`,
      names.length > 0 &&
        `🏆 ${abridged(language, names, ', ', WINNERS_ROOM, WINNERS_SHOWN)} · ${wordsIn(language).season.points(points)}`,
      streak > 0 && words.serverStreak(streak),
    ),
    detail === 'whole' && answersText(language, `💎 **${words.rarest}**`, rarest),
    detail === 'whole' && answersText(language, `👥 **${words.commonest}**`, commonest),
    small(`${closed.state === 'final' ? words.final : words.provisional} ${common.gameId(closed.id)}`),
    [
      button(language, 'myResult', { do: 'dayResult', game: closed.id }),
      button(language, 'season', { do: 'season' }),
    ],
  ];
}

function answersText(language: Language, heading: string, answers: readonly Answer[]): string | false {
  const { colon } = wordsIn(language).common;
  const rows = answers.map(
    ({ category, text, writers }) =>
      `${escapeText(clip(category, CATEGORY_LENGTH))}${colon} ${escapeText(text)} (${writers}×)`,
  );
  return rows.length > 0 && lines(heading, abridged(language, rows, '\n', ANSWERS_ROOM));
}

function outlookParts({ post, isLatest, closed, opened, mentions }: OwedPost, detail: Detail): Part[] {
  const { language, kind } = post;
  const words = wordsIn(language).schedule;
  if (kind === 'ends') return [words.ended];
  if (kind === 'pauses') {
    const resume = isLatest && [button(language, 'resume', leadingIntent(post), 'main')];
    return [
      lines(
        `### ${wordsIn(language).day.name}`,
        words.paused(SCHEDULE.quietDaysToPause),
        isLatest && words.resumeHow,
      ),
      resume,
    ];
  }
  if (!opened)
    return closed?.result
      ? []
      : [lines(`### ${wordsIn(language).day.name} · ${titleOf(language, post.date)}`, words.over)];
  const [people = []] = mentions;
  return [
    roundText(language, detail === 'bare' ? { ...opened, categories: [] } : opened),
    [
      button(language, 'write', leadingIntent(post), 'main'),
      button(language, 'remindMe', { do: 'remind', answer: 'yes' }),
    ],
    people.length > 0 && detail !== 'bare' && small(`🔔 ${mentionsText(people)}`),
  ];
}

/** It is sent plain. It has no player's text, so that only a filter for mentions can block it. */
export function reminderScreen(language: Language, opened: DaySummary, people: string[]): Screen {
  return screen(
    'go',
    [
      lines(wordsIn(language).schedule.reminder, mentionsText(people)),
      [button(language, 'write', { do: 'dayWrite', game: opened.id }, 'main')],
    ],
    people,
  );
}
