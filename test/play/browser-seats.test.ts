import { describe, expect, test } from 'vitest';
import { forgetSeat } from '../../src/app/browser/privacy.ts';
import { seatCaller } from '../../src/app/browser/seat.ts';
import { act } from '../../src/app/change.ts';
import { personalData } from '../../src/app/privacy.ts';
import { browserPlayersOf } from '../../src/store/browser-players.ts';
import { games, players, results } from '../../src/store/schema.ts';
import { codeShownTo, refusalOf, seatsEvening } from '../support/browser-seats.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, csvRowsIn, dataOf, labelsOn, standingsOn, write } from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const DAY = 24 * 3600;
const PASS = { type: 'pass', round: 1, lettersDrawn: 1 } as const;
const CONFIRM = { type: 'confirm', round: 1 } as const;
const spaced = (text: string) => text.replaceAll('\u00a0', ' ');

/** Ada and Mia, who has a phone, in the lobby. */
async function withMia(settings = {}) {
  const evening = await seatsEvening();
  const code = await evening.lobby(settings);
  return { ...evening, code, mia: await evening.seat(code, 'Mia') };
}

async function playRound(
  { ada, mia }: Awaited<ReturnType<typeof withMia>>,
  own: Record<string, string> = { City: 'Mainz', River: 'Main' },
) {
  await ada.press('Start');
  await mia.type({ 0: 'Madrid' });
  await mia.play(PASS);
  await write(ada, own);
  await ada.press('Pass');
  await mia.play(CONFIRM);
  await confirmAll([ada]);
}

test('without browser seats, no screen speaks of them', async () => {
  const { ada, board } = await gameEvening();
  await ada.command('/slf create');
  expect(labelsOn(board())).toEqual(['Join', 'Leave', 'Start', 'Settings', 'Add computer']);
  for (const command of ['/slf status', '/slf help', '/slf privacy'])
    expect(String((await ada.command(command)).message)).not.toMatch(/phones|browser/i);
  expect((await ada.press('Details')).text).not.toMatch(/phones|browser/i);
});

describe('a link', () => {
  test('is shown only to players, opens only its game, and is stored nowhere', async () => {
    const { ada, bob, board, database, server, logs, code, mia, newBrowser } = await withMia({
      private: true,
    });
    expect(ada.messages.findLast(({ ephemeral }) => ephemeral).attachments).toHaveLength(1);
    expect(board().text).not.toContain(code);
    expect((await bob.press('Phones', { on: board() })).text).toContain('not in this game');
    expect((await mia.view()).knownId).toBeUndefined();

    await ada.press('Big screen');
    const screen = codeShownTo(ada);
    bob.goTo(server.createChannel('other'));
    await bob.command('/slf create');
    await bob.press('Phones');
    const stranger = newBrowser();
    expect(await stranger.open(screen)).toMatchObject({ kind: 'screen' });
    const forged = [
      code.slice(0, 6),
      screen,
      screen.replace('.s.', '.j.'),
      codeShownTo(bob).slice(0, 6) + code.slice(6),
      '',
    ];
    for (const each of forged) expect(await refusalOf(stranger.join(each, 'Eve')), each).toBe('deadLink');

    const stored = JSON.stringify([
      await database.db.select().from(games),
      await database.db.select().from(players),
      logs,
    ]);
    for (const secret of [code.slice(9), screen.slice(9), mia.secret]) expect(stored).not.toContain(secret);
  });

  test('can be voided, with or without those who came by it', async () => {
    const { ada, board, code, mia, seat, newBrowser } = await withMia();
    await ada.press('New link');
    await ada.press('Void it');
    const second = codeShownTo(ada);
    expect(await refusalOf(newBrowser().open(code))).toBe('deadLink');
    expect(await mia.open(code)).toMatchObject({ kind: 'seat' });

    const eve = await seat(second, 'Eve');
    expect(spaced((await ada.press('New link')).text)).toContain('Came by this link: 📱 Eve');
    await ada.press('Void and remove them');
    expect(spaced(board().plain)).toContain('📱 Mia');
    expect(board().plain).not.toContain('Eve');
    expect(await refusalOf(eve.play({ type: 'join' }))).toBe('kicked');
  });

  test('is in the text of a mailed invitation, which says if it works only at home', async () => {
    const { ada, lobby } = await seatsEvening({ url: 'http://192.168.1.20:3000' });
    const code = await lobby();
    const { text } = await ada.command('/slf invite', { emails: 'oma@example.org' });
    expect(text).toContain(`http://192.168.1.20:3000/#${code}`);
    expect(text).toContain('same Wi-Fi');
  });
});

describe('a name', () => {
  test('stays text, is marked, and cannot be that of somebody else', async () => {
    const { bob, board, code, seat, newBrowser } = await withMia();
    const eve = newBrowser();
    await expect(eve.join(code, ' ÁDA ')).rejects.toMatchObject({
      refusal: { code: 'nameTaken', canAsk: false },
    });
    await expect(eve.join(code, 'mia')).rejects.toMatchObject({
      refusal: { code: 'nameTaken', canAsk: true },
    });
    for (const name of ['\u200b', 'x'.repeat(33)])
      expect(await refusalOf(eve.join(code, name))).toBe('seatName');
    await seat(code, '**Hi** @everyone');
    await eve.join(code, 'Bob');
    await eve.join(code, 'Again');
    await bob.press('Join', { on: board() });
    expect(spaced(board().plain)).toMatch(/📱 \*\*Hi\*\* @.?everyone\n📱 Bob \(2\)\nBob\n/);
    expect(board().pinged).toEqual([]);
  });

  test('that a server’s filter blocks does not reach the channel', async () => {
    const { server, board, code, seat, tolerate } = await withMia();
    tolerate(200000);
    server.blockWords(['Rude']);
    await seat(code, 'Rude');
    expect(spaced(board().plain)).toContain('📱 Player 3');
  });
});

test('a kicked browser stays out, even after it has deleted its data', async () => {
  const { ada, app, code, mia } = await withMia();
  await ada.command('/slf status');
  await ada.choose('Remove a player', ['📱 Mia']);
  await ada.press('Remove');
  expect(await refusalOf(mia.join(code, 'Mia'))).toBe('kicked');
  await forgetSeat(app(), mia.seat);
  expect(await refusalOf(mia.join(code, 'Another'))).toBe('kicked');
});

test('a browser player is not pinged and does not lead, so the game ends with its last account', async () => {
  const { ada, bob, channel, board, app, mia } = await withMia();
  await bob.press('Join', { on: board() });
  const claim = act(app(), seatCaller(app(), mia.seat), mia.seat.gameId, { type: 'takeOver' });
  expect(await refusalOf(claim)).toBe('onlyOnDiscord');
  await ada.press('Start');
  expect(channel.messages.map(({ text }) => text).join()).not.toContain('browser-');
  await ada.command('/slf leave');
  const { initiator, members } = await mia.view();
  expect(members.find(({ seat }) => seat === initiator).name).toBe('Bob');
  await bob.command('/slf leave');
  expect((await mia.view()).stage).toMatchObject({ phase: 'finished', cause: 'deserted' });
});

test('a browser player has a place and a row in the CSV, but gives nobody a win', async () => {
  const evening = await withMia();
  const { ada, board } = evening;
  await playRound(evening);
  expect(standingsOn({ plain: spaced(board().plain) }).join()).toMatch(/1\. Ada 30.*2\. 📱 Mia 10/);
  expect(board().plain).toContain('only if you played against somebody with a Discord account');
  expect(await csvRowsIn(ada)).toContainEqual(['1', 'M', '📱 Mia', 'City', 'Madrid', 'Unique', '10']);
  expect((await ada.command('/slf leaderboard')).text).not.toMatch(/Ada|Mia/);
});

test('a second browser does not make a win against computers count', async () => {
  const evening = await withMia({ categories: 'Thing, Stuff', computers: 1 });
  await playRound(evening, { Thing: 'Mug', Stuff: 'Metal' });
  const rows = await evening.database.db.select().from(results).orderBy(results.seat);
  expect(rows[0]).toMatchObject({ userId: evening.ada.id, place: 1, alone: true, beatComputers: false });
  expect(rows.slice(1).map(({ userId }) => userId)).toEqual([null, null]);
});

test('Play again carries a seat along, and deleting erases it from both games', async () => {
  const evening = await withMia();
  const { ada, app, channel, board, database, code, mia, newBrowser, restart, skip } = evening;
  await playRound(evening);
  expect(await refusalOf(newBrowser().join(code, 'Eve'))).toBe('gameOver');
  await ada.press('Play again');
  await restart();
  const first = mia.seat.gameId;
  await mia.open(/Game ID: (\w+)/.exec(board().plain)[1]);
  expect(await mia.view()).toMatchObject({
    follows: first,
    stage: { phase: 'lobby' },
    viewer: { name: 'Mia' },
  });
  expect(spaced(board().plain)).toContain('📱 Mia');
  expect(await browserPlayersOf(database.db, first)).toEqual([{ userId: mia.seat.userId, name: 'Mia' }]);
  expect(JSON.stringify(await personalData(app(), mia.seat.userId))).toContain('Madrid');

  await forgetSeat(app(), mia.seat);
  await skip(1);
  expect(channel.messages.map(({ text }) => text).join()).not.toMatch(/Mia|Madrid/);
  expect(await refusalOf(mia.view())).toBe('seatGone');
});

test('a seat lasts for 30 days after the game, and no longer', async () => {
  const evening = await withMia();
  const { app, database, code, mia, skip } = evening;
  await playRound(evening);
  await skip(30 * DAY - 60);
  expect((await mia.view()).scoredRounds).toBe(1);
  await skip(60);
  expect(JSON.stringify(await database.db.select().from(games))).not.toContain(mia.seat.holder);
  expect(await refusalOf(mia.open(code))).toBe('deadLink');
  expect(await refusalOf(forgetSeat(app(), mia.seat))).toBe('seatGone');
});

describe('asking for a seat back', () => {
  test('needs the initiator, who tells a stranger by the number, and takes it from the old browser', async () => {
    const evening = await withMia({ rounds: 2, letters: 'MD' });
    const { ada, bob, board, code, mia, newBrowser } = evening;
    await ada.press('Start');
    await mia.type({ 0: 'Madrid' });
    await bob.command('/slf join');
    const [eve, other] = [newBrowser(), newBrowser()];
    expect(await refusalOf(eve.ask(code, 'Ada'))).toBe('noSeatOfName');
    await eve.ask(code, 'Mia');
    const called = board();
    expect(called.pinged).toContain(ada.id);
    await other.ask(code, 'mia');
    expect(board().id).toBe(called.id);
    expect((await bob.press('Seat requests')).text).toContain('Only the initiator');

    const { request } = await other.open(code);
    expect(board().plain).not.toContain(String(request.number));
    await ada.press('Seat requests');
    await ada.press('Approve', { under: String(request.number) });
    expect(await eve.open(code)).toMatchObject({ request: { state: 'declined' } });
    await other.open(code);
    expect((await other.view()).sheet.entries).toEqual(['Madrid', '']);
    expect(await refusalOf(mia.type({ 0: 'Mine' }))).toBe('seatGone');
    expect(board().plain).not.toContain('asks for');
  });

  test('pings once in a group DM between rounds, and a stranger cannot go on nagging', async () => {
    const evening = await seatsEvening();
    const { ada, lobby, seat, newBrowser } = evening;
    const group = PLACES['a group'](evening);
    const code = await lobby({ rounds: 2, letters: 'MD' });
    const mia = await seat(code, 'Mia');
    await playRound({ ...evening, code, mia });
    await newBrowser().ask(code, 'Mia');
    expect(group.messages.at(-1).pinged).toEqual([ada.id]);
    await ada.press('Seat requests');
    await ada.press('Decline');
    const posted = group.messages.map(({ id }) => id);
    for (let count = 1; count < 10; count++) await newBrowser().ask(code, 'Mia');
    expect(await refusalOf(newBrowser().ask(code, 'Mia'))).toBe('tooManySeatRequests');
    expect(group.messages.map(({ id }) => id)).toEqual(posted);
    expect((await ada.press('Seat requests')).text).toContain('4 more');
    expect(labelsOn((await ada.press('More')).message)).toContain('Big screen');
  });

  test('also takes the earlier games from the old browser', async () => {
    const evening = await withMia();
    const { ada, app, mia, newBrowser } = evening;
    await playRound(evening);
    await ada.press('Play again');
    await ada.press('Phones');
    await newBrowser().ask(codeShownTo(ada), 'Mia');
    await ada.press('Seat requests');
    await ada.press('Approve');
    expect(await refusalOf(forgetSeat(app(), mia.seat))).toBe('seatGone');
  });
});

describe('Write in browser', () => {
  test('works once, and lets that browser neither lead nor delete the account’s data', async () => {
    const { ada, app, newBrowser } = await withMia({ letters: 'MD' });
    await ada.press('Write in browser');
    const code = codeShownTo(ada);
    const own = newBrowser();
    expect(await own.open(code)).toMatchObject({ kind: 'own', name: 'Ada' });
    await own.takeOwn(code);
    expect(await refusalOf(newBrowser().takeOwn(code))).toBe('deadLink');
    for (const action of [{ type: 'start', draw: 0 }, { type: 'end' }, { type: 'leave' }])
      expect(await refusalOf(act(app(), seatCaller(app(), own.seat), own.seat.gameId, action))).toBe(
        'onlyOnDiscord',
      );

    await ada.press('Start');
    await own.type({ 0: 'Mainz' });
    await own.play({ type: 'skip', round: 1, lettersDrawn: 1 });
    expect((await own.view()).lettersDrawn).toBe(1);
    expect((await ada.press('Write')).form.fields[0].value).toBe('Mainz');
    await ada.submit({});
    await forgetSeat(app(), own.seat);
    expect(await refusalOf(own.view())).toBe('seatGone');
    expect((await dataOf(ada)).games).toMatchObject([{ name: 'Ada' }]);
  });

  test('lapses after ten minutes, and its owner can disconnect the browser', async () => {
    const { ada, board, newBrowser, skip } = await withMia();
    const ownCode = async () => {
      await ada.press('Phones', { on: board() });
      await ada.press('Write in browser');
      return codeShownTo(ada);
    };
    const own = newBrowser();
    const stale = await ownCode();
    await skip(601);
    expect(await refusalOf(own.takeOwn(stale))).toBe('deadLink');
    await own.takeOwn(await ownCode());
    await ownCode();
    await ada.press('Disconnect');
    expect(await refusalOf(own.view())).toBe('seatGone');
  });
});
