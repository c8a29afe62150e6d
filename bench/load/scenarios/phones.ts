import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Person } from '../../../src/demo/stand-in/index.ts';
import { HUMAN_SECOND_MS } from '../../../test/support/human-second.ts';
import { type Answer, linkShownTo, Phone } from '../../../test/support/phone.ts';
import { freePort } from '../../../test/support/ports.ts';
import { lostFigure } from '../compare.ts';
import type { Options } from '../options.ts';
import { pause } from '../pace.ts';
import { type Figure, figure, percentile } from '../report.ts';
import type { Rig } from '../rig.ts';
import { inSession, type Session } from '../session.ts';
import { CATEGORIES } from '../sheets.ts';
import { Traffic, wholeGame } from '../traffic.ts';
import type { Venue } from '../venue.ts';

const FLOOD = fileURLToPath(new URL('../flood.ts', import.meta.url));
const FIELDS = 5;
const KEYS_PER_SECOND = 4;
const KEYS_PER_WORD = 8;

interface Round {
  /** For each phone, from the press of Stop on Discord until it has the view that says so. */
  stopMs: number[];
  /** For each key, until its phone is told that it is saved. */
  savedMs: number[];
  commits: number;
}

/** Phones type until Stop is pressed on Discord. Then games on Discord are played with and without a flood. */
export async function phones(rig: Rig, options: Options): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const kind of options.databases) {
    const env = { WEB_HOST: '127.0.0.1', WEB_PORT: String(await freePort()) };
    const setup = { program: 'bot', place: await rig.newPlace(kind), servers: options.tables, env } as const;
    const measured = await inSession(rig, setup, async (session) => [
      ...(await typeAndStop(session, options)),
      ...(await answersInFlood(session, options)),
    ]);
    figures.push(...measured.map((each) => ({ ...each, name: `${kind}: ${each.name}` })));
  }
  return figures;
}

async function typeAndStop(session: Session, options: Options): Promise<Figure[]> {
  const rounds: Round[] = [];
  for (let game = 1; game <= options.repeats; game++) rounds.push(await playRound(session, options, game));
  const stopMs = rounds.flatMap((round) => round.stopMs);
  const savedMs = rounds.flatMap((round) => round.savedMs);
  const commits = rounds.reduce((sum, round) => sum + round.commits, 0);
  return [
    figure(`Stop reaches ${options.phones} phones, median`, percentile(stopMs, 50), 'ms'),
    figure(`Stop reaches ${options.phones} phones, p99`, percentile(stopMs, 99), 'ms', { atMost: 250 }),
    figure('keys', savedMs.length),
    figure('commits while they are typed', commits, '', { under: savedMs.length }),
    figure('a key is saved, p99', percentile(savedMs, 99), 'ms'),
  ];
}

async function playRound(session: Session, options: Options, game: number): Promise<Round> {
  const { ada, link, venue } = await openLobby(session);
  // Each game's phones share one address, as on one Wi-Fi.
  const localAddress = `127.0.0.${1 + (game % 250)}`;
  const room = await Promise.all(
    Array.from({ length: options.phones }, async (_, index) => {
      const phone = await Phone.open(link, { localAddress });
      requireDone(await phone.join(`Phone ${index + 1}`));
      return phone;
    }),
  );
  await pause(HUMAN_SECOND_MS / 1000);
  await ada.command('/slf start');
  await Promise.all(room.map((phone) => phone.until(() => phone.sheet?.isOpen)));
  const letter = room[0].view?.head.letter?.text ?? '';
  const on = await venue.until(({ buttons }) => buttons.some(({ label }) => label === 'Write'), ada);
  await ada.press('Write', { on });
  await ada.submit(Object.fromEntries(CATEGORIES.slice(0, FIELDS).map((name) => [name, `${letter}ada`])));

  const before = await session.program.order('read');
  const savedMs: number[] = [];
  const [stopMs] = await Promise.all([
    pause(Math.max(options.seconds, HUMAN_SECOND_MS / 1000)).then(() => timeStop(ada, room)),
    ...room.map((phone) => typeUntilStop(phone, letter, session.random(), savedMs)),
  ]);
  const commits = (await session.program.order('read')).commits - before.commits;

  await ada.command('/slf end');
  await pause(HUMAN_SECOND_MS / 1000);
  await ada.press('End it');
  for (const phone of room) phone.socket.close();
  return { stopMs, savedMs, commits };
}

async function timeStop(ada: Person, room: Phone[]): Promise<number[]> {
  const pressedAt = performance.now();
  const seen = room.map((phone) =>
    phone.until(() => phone.view?.head.alarm).then(() => performance.now() - pressedAt),
  );
  const [stopMs] = await Promise.all([Promise.all(seen), ada.command('/slf stop')]);
  return stopMs;
}

async function openLobby({ venues }: Session): Promise<{ ada: Person; link: string; venue: Venue }> {
  const venue = venues.take();
  const ada = venue.server.addMember('Ada');
  await ada.command('/slf create', { categories: CATEGORIES.slice(0, FIELDS).join(', ') });
  await venue.until(({ buttons }) => buttons.some(({ label }) => label === 'Phones'), ada);
  await ada.press('Phones');
  return { ada, venue, link: linkShownTo(ada) };
}

/** Each key is a message of its own, and the sheet must hold every one of them afterwards. */
async function typeUntilStop(phone: Phone, letter: string, offset: number, savedMs: number[]): Promise<void> {
  const typed = Array.from({ length: FIELDS }, () => '');
  const saves: Promise<Answer>[] = [];
  await pause(offset / KEYS_PER_SECOND);
  for (let key = 0; phone.sheet?.isOpen && !phone.view?.head.alarm; key++) {
    const [field, sentAt] = [Math.floor(key / KEYS_PER_WORD) % FIELDS, performance.now()];
    typed[field] = letter + offset.toString(36).slice(2, 2 + (key % KEYS_PER_WORD));
    const save = phone.type(field, typed[field]).finally(() => savedMs.push(performance.now() - sentAt));
    // A failure is reported below, once the typing is over.
    save.catch(() => {});
    saves.push(save);
    await pause(1 / KEYS_PER_SECOND);
  }
  for (const answer of await Promise.all(saves)) requireDone(answer);
  const saved = phone.sheet?.fields.map(({ text }) => text);
  if (String(saved) !== String(typed)) throw new Error(`A phone typed ${typed}, and its sheet has ${saved}.`);
}

function requireDone(answer: Answer): void {
  if (answer.type !== 'done') throw new Error(`A phone was told: ${answer.text}`);
}

async function answersInFlood(
  session: Session,
  { tables, rate, seconds, repeats }: Options,
): Promise<Figure[]> {
  const { link } = await openLobby(session);
  const traffic = new Traffic(session, wholeGame, tables);
  const measure = async (): Promise<number[]> => (await traffic.atRate(rate / 3, seconds * repeats)).answerMs;
  const quiet = await measure();
  const flood = fork(FLOOD, [link]);
  try {
    await once(flood, 'message');
    const flooded = await measure();
    flood.send('stop');
    const [attempts] = await once(flood, 'message');
    await traffic.finish();
    return [
      figure('flood: attempts a second', attempts),
      figure('an answer on Discord without it, median', percentile(quiet, 50), 'ms'),
      figure('an answer on Discord during it, median', percentile(flooded, 50), 'ms'),
      figure('an answer on Discord without it, p99', percentile(quiet, 99), 'ms'),
      figure('an answer on Discord during it, p99', percentile(flooded, 99), 'ms'),
      lostFigure(session.tally.lost),
    ];
  } finally {
    flood.kill();
  }
}
