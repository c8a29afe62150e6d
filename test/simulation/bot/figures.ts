import { precedents } from '../../../src/store/schema.ts';
import { ensure } from '../findings.ts';
import { nameOf, topicOf } from '../memory.ts';
import { keysIn, plainKey } from '../words.ts';
import type { Player } from './player.ts';
import type { Stage } from './stage.ts';

const POINTS_COLUMN = 6;

export async function auditPrecedents({ line, ledger }: Stage) {
  const stored = (await line.db.select().from(precedents)).map((row) => {
    const keys = [row.text, row.otherText].flatMap((text) => (text === null ? [] : plainKey(text)));
    return `${topicOf(row.language, row.category, row.letter)} ${nameOf(keys)} ${row.yes}`;
  });
  const [is, due] = [stored.sort().join('\n'), ledger.memory.lines.join('\n')];
  ensure(is === due, 'precedents', () => `the server remembers\n${is}\nand not\n${due}`);
}

/** What each player reads in their stats and on the leaderboard is what the model scored. */
export async function auditFigures(stage: Stage, players: Player[]) {
  const finished = [...stage.ledger.referees.values()].filter(({ game }) => game.stage.phase === 'finished');
  const board = (await players[0].ask('leaderboard', { period: 'all' })).text.split('\n');
  for (const player of players) {
    const { id, name } = player.person;
    const all = finished.flatMap((referee) => referee.results.filter(({ userId }) => userId === id));
    const ranked = all.filter(({ isAlone }) => !isAlone);
    const sum = (field: 'wins' | 'points' | 'standardPoints' | 'rounds' | 'solos') =>
      ranked.reduce((total, each) => total + each[field], 0);
    const average = Math.round((10 * sum('standardPoints')) / sum('rounds')) / 10;
    const figures = ranked.length > 0 ? [ranked.length, sum('wins'), average, sum('solos')] : [];
    const records = ['easy', 'normal', 'hard'].flatMap((level) => {
      const games = all.filter((each) => each.level === level);
      return games.length > 0
        ? [games.filter(({ beatComputers }) => beatComputers).length, games.length]
        : [];
    });
    const withComputers = all.filter(({ level }) => level !== null).length;
    const alone = all.filter(({ isAlone, level }) => isAlone && level === null).length;
    const sections = withComputers > ranked.length ? [records, figures] : [figures, records];
    const due = [...sections.flat(), ...(alone > 0 ? [alone] : [])];
    if (records.length > 0) stage.observer.coverage.count('computer:stats');
    if (finished.some(({ results, totals }) => results.length > totals.length))
      stage.observer.coverage.count('team:stats');
    const { text } = await player.ask('stats');
    ensure(
      numbersIn(text.replace(/(🎯|personal best).*/g, '')) === due.join(),
      'stats',
      () => `${due} is due:\n${text}`,
    );
    const row = board.find((each) => each.includes(`**${name}**`))?.split(' · ')[1] ?? '';
    const dueRow = ranked.length > 0 ? `${sum('wins')},${ranked.length}` : '';
    ensure(numbersIn(row) === dueRow, 'stats', () => `${name} has ${dueRow}:\n${board.join('\n')}`);
    if (ranked.length > 0) stage.observer.coverage.count('checked:stats');
    if (sum('points') !== sum('standardPoints')) stage.observer.coverage.count('checked:statsByStandard');
  }
}

/** Opens one game of a player's history, and sets its CSV against the model. */
export async function auditExport(stage: Stage, player: Player) {
  await player.ask('history');
  if (!(await player.press('pastGame'))) return;
  const [file] = (await player.press('export'))?.attachments ?? [];
  const referee = stage.ledger.referees.get(/slf-(\w+)\.csv/.exec(file?.filename)?.[1] ?? '');
  ensure(referee, 'export', () => 'a game of the history gives no file');
  const csv = Buffer.from(file.data).toString('utf16le');
  const rows = csv.trim().split('\r\n').slice(1);
  const points = rows.reduce((sum, row) => sum + Number(row.split('\t')[POINTS_COLUMN]), 0);
  const due = referee.totals.reduce((sum, total) => sum + total.points, 0);
  ensure(points === due, 'export', () => `${points} points, not ${due}:\n${csv}`);
  const hidden = keysIn([...referee.keys.rated].join(' ')).filter((key) => referee.isHidden(key));
  const shown = csv.split('\t').map(plainKey);
  ensure(!hidden.some((key) => shown.includes(key)), 'hidden entry', () => csv);
  stage.observer.coverage.count('checked:exports');
}

function numbersIn(text: string) {
  return text.match(/\d+(\.\d+)?/g)?.join() ?? '';
}
