import { escapeMarkdown } from '@discordjs/builders';
import type { Language } from '../../game/language.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { DIVIDER, lines, type Screen, screen, small } from './screen.ts';
import { houseRulesHelp } from './settings/house-rules.ts';

export interface Terms {
  /** Written by the host. A link in it stays a link, and an address can be copied. */
  contact?: string;
  retentionDays?: number;
  backupDays?: number;
}

export function helpScreen(language: Language, terms: Terms): Screen {
  const { rules, points, commands } = wordsIn(language).help;
  return screen('neutral', [
    lines(...rules),
    lines(...points),
    DIVIDER,
    lines(...commands),
    houseRulesHelp(language),
    contactLine(language, terms),
  ]);
}

export function privacyScreen(language: Language, terms: Terms, daysAfterRemoval: number): Screen {
  const words = wordsIn(language).privacy;
  return screen('neutral', [
    words.title,
    words.stored,
    words.use,
    `${words.kept(terms.retentionDays, daysAfterRemoval)} ${words.backups(terms.backupDays)}`,
    small(words.company),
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
  const words = wordsIn(language).privacy;
  return screen('urgent', [
    lines(words.question, small(words.backups(terms.backupDays))),
    [
      button(language, 'reallyForget', { do: 'forget' }, 'danger'),
      button(language, 'back', { do: 'privacy' }),
    ],
  ]);
}

export function forgottenScreen(
  language: Language,
  terms: Terms,
  erased: { games: number; invitations: number; mails: number },
): Screen {
  const words = wordsIn(language).privacy;
  return screen('neutral', [lines(words.forgotten(erased), small(words.backups(terms.backupDays)))]);
}

function contactLine(language: Language, { contact }: Terms): string {
  const words = wordsIn(language).privacy;
  return small(contact === undefined ? words.noContact : words.contact(escapeMarkdown(contact)));
}
