import { channelMention, roleMention } from '@discordjs/builders';
import type { Today } from '../../../app/schedule/today.ts';
import { timeText, zoneText } from '../../../app/time/calendar.ts';
import type { Language } from '../../../game/language.ts';
import { SCHEDULE } from '../../../game/schedule.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { DIVIDER, lines, type Part, type Screen, screen, small } from '../screen.ts';
import { roundText } from './round.ts';

/** `venueId` is where it is read, and `notice` says what has just been done. */
export function todayScreen(language: Language, today: Today, venueId: string, notice?: string): Screen {
  const words = wordsIn(language).schedule;
  const { round, hasPlayed, streaks, previousId } = today;
  return screen(round ? 'go' : 'neutral', [
    notice,
    round
      ? roundText(language, round, !hasPlayed)
      : lines(
          `### ${wordsIn(language).day.name}`,
          today.trouble === 'channelGone' ? words.refusal.needsChannel : words.isPaused,
        ),
    round &&
      lines(
        hasPlayed && words.played,
        round.players > 0 && words.soFar(round.players),
        words.ownStreak(streaks.own),
        streaks.server > 0 && words.serverStreak(streaks.server),
      ),
    [
      round && button(language, hasPlayed ? 'mySheet' : 'write', { do: 'dayWrite', game: round.id }, 'main'),
      !round && today.trouble !== 'channelGone' && button(language, 'resume', { do: 'resumeDaily' }, 'main'),
      reminderButton(language, today.isReminded),
      previousId !== null && button(language, 'myResult', { do: 'dayResult', game: previousId }),
      button(language, 'season', { do: 'season' }),
    ],
    ...settingsParts(language, today, venueId),
  ]);
}

function settingsParts(
  language: Language,
  { settings, channelId, trouble, previousId }: Today,
  venueId: string,
): Part[] {
  if (!settings) return [];
  const { schedule: words, labels } = wordsIn(language);
  const { time, zone, pack, roleId, reminders } = settings;
  return [
    DIVIDER,
    lines(
      `**${labels.settings}**`,
      words.when(timeText(time), zoneText(zone), channelMention(channelId)),
      pack && (pack.name === undefined ? `⚠️ ${words.packGone}` : words.pack(escapeText(pack.name))),
      roleId !== null && words.role(roleMention(roleId)),
      reminders > 0 && words.reminders(reminders),
      trouble && `⚠️ ${words.trouble[trouble]}`,
      small(words.changeHow),
    ),
    [
      channelId !== venueId && button(language, 'moveHere', { do: 'changeDaily', change: 'moveHere' }),
      pack && button(language, 'noPack', { do: 'changeDaily', change: 'noPack' }),
      roleId !== null && button(language, 'noRole', { do: 'changeDaily', change: 'noRole' }),
      previousId !== null && button(language, 'hide', { do: 'hideMenu', game: previousId }),
      button(language, 'turnOff', { do: 'endDaily' }, 'danger'),
    ],
  ];
}

function reminderButton(language: Language, isReminded: boolean): ReturnType<typeof button> {
  return isReminded
    ? button(language, 'noReminder', { do: 'remind', answer: 'no' })
    : button(language, 'remindMe', { do: 'remind', answer: 'yes' });
}

export function reminderNotice(language: Language, isReminded: boolean): Screen {
  const words = wordsIn(language).schedule;
  return screen('neutral', [
    isReminded
      ? lines(words.reminderOn, small(words.reminderLapses(SCHEDULE.reminderDays)))
      : words.reminderOff,
    [reminderButton(language, isReminded), button(language, 'today', { do: 'daily' })],
  ]);
}

export function noScheduleScreen(language: Language, moderates: boolean, notice?: string): Screen {
  const words = wordsIn(language).schedule;
  return screen('neutral', [
    lines(notice ?? words.refusal.notSetUp, moderates ? words.setUpHow : words.askModerator),
  ]);
}

export function turnOffQuestionScreen(language: Language): Screen {
  return screen('urgent', [
    wordsIn(language).schedule.turnOffQuestion,
    [
      button(language, 'reallyTurnOff', { do: 'endDaily', sure: '1' }, 'danger'),
      button(language, 'back', { do: 'daily' }),
    ],
  ]);
}
