import { findMember, knownId } from '../../game/roster.ts';
import type { Game } from '../../game/state.ts';
import { cleanText, clip } from '../../game/text/clean.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Mailing } from '../../store/mailing.ts';
import { isHomeAddress } from '../browser/links.ts';
import { MAIL_HOURS } from './settings.ts';

export interface MailContent {
  subject: string;
  text: string;
  html: string;
}

export interface MailInvitation extends Pick<Mailing, 'names'> {
  game: Game;
  inviterId: string;
  inviteCode?: string | undefined;
  /** The link that seats a browser, if the host has turned that on. */
  link: string | undefined;
}

/** A sentence, and the link or the text to copy that it leads up to. */
interface Paragraph {
  text: string;
  link?: string;
  code?: string;
}

const LONGEST_NAME = 40;
/** Without dots, colons, slashes and `@`, nothing is left that a mail program would take for a link. */
const UNSAFE = /[^\p{L}\p{M}\p{N}\p{ExtPict}\p{EMod} '’&_,!-]/gu;
const PHONE_NUMBER = /\p{Nd}(?:[ -]*\p{Nd}){5,}/gu;

/** Removes links and phone numbers from a name. Names are the only part of a mail that a spammer could choose. */
export function plainName(name: string): string {
  const plain = cleanText(cleanText(name).normalize('NFKC').replace(UNSAFE, ' '));
  return clip(plain.replace(PHONE_NUMBER, '…'), LONGEST_NAME);
}

export function composeMail(invitation: MailInvitation, contact: string): MailContent {
  const { language } = invitation.game.settings;
  const words = wordsIn(language).invitationMail;
  const subject = words.subject(inviterOf(invitation));
  const body = bodyOf(invitation);
  const footer = words.footer(contact);
  const html = [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    `<meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>`,
    '<body><div style="max-width:34em;margin:auto;font:16px/1.5 sans-serif">',
    `<h1 style="font-size:24px">${escapeHtml(words.heading)}</h1>`,
    ...body.map(htmlOf),
    `<hr><p style="font-size:13px;color:#666">${escapeHtml(footer)}</p></div></body></html>`,
  ];
  return { subject, text: `${textOf(body)}\n\n-- \n${footer}\n`, html: html.join('\n') };
}

/** The text that the initiator can send themselves if the bot has no mail server. */
export function invitationText(invitation: MailInvitation): string {
  return textOf(bodyOf(invitation));
}

function bodyOf(invitation: MailInvitation): Paragraph[] {
  const { game, names, inviteCode, link } = invitation;
  const words = wordsIn(game.settings.language).invitationMail;
  const inviter = inviterOf(invitation);
  return [
    { text: words.invites(inviter, plainName(names.server)) },
    ...(link === undefined ? [] : browserParagraphs(game, link)),
    { text: words.gameId, code: knownId(game) },
    inviteCode === undefined
      ? { text: words.askForInvite(inviter) }
      : { text: words.joinServer(MAIL_HOURS.serverInvite), link: `https://discord.gg/${inviteCode}` },
    {
      text: words.openChannel(plainName(names.channel)),
      link: `https://discord.com/channels/${game.scope}/${game.venueId}`,
    },
    { text: words.join, code: `/slf join id:${knownId(game)}` },
  ];
}

function browserParagraphs({ settings }: Game, link: string): Paragraph[] {
  const words = wordsIn(settings.language).phones;
  return [{ text: isHomeAddress(link) ? words.mailAtHome : words.mail, link }, { text: words.mailOtherwise }];
}

function inviterOf({ game, inviterId }: MailInvitation): string {
  return (
    plainName(findMember(game, inviterId)?.name ?? '') ||
    wordsIn(game.settings.language).invitationMail.somebody
  );
}

function textOf(body: Paragraph[]): string {
  return body.map(({ text, link, code }) => [text, link, code].filter(Boolean).join('\n')).join('\n\n');
}

function htmlOf({ text, link, code }: Paragraph): string {
  const parts = [
    escapeHtml(text),
    link && `<a href="${escapeHtml(link)}">${escapeHtml(link)}</a>`,
    code && `<code style="font-size:20px;font-weight:bold">${escapeHtml(code)}</code>`,
  ];
  return `<p>${parts.filter(Boolean).join('<br>')}</p>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
