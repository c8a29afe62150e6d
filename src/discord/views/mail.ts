import type { Language } from '../../game/language.ts';
import { clip } from '../../game/text/clean.ts';
import { wordsIn } from '../../locales/index.ts';
import {
  type Admission,
  FAILURES,
  HOLDS,
  type Hold,
  type Mailing,
  type ServerInvite,
  waitingIn,
} from '../../store/mailing.ts';
import { codeBlock, escapeText } from './escape.ts';
import { lines, type Part, type Screen, screen } from './screen.ts';

/** In characters, so that all lists together fit one message. */
const ROOM = { item: 60, queued: 1400, aside: 200, report: 600 };

/** The addresses are numbered, since the report can no longer spell them out. */
export function queuedParts(
  language: Language,
  admissions: Admission[],
  unread: string[],
  serverInvite: ServerInvite,
): Part[] {
  const words = wordsIn(language).mail;
  const held = (hold: Hold | undefined): Admission[] => admissions.filter((each) => each.hold === hold);
  const queued = held(undefined).map(({ number, address }) => words.numbered(number, shown(address)));
  const aside = (heading: string, texts: string[]): Part =>
    listed(language, heading, texts.map(shown), ROOM.aside);
  return [
    listed(language, words.queued(queued.length), queued, ROOM.queued) || words.nothingQueued,
    ...HOLDS.map((hold) =>
      aside(
        words.holds[hold],
        held(hold).map(({ address }) => address),
      ),
    ),
    aside(words.unread, unread),
    queued.length > 0 && inviteNote(language, serverInvite),
  ];
}

export function sendYourselfParts(language: Language, text: string): Part[] {
  return [wordsIn(language).mail.sendYourself, codeBlock(text)];
}

/** It may go to a DM and stay there, so it holds no whole address. */
export function reportScreen(mailing: Mailing, hintOf: (address: string) => string): Screen {
  const { language, recipients, serverInvite } = mailing;
  const words = wordsIn(language).mail;
  const sent = recipients.filter(({ state }) => state === 'sent').length;
  const waiting = waitingIn(mailing).map(({ number, address }) =>
    words.numbered(number, shown(hintOf(address))),
  );
  return screen(sent === recipients.length ? 'go' : 'urgent', [
    words.sent(sent, recipients.length),
    ...FAILURES.map((failure) => {
      const failed = recipients.flatMap((each) =>
        'hint' in each && each.state === failure ? [words.numbered(each.number, shown(each.hint))] : [],
      );
      return listed(language, words.failures[failure], failed, ROOM.report);
    }),
    listed(language, words.waiting, waiting, ROOM.report),
    sent > 0 && serverInvite.state === 'failed' && inviteNote(language, serverInvite),
  ]);
}

function inviteNote(language: Language, { state }: ServerInvite): Part {
  const words = wordsIn(language).mail;
  return state !== 'wanted' && state !== 'made' && `${words.noInvite[state]} ${words.needsInvite}`;
}

function shown(text: string): string {
  return escapeText(clip(text, ROOM.item));
}

function listed(language: Language, heading: string, items: string[], room: number): Part {
  let length = 0;
  const fitting = items.filter((item) => {
    length += item.length + '\n'.length;
    return length <= room;
  });
  const rest = items.length - fitting.length;
  const all = rest > 0 ? [...fitting, wordsIn(language).mail.more(rest)] : fitting;
  return items.length > 0 && lines(heading, ...all);
}
