import { escapeMarkdown } from '@discordjs/builders';
import type { Host } from '../../app/app.ts';
import type { Language } from '../../game/language.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { lines, type Screen, screen, small } from './screen.ts';

export function privacyScreen(language: Language, host: Host, daysAfterRemoval: number): Screen {
  const words = wordsIn(language).privacy;
  return screen('neutral', [
    words.title,
    words.stored,
    words.use,
    `${words.kept(host.retentionDays, daysAfterRemoval)} ${words.backups(host.backupDays)}`,
    contactLine(language, host),
    [
      button(language, 'download', { do: 'download' }),
      button(language, 'forget', { do: 'askForget' }, 'danger'),
      button(language, 'details', { do: 'privacyDetails' }),
    ],
  ]);
}

/** What holds only for some players, and would push the rest off a phone's screen. */
export function privacyDetailsScreen(language: Language, host: Host): Screen {
  const { privacy: words, phones, schedule } = wordsIn(language);
  const topics = [
    words.rulings,
    words.company,
    host.webUrl && phones.privacy,
    words.invitations,
    words.leaderboards,
    schedule.privacy,
    words.withoutServer,
  ];
  return screen('neutral', [
    words.title,
    ...topics.map((topic) => topic && small(topic)),
    [button(language, 'back', { do: 'privacy' })],
  ]);
}

export function forgetQuestionScreen(language: Language, host: Host): Screen {
  const words = wordsIn(language).privacy;
  return screen('urgent', [
    lines(words.question, small(words.backups(host.backupDays))),
    [
      button(language, 'reallyForget', { do: 'forget' }, 'danger'),
      button(language, 'back', { do: 'privacy' }),
    ],
  ]);
}

export function forgottenScreen(
  language: Language,
  host: Host,
  erased: { games: number; invitations: number; mails: number; reminders: number },
): Screen {
  const words = wordsIn(language).privacy;
  const hadMore = erased.games + erased.invitations + erased.mails > 0;
  return screen('neutral', [
    lines(
      (hadMore || erased.reminders === 0) && words.forgotten(erased),
      erased.reminders > 0 && wordsIn(language).schedule.remindersDeleted,
      small(words.backups(host.backupDays)),
    ),
  ]);
}

/** The host wrote the contact, so a link in it stays a link, and an address can be copied. */
export function contactLine(language: Language, { contact }: Host): string {
  const words = wordsIn(language).privacy;
  return small(contact === undefined ? words.noContact : words.contact(escapeMarkdown(contact)));
}
