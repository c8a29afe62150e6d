// What a page that stays open gets and may do, while its seat and its game change.
import { expect, test } from 'vitest';
import type { Request } from '../../src/web/page/protocol.ts';
import { mailServer } from '../support/mail-server.ts';
import {
  confirmAll,
  labelsOn,
  pressInMore,
  standingsOn,
  strike,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { linkShownTo, type Phone } from '../support/phone.ts';
import { phoneEvening } from '../support/phones.ts';
import { PLACES } from '../support/places.ts';

type Evening = Awaited<ReturnType<typeof phoneEvening>>;

const CITY = { categories: 'City', letters: 'MK', rounds: 2 };
const act = (action: object) => ({ do: 'act', action }) as Request;

async function press({ tick }: Evening, phone: Phone, label: string) {
  await phone.until(() => phone.button(label));
  expect(await phone.press(label)).toMatchObject({ type: 'done' });
  await tick();
}

/** Ada writes an -ada and the phone a -fone, each after the round's letter. */
async function writeRound(evening: Evening, phone: Phone) {
  await phone.until(() => phone.sheet?.isOpen);
  const letter = phone.view.head.letter.text;
  await evening.type(phone, 0, `${letter}fone`);
  await press(evening, phone, 'Pass');
  await writeAndPass([evening.ada], 'City', [`${letter}ada`]);
  return letter;
}

async function playRound(evening: Evening, phone: Phone) {
  const letter = await writeRound(evening, phone);
  await press(evening, phone, 'Confirm');
  await confirmAll([evening.ada]);
  await phone.until(() => phone.text.includes('"standings"'));
  return letter;
}

test('whoever is removed with a voided link sees no more of the game, and can still delete their data', async () => {
  const evening = await phoneEvening();
  const { ada, open, seat } = evening;
  const link = await evening.lobby({ ...CITY, private: true });
  await ada.press('Big screen');
  const [screen, visitor] = [await open(linkShownTo(ada)), await open(link)];
  const eve = await seat(link, 'Eve');
  await ada.command('/slf status');
  for (const label of ['Phones', 'New link', 'Void and remove them']) await ada.press(label);
  const dee = await seat(linkShownTo(ada), 'Dee');
  const others = [eve, screen, visitor];
  await Promise.all(others.map((page) => page.sync()));
  const before = others.map(({ received }) => received.length);

  await ada.command('/slf start');
  await playRound(evening, dee);
  const during = dee.view.scene;
  await eve.request({ do: 'go', place: { at: 'record', round: 1, during } });
  await ada.command('/slf end');
  await Promise.all(others.map((page) => page.sync()));
  for (const [index, { received }] of others.entries())
    expect(received.slice(before[index]).join()).not.toContain('"view"');
  expect((await visitor.join('Zed')).type).toBe('refused');

  const again = await open(link, { cookie: eve.cookie });
  expect(again.text).toContain('removed');
  expect(again.text).not.toMatch(/Ada|Dee|fone/);
  await again.press('Delete my data');
  expect(again.view.scene).toBe('forgotten');
});

test('whoever has left sees only their own rounds, and can delete their data', async () => {
  const evening = await phoneEvening();
  const { ada, seat } = evening;
  const link = await evening.lobby({ ...CITY, teams: 2 });
  const dee = await seat(link, 'Dee');
  const eve = await seat(link, 'Eve');
  await press(evening, eve, 'Team 2');
  await ada.command('/slf start');
  const first = await playRound(evening, dee);
  await press(evening, eve, 'Leave');
  const before = eve.received.length;

  await ada.command('/slf start');
  await eve.request({ do: 'go', place: { at: 'record', round: 1, during: eve.view.scene } });
  const second = await playRound(evening, dee);
  await press(evening, eve, 'My sheet');
  expect(eve.text).toContain(`${first}fone`);
  expect(eve.received.slice(before).join()).not.toMatch(
    new RegExp(`\\b${second}(fone)?\\b|[Aa]da|Dee|Round 2`),
  );
  for (const label of ['Back to the game', 'My data', 'Delete my data']) await press(evening, eve, label);
  expect(eve.view.scene).toBe('forgotten');
});

test('an open page loses a seat that is given to another browser, and one whose 30 days are over', async () => {
  const evening = await phoneEvening();
  const { ada, open, seat, skip, tick } = evening;
  const link = await evening.lobby({ categories: 'City', letters: 'M', rounds: 1 });
  const old = await seat(link, 'Dee');
  const dee = await open(link);
  await dee.request({ do: 'reclaim', name: 'Dee' });
  await tick();
  for (const label of ['Seat requests', 'Approve']) await ada.press(label);
  await ada.command('/slf start');
  await playRound(evening, dee);
  expect(old.view.scene).toBe('replaced');
  expect(old.received.join()).not.toContain('Mfone');
  expect((await old.request({ do: 'forget' })).type).toBe('refused');

  await skip(30 * 24 * 3600);
  await dee.until(() => !dee.text.includes('Mfone'));
  expect((await dee.request({ do: 'forget' })).type).toBe('refused');
});

test('a correction reaches the phones and the big screen at once', async () => {
  const evening = await phoneEvening();
  const { ada, open, seat } = evening;
  const link = await evening.lobby(CITY);
  await ada.press('Big screen');
  const pages = [await seat(link, 'Dee'), await open(linkShownTo(ada))];
  await ada.command('/slf start');
  const letter = await playRound(evening, pages[0]);
  await pressInMore(ada, 'Correct');
  await strike(ada, `${letter}fone`);
  for (const page of pages) {
    await page.sync();
    expect(page.text).toMatch(/"name":"📱 Dee"[^}]*"points":0/);
  }
});

test('in own time, a phone shows the last round until Write brings the next letter', async () => {
  const evening = await phoneEvening();
  const dee = await evening.seat(await evening.lobby({ ...CITY, pace: 'own-time' }), 'Dee');
  await evening.ada.command('/slf start');
  await press(evening, dee, 'Write');
  const letter = dee.view.head.letter.text;
  await evening.type(dee, 0, `${letter}fone`);
  await press(evening, dee, 'Pass');
  await write(evening.ada, { City: `${letter}ada` });
  await press(evening, dee, 'Confirm');
  await confirmAll([evening.ada]);
  await dee.until(() => dee.button('Write'));
  expect(dee.text).toMatch(new RegExp(`Round 1 · ${letter}.*"standings".*${letter}ada`));
  expect(dee.received.join()).not.toMatch(letter === 'M' ? /\bK\b/ : /\bM\b/);
  await press(evening, dee, 'Write');
  expect(dee.text).not.toContain('"standings"');
});

test('at the table, the initiator’s own browser does not mark a guest’s entry', async () => {
  const evening = await phoneEvening();
  const { ada, open } = evening;
  await evening.lobby({ categories: 'City', letters: 'M', scoring: 'table' });
  await ada.press('Write in browser');
  const own = await open(linkShownTo(ada));
  await own.request({ do: 'claim' });
  for (const label of ['Settings', 'Add guest']) await ada.press(label);
  await ada.submit({ Name: 'Oma' });
  await ada.command('/slf start');
  await write(ada, { City: 'Mainz' });
  await ada.press('Pass');
  await ada.press('Write for Oma');
  await ada.submit({ City: 'Minsk' });
  await ada.press('Done');
  await own.until(() => own.button('Confirm'));

  const { lines } = own.view.blocks.find((block) => block.kind === 'lines');
  expect(lines.map(({ text, strike }) => [text, strike !== undefined])).toEqual([
    ['Mainz', true],
    ['Minsk', false],
  ]);
  const minsk = [{ category: 0, line: 1 }];
  const striking = act({ type: 'strike', round: 1, fix: false, among: minsk, struck: minsk });
  expect((await own.request(striking)).type).toBe('refused');
});

test('numbers and texts that no page would send are refused in every phase, and nothing fails', async () => {
  const evening = await phoneEvening();
  const { ada, bob, seat } = evening;
  const link = await evening.lobby({ ...CITY, teams: 2, rules: 'favourite' });
  const dee = await seat(link, 'D\u0000e\ud800e');
  await bob.press('Join');
  const far = Number.MAX_SAFE_INTEGER;
  const wrong = [
    { category: far, line: 0 },
    { category: 0, line: far },
  ];
  const requests = [
    act({ type: 'switchTeam', team: 999 }),
    act({ type: 'nameTeam', team: 999, name: 'x' }),
    ...['write', 'stop', 'takeShare'].map((type) => act({ type, round: far })),
    act({ type: 'takeShare', round: 1 }),
    ...['pass', 'skip'].map((type) => act({ type, round: 1, lettersDrawn: far })),
    act({ type: 'mark', round: 1, category: 0, change: { line: 0, to: { partner: far } } }),
    ...wrong.flatMap((ref) => [
      act({ type: 'strike', round: 1, fix: false, among: [ref], struck: [ref] }),
      act({ type: 'mark', round: 1, category: ref.category, change: { line: ref.line, to: 'alone' } }),
      act({ type: 'favour', round: 1, favourite: ref }),
    ]),
    { do: 'reclaim', name: '\u0000' },
  ] as Request[];
  const tryAll = async () => {
    await dee.sync();
    const places = [...wrong.map((ref) => ({ at: 'line', ...ref })), { at: 'record', round: far }];
    const going = places.map(
      (place) => ({ do: 'go', place: { ...place, during: dee.view.scene } }) as Request,
    );
    for (const request of [...requests, ...going])
      expect((await dee.request(request)).type, JSON.stringify(request)).not.toBe('failed');
    await evening.doorClock.advance(5000);
    await evening.tick();
  };
  await tryAll();
  await ada.command('/slf start');
  await tryAll();
  expect((await evening.type(dee, far, 'x')).type).toBe('refused');
  expect((await evening.type(dee, 0, 'M\u0000\ud800')).type).toBe('done');
  await writeRound(evening, dee);
  await tryAll();
  await press(evening, dee, 'Confirm');
  await confirmAll([ada]);
  await tryAll();
  expect(dee.received.join()).not.toMatch(new RegExp([ada.id, bob.id, 'browser-'].join('|')));
});

test('the link in a mail seats a phone in a private game, and the page never has the ID to join by', async () => {
  const post = await mailServer();
  const evening = await phoneEvening({ bot: { mail: post.settings } });
  await evening.lobby({ ...CITY, private: true });
  await evening.ada.command('/slf invite', { emails: 'oma@guest.test' });
  await evening.wait(3);
  const [{ text, html }] = post.mails;
  const [link] = /http:\S+\/#\S+/.exec(text);
  expect(html).toContain(`href="${link}"`);
  const oma = await evening.seat(link, 'Oma');
  expect(evening.board().plain).toContain('Oma');
  expect(oma.received.join()).not.toContain(/join id:(\w+)/.exec(text)[1]);
});

test('in a group DM, the boards follow what phones do', async () => {
  const evening = await phoneEvening();
  const { ada, wait } = evening;
  const group = PLACES['a group'](evening);
  const board = () => group.messages.at(-1);
  const dee = await evening.seat(await evening.lobby({ ...CITY, grace: 5 }), 'Dee');
  expect(board().plain).toContain('Dee');
  await ada.press('Start');
  await dee.until(() => dee.sheet);
  await evening.type(dee, 0, `${dee.view.head.letter.text}fone`);
  await press(evening, dee, 'Stop!');
  expect(board().plain).toMatch(/Dee.*Stop/);
  await wait(5);
  expect(labelsOn(board())).toContain('Rate');
  await confirmAll([ada]);
  await press(evening, dee, 'Confirm');
  expect(standingsOn(board())[0]).toMatch(/Dee 20/);
});
