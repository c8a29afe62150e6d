// The page's unsaved text, with a connection whose answers come when the test says so.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Draft } from '../../src/web/page/draft.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

test('a slip that was taken back on a slow connection is mended, although the connection is then lost', async () => {
  const sent = [];
  const ask = ({ fields }) => new Promise((answer) => sent.push({ text: fields[0].text, answer }));
  const draft = new Draft({ isOpen: true, ask }, () => {});
  const sheet = { round: 1, lettersDrawn: 1, fields: [{ label: 'Animal' }] };
  for (const text of ['Mouse', 'Mousex', 'Mouse']) {
    draft.edit(sheet, { category: 0, text });
    draft.send();
  }
  for (const [at, type] of ['done', 'done', 'lost'].entries()) sent[at].answer({ type });
  await vi.runAllTimersAsync();
  expect(draft.isSaved).toBe(false);
  expect(sent.map(({ text }) => text)).toEqual(['Mouse', 'Mousex', 'Mouse', 'Mouse']);

  sent[3].answer({ type: 'done' });
  await vi.runAllTimersAsync();
  expect(draft.isSaved).toBe(true);
});
