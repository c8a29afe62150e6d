import { expect, test } from 'vitest';
import { builtInPacks } from '../../src/game/packs.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { openLobby, panelOf, standingsOn } from '../support/moves.ts';

test('computers score in every pack, and nothing that they write is doubted', async () => {
  const { ada, board, wait } = await gameEvening();
  for (const { id } of builtInPacks(rulesOf('en'))) {
    // One person may create only so many games in a short time.
    await wait(300);
    await openLobby([ada], { pack: id, letters: 'S', rounds: 1, computers: 2, level: 'hard' });
    expect(board().plain, id).not.toContain('Computers know no answers');
    await ada.press('Start');
    await ada.press('Pass');
    expect(panelOf(ada).plain, id).not.toMatch(/❓|❌/);
    await ada.press('Confirm');
    expect(standingsOn(board()).slice(0, 2).join(), id).toMatch(/Computer \d [1-9]\d+.*Computer \d [1-9]\d+/);
  }
});
