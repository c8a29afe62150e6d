import { expect, test } from 'vitest';
import { withPrecedents } from '../../src/game/advice.ts';
import { conceal } from '../../src/game/concealment.ts';
import { openJudging } from '../../src/game/judging/lines.ts';
import { hashOfEntry } from '../../src/game/text/hash.ts';
import { rules } from '../../src/locales/es/rules.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { written } from './scenario.ts';

const spanish = { ...rulesOf('en'), ...rules };

function rating() {
  const { game } = written(['Año', 'Ano'], { letters: 'A' });
  if (game.stage.phase !== 'rating') throw new Error('The rating has not begun.');
  return { game, stage: game.stage };
}

test('in Spanish, a precedent on Ano says nothing of Año', () => {
  const precedents = [{ category: 0, hash: hashOfEntry('ANO', spanish), other: null, yes: false }];
  const round = withPrecedents(rating().stage.round, [], { lists: [], precedents }, spanish);
  const { lines, suggested } = openJudging(round, ['Cosa'], {
    spelling: spanish,
    lists: [],
    isStrict: false,
  });
  expect(lines[0].map(({ text }, id) => [text, suggested[0][id] !== null])).toEqual([
    ['Ano', false],
    ['Año', true],
  ]);
});

test('in Spanish, hiding Ano leaves Año', () => {
  const { game, stage } = rating();
  const judging = openJudging(stage.round, ['Cosa'], { spelling: spanish, lists: [], isStrict: false });
  const hidden = [hashOfEntry('Ano', spanish)];
  expect(conceal({ ...game, hidden, stage: { ...stage, judging } }, () => spanish).stage).toMatchObject({
    round: { sheets: [{ entries: ['Año'] }, { entries: [''] }] },
    judging: { lines: [[{ text: '' }, { text: 'Año' }]] },
  });
});
