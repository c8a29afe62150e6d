import { domainToASCII } from 'node:url';
import { cleanLines } from '../../game/text/clean.ts';
import { trimEndOf } from '../../game/text/enclosed.ts';

export interface Addresses {
  /** Each once, in the order given. */
  addresses: string[];
  /** What is neither an address nor plainly the name of one. */
  unread: string[];
}

const LONGEST = { address: 254, local: 64 };
/** Without `%` and `!`, by which some servers pass a mail on to another host. */
const LOCAL = /^[\p{L}\p{M}\p{N}_'+=&#$*/^~-]+(?:\.[\p{L}\p{M}\p{N}_'+=&#$*/^~-]+)*$/u;
const DOMAIN = /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

const QUOTED_NAME = /(?<=^|[\s,;])["“„][^"“”„<>]*["”“] ?(?=<)/g;
/** Outlook writes `Doe, Jo <jo@example.org>; …` without quotes. */
const SURNAME_FIRST = /(?<=^|;)[^@<>,;.\n]+,[^@<>,;\n]+(?=<[^<>]+> ?(?:;|$))/g;
/** Looks back only from a bracket, since doing so from every character takes quadratic time. */
const COMMENT = / \((?<=@[^\s,;]+ \()[^()@]*\)/g;
const MAILTO = /mailto:([^\s?<>,;)]*)(?:\?[^\s<>,;)]*)?/gi;
/** An address in angle brackets, or a run of anything else. */
const TOKEN = /<[^<>]*>|[^\s<>()[\]|:]+/g;
const OPENING = /^["'“”„‘’«»`*•]+/;
const CLOSING = '"\'“”„‘’«»`*.!?';
/** Even before `<…>`, this is a mistyped address rather than a name. */
const DOMAIN_LIKE = /@|\.[a-z]{2}/;

/**
 * Reads addresses as mail programs, spreadsheets and people write them. A parser for mail headers, such as
 * nodemailer's, finds no address at all in a list that has only spaces, tabs or line breaks between them.
 */
export function parseAddresses(raw: string): Addresses {
  // Cleaned first as well, since normalising a tall stack of accents takes quadratic time.
  const text = cleanLines(cleanLines(raw).normalize('NFKC'))
    .replace(MAILTO, '$1')
    .replace(QUOTED_NAME, '')
    .replace(COMMENT, '');
  const pieces = (text.includes(';') ? text.replace(SURNAME_FIRST, '') : text).split(/[,;\n、]/);
  const addresses = new Map<string, string>();
  const unread = new Set<string>();
  for (const item of pieces.flatMap(itemsOf)) {
    const address = addressOf(item);
    if (!address) unread.add(item);
    else if (!addresses.has(address.toLowerCase())) addresses.set(address.toLowerCase(), address);
  }
  return { addresses: [...addresses.values()], unread: [...unread] };
}

/** Leaves out the words before `<…>`, and keeps other neighbouring words together. */
function itemsOf(piece: string): string[] {
  const items: string[] = [];
  let words: string[] = [];
  for (const token of piece.match(TOKEN) ?? []) {
    const bracketed = token.startsWith('<');
    const bare = trimEndOf((bracketed ? token.slice(1, -1).trim() : token).replace(OPENING, ''), CLOSING);
    if (!bracketed && !DOMAIN_LIKE.test(bare)) words.push(bare);
    else {
      items.push(bracketed && addressOf(bare) ? '' : words.join(' ').trim(), bare);
      words = [];
    }
  }
  return [...items, words.join(' ').trim()].filter((item) => /[\p{L}\p{N}@]/u.test(item));
}

function addressOf(text: string): string | undefined {
  const [local = '', host = '', ...more] = text.replaceAll('’', "'").split('@');
  // domainToASCII reads a URL's host, so it would stop at a slash and decode a percent sign.
  if (more.length > 0 || /[/\\?#%]/.test(host)) return undefined;
  const domain = domainToASCII(host);
  const address = `${local}@${domain}`;
  const fits = Buffer.byteLength(local) <= LONGEST.local && Buffer.byteLength(address) <= LONGEST.address;
  return fits && LOCAL.test(local) && DOMAIN.test(domain) ? address : undefined;
}

/** Capitals, a `+tag` and Gmail's dots all lead to the same person. */
export function mailboxOf(address: string): string {
  const [local = '', domain = ''] = address.toLowerCase().split('@');
  const name = local.replace(/\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}

/** Enough for whoever typed the address to know it again: `ad…@ex….org`. */
export function hintOf(address: string): string {
  const [local = '', domain = ''] = address.split('@');
  const start = (part: string): string => [...part].slice(0, part.length > 3 ? 2 : 1).join('');
  const dot = domain.lastIndexOf('.');
  return `${start(local)}…@${start(domain.slice(0, dot))}…${domain.slice(dot, dot + 8)}`;
}
