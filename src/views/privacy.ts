import { escapeMarkdown } from '@discordjs/builders';
import type { Language } from '../game/language.ts';
import { helpWords } from '../i18n/help.ts';
import { type Erased, privacyWords } from '../i18n/privacy.ts';
import { button } from './buttons.ts';
import { DIVIDER, lines, type Screen, screen, small } from './screen.ts';

export interface Terms {
  /** Written by the host. A link in it stays a link, and an address can be copied. */
  contact?: string;
  retentionDays?: number;
  backupDays?: number;
}

export function helpScreen(language: Language, terms: Terms): Screen {
  const { rules, points, commands } = helpWords[language];
  return screen('calm', [
    lines(...rules),
    lines(...points),
    DIVIDER,
    lines(...commands),
    contactLine(language, terms),
  ]);
}

export function privacyScreen(language: Language, terms: Terms, daysAfterRemoval: number): Screen {
  const words = privacyWords[language];
  return screen('calm', [
    words.title,
    words.stored,
    words.use,
    `${words.kept(terms.retentionDays, daysAfterRemoval)} ${words.backups(terms.backupDays)}`,
    small(words.invitations),
    small(words.withoutServer),
    contactLine(language, terms),
    [
      button(language, 'download', { do: 'download' }),
      button(language, 'forget', { do: 'askForget' }, 'danger'),
    ],
  ]);
}

export function forgetQuestionScreen(language: Language, terms: Terms): Screen {
  const words = privacyWords[language];
  return screen('urgent', [
    lines(words.question, small(words.backups(terms.backupDays))),
    [
      button(language, 'reallyForget', { do: 'forget' }, 'danger'),
      button(language, 'back', { do: 'privacy' }),
    ],
  ]);
}

export function forgottenScreen(language: Language, terms: Terms, erased: Erased): Screen {
  const words = privacyWords[language];
  return screen('calm', [lines(words.forgotten(erased), small(words.backups(terms.backupDays)))]);
}

function contactLine(language: Language, { contact }: Terms): string {
  const words = privacyWords[language];
  return small(contact === undefined ? words.noContact : words.contact(escapeMarkdown(contact)));
}
