import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORKED_EXAMPLES } from '../game/worked-examples.ts';
import { SEEDED } from '../support/arbitraries.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, standingsOn, startGame, writeAndPass } from '../support/moves.ts';

const MARK_OF: Record<number, string> = { 20: 'Solo', 10: 'Unique', 5: 'Duplicate', 0: 'Invalid' };

test.each(WORKED_EXAMPLES)('$story', async ({ letter, entries, presses, rulings, points }) => {
  const { ada, bob, cy, member, board, clock } = await gameEvening();
  const players = [ada, bob, cy, member('Di')].slice(0, entries.length);
  await startGame(players, { categories: 'City', letters: letter });
  await writeAndPass(players, 'City', entries);
  for (const [seat, player] of players.entries()) {
    await player.press('Rate');
    if (presses[seat]?.length) await player.press('City');
    for (const [entry, mark] of presses[seat] ?? []) await player.press(mark, { under: `**${entry}**` });
    await player.press('Confirm');
  }
  for (const { about, answer } of rulings) {
    for (const entry of about) expect(ada.dms[0].text).toContain(`**${entry}**`);
    await ada.press(answer, { on: ada.dms[0] });
    clock.advance(500);
  }

  expect(ada.dms).toHaveLength(rulings.length > 0 ? 1 : 0);
  for (const [seat, player] of players.entries()) {
    const { name } = player;
    expect(board().plain).toContain(`${name} ${points[seat]} (+${points[seat]})`);
    expect(board().plain).toMatch(new RegExp(`\\([\\w, ]*${name}[\\w, ]*\\) ${points[seat]}\\b`));
    expect((await player.press('My sheet')).message?.plain).toContain(
      `City: ${entries[seat]} · ${MARK_OF[points[seat]]} ${points[seat]}`,
    );
  }
});

test('totals are the sum of the rounds, on every record and in My sheet', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  const players = [ada, bob, cy];
  const round = fc.array(fc.constantFrom('ox', 'ox', 'elm', 'ut', ''), { minLength: 3, maxLength: 3 });
  const rounds = fc.sample(
    round.filter((endings) => endings.some(Boolean)),
    { ...SEEDED, numRuns: 6 },
  );
  await startGame(players, { categories: 'City', letters: 'BCDFGH', rounds: rounds.length });
  const totals = [0, 0, 0];
  for (const [index, endings] of rounds.entries()) {
    if (index > 0) await ada.press('Next round');
    const letter = /Letter: (.)/.exec(board().plain)?.[1];
    const entries = endings.map((ending) => ending && `${letter}${ending}`);
    await writeAndPass(players, 'City', entries);
    await confirmAll(players);
    const gains = entries.map((entry, seat) => {
      const others = entries.filter((other, at) => other && at !== seat);
      if (!entry) return 0;
      return others.length === 0 ? 20 : others.includes(entry) ? 5 : 10;
    });
    for (const [seat, gain] of gains.entries()) totals[seat] += gain;
    const rows = players.map(({ name }, seat) => {
      const place = totals.toSorted((a, b) => b - a).indexOf(totals[seat]) + 1;
      return `${place}. ${name} ${totals[seat]} (+${gains[seat]})`;
    });
    expect(standingsOn(board())).toEqual(rows.toSorted());
  }
  for (const [seat, player] of players.entries()) {
    expect((await player.press('My sheet')).text).toContain(`Total: **${totals[seat]}**`);
  }
});
