import { MessageFlags } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Messenger } from '../../src/discord/delivery/requests/messenger.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { runBatch } from './batch.ts';
import { playBot } from './bot/ways.ts';
import { unusedDatabase } from './database.ts';
import { Coverage } from './findings.ts';
import { BROWSER_ACTIONS } from './rules/browsers.ts';
import { ACTION_TYPES } from './rules/moves.ts';
import { playRules } from './rules/play.ts';

const ON_A_BUSY_MACHINE = { timeout: 600_000 };

test('random games through the rules keep every promise and can be finished', ON_A_BUSY_MACHINE, async () => {
  const { coverage, failures } = await runBatch({
    level: 'rules',
    firstSeed: 4101,
    seeds: 1700,
    play: playRules,
  });
  console.info(String(coverage));
  expect(failures.join('\n\n')).toBe('');
  const wanted = {
    action: `${[...ACTION_TYPES, ...BROWSER_ACTIONS].join(' ')} enterDay rateDay`,
    phase: 'writing grace typing rating ruling scored finished reopened',
    computer: 'easy normal hard stop reloaded beaten objects',
    team: 'merged returned kicked sharedSheet secretRating clash graceAfterOwnStop erased keptAfterDeletion stats',
    guest: 'typed leftOut secrecy forgotten kickedWithSponsor',
    games: 'played ended deserted idle',
    refusal:
      'needsConfirmation ratingChanged fixedAfterStart hostsOnly initiatorOnly inviteOnly kicked letterSkipped noSpareLetter outdated roundOver sheetIncomplete tooEarlyToTakeOver writingOver noStop tooEarlyToStop notAFavourite teamsFixed notYourGuest',
    fault: 'doubled outage',
    round: 'hosted pages private skipped skippedByVote resetAtTable',
    late: 'admitted declined holdsRound',
    ownTime: 'lapsed late formFailed',
    autoplay: 'joined reopened unwritten',
    room: 'admitted tie upheld alone overturned',
    voided: 'writing rating guest computer',
    lesson: 'ruling agreement correction undone',
    precedent: 'valid invalid same',
    checked: 'reloads views invitations stats statsByStandard',
    struck: 'silent table correcting',
    fresh: 'firstRound laterRound poolUsedUp',
    stop: 'late closeHurries',
    majority: 'upheld overturned tie',
    scored: `points alliteration favourite rivalFavourites penalty penaltyDownToZero penaltyByClose
      points+alliteration points+favourite points+penalty alliteration+favourite alliteration+penalty favourite+penalty`,
    corrected: 'points alliteration favourite penalty',
  };
  expect(coverage.missing(wanted)).toEqual([]);
});

test.each(DATABASE_KINDS)(
  'random evenings with faults keep every promise (%s)',
  ON_A_BUSY_MACHINE,
  async (kind) => {
    const database = await unusedDatabase(kind);
    const { coverage, failures } = await runBatch({
      level: kind,
      firstSeed: 1,
      // Enough to reach the coverage below.
      seeds: 35,
      play: (seed, observer) => playBot(seed, database, observer),
    });
    console.info(String(coverage));
    expect(failures.join('\n\n')).toBe('');
    const wanted = {
      inTime: 'writing grace queued laterPage',
      rush: 'backAgain editsFullSheet lateSheet',
      late: 'admitted holdsRound told',
      action: `join start open submit pass mark strike favour confirm hurry
        takeOver correct stop rule configure skip finishTyping`,
      round: 'hosted pages private skipped',
      phase: 'writing typing rating scored finished grace ruling',
      computer: 'hard stats stop',
      team: 'merged clash sharedSheet secretRating stats',
      guest: 'typed leftOut',
      group: 'evenings boards',
      board: 'stub illustrated',
      refusal: 'doubleTap',
      fault: `rateLimit serverError lostAnswer slow twice late crash failedCommit lostCommitAnswer
        databaseAway deletedBoard permissionsWithdrawn archivedThread autoMod closedDms`,
      checked:
        'acknowledgements convergence marks invitations secretIds stats statsByStandard exports pictures',
      private: 'panel panelBesideOpenForm removal removalBesideHandedBack sourceSpared',
      unasked: 'ownMarks withoutOthersMarks',
      scored: 'points alliteration favourite penalty alliteration+favourite',
      fresh: 'firstRound laterRound',
      control: 'more',
      struck: 'correcting',
      stop: 'late',
      majority: 'upheld tie',
      voided: 'rating',
      lesson: 'correction',
      precedent: 'invalid',
    };
    expect(coverage.missing(wanted)).toEqual([]);
  },
);

test('a bot that posts its boards twice in a group fails the simulation', async () => {
  const { postFollowUp } = Messenger.prototype;
  const doubling = vi.spyOn(Messenger.prototype, 'postFollowUp').mockImplementation(async function (
    ...request
  ) {
    if (!(request[1].flags & MessageFlags.Ephemeral)) await postFollowUp.apply(this, request);
    return postFollowUp.apply(this, request);
  });
  onTestFinished(() => doubling.mockRestore());
  const evening = playBot(5, await unusedDatabase('embedded'), { coverage: new Coverage() });
  await expect(evening).rejects.toThrow(/one live board: \d+ is left over/);
});

test.each(DATABASE_KINDS)('a seed replays step for step (%s)', ON_A_BUSY_MACHINE, async (kind) => {
  const database = await unusedDatabase(kind);
  const traceOf = async (seeds: number[]) => {
    const lines: string[] = [];
    for (const seed of seeds)
      await playBot(seed, database, { coverage: new Coverage(), trace: (line) => lines.push(line) });
    return lines;
  };
  const first = await traceOf([1, 2, 3, 4]);
  expect(first.filter((line) => line.includes('fault '))).not.toEqual([]);
  expect(await traceOf([1, 2, 3, 4])).toEqual(first);
});
