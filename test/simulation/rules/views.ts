import { firstContent, parseDraft } from '../../../src/demo/stand-in/rules/messages.ts';
import { payloadOf } from '../../../src/discord/delivery/requests/payload.ts';
import { boardScreen } from '../../../src/discord/views/board/board.ts';
import { liveKey } from '../../../src/discord/views/board/key.ts';
import { nameOf } from '../../../src/discord/views/naming.ts';
import { ownSheetScreen } from '../../../src/discord/views/own-sheet.ts';
import { categoryScreen } from '../../../src/discord/views/rating/category.ts';
import { overviewScreen } from '../../../src/discord/views/rating/overview.ts';
import { ratingPanel } from '../../../src/discord/views/rating/panel.ts';
import { rulingScreen } from '../../../src/discord/views/ruling.ts';
import type { Screen } from '../../../src/discord/views/screen.ts';
import { settingsScreen } from '../../../src/discord/views/settings/screen.ts';
import { statusScreen } from '../../../src/discord/views/status.ts';
import { type Course, type ScoredEntry, sumOf } from '../../../src/game/record.ts';
import { findMember, occupantAt } from '../../../src/game/roster.ts';
import type { Actor, Game } from '../../../src/game/state.ts';
import { hashOfEntry } from '../../../src/game/text/hash.ts';
import { may, viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { type Coverage, ensure, Violation } from '../findings.ts';
import type { Referee } from '../referee.ts';
import { keysIn } from '../words.ts';

/** Draws the board and one person's screens, and checks them for Discord's limits and for secrets. */
export function checkViews(referee: Referee, rounds: ScoredEntry[][], viewer: Actor, typed: Set<string>) {
  const { game, keys } = referee;
  checkTeamNames(game);
  const views = viewsOf(game, rounds, viewer);
  for (const [name, view] of Object.entries(views)) {
    checkLimits(name, view);
    const isInsider = name !== 'board' && findMember(game, viewer.userId)?.status === 'playing';
    const tells = game.secretId !== null && JSON.stringify(view).includes(game.secretId);
    ensure(!tells || isInsider || name === 'ruling', 'private game', () => `${name} shows the ID`);
    for (const key of keysIn(JSON.stringify(view))) {
      if (name.startsWith('sheet') && isOwn(referee, viewer, typed, key)) continue;
      ensure((name === 'board' ? keys.public : keys.rated).has(key), 'secret entry', () => `${name}: ${key}`);
      ensure(!referee.isHidden(key), 'hidden entry', () => `${name}: ${key}`);
    }
  }
  const alone = viewsOf(withoutOthersMarks(game, viewer), rounds, viewer);
  ensure(JSON.stringify(alone) === JSON.stringify(views), 'secret rating', () => 'others’ marks show');
}

/** All that any screen could be drawn from holds no entry and no rating of another side. */
export function checkSecrecy(referee: Referee, viewer: Actor, typed: Set<string>, coverage: Coverage) {
  const { game, keys } = referee;
  const view = JSON.stringify(viewFor(game, viewer));
  // In a line's key, the article has run into the word.
  const seen = keysIn(view).filter(
    (key) => !['', 'the', 'der'].some((article) => keys.rated.has(article + key)),
  );
  for (const key of seen) {
    ensure(isOwn(referee, viewer, typed, key), 'secret entry', () => `${viewer.userId} can see ${key}`);
    if (!typed.has(`${viewer.userId} ${key}`)) coverage.count('team:sharedSheet');
  }
  if (game.stage.phase === 'typing') coverage.count('guest:secrecy');
  if (game.stage.phase !== 'rating') return;
  if (game.settings.teams > 0) coverage.count('team:secretRating');
  const alone = JSON.stringify(viewFor(withoutOthersMarks(game, viewer), viewer));
  ensure(alone === view, 'secret rating', () => `${viewer.userId} can see others’ marks`);
}

function isOwn({ game, seats }: Referee, { userId }: Actor, typed: Set<string>, key: string) {
  const isThere = findMember(game, userId)?.status === 'playing';
  return typed.has(`${userId} ${key}`) || (isThere && seats.shares(game, userId, key));
}

/** A change that its events call secret is never delivered, so it must leave the public view as it was. */
export function checkSecret(before: Game, after: Game) {
  const [was, is] = [before, after].map((game) => JSON.stringify(viewFor(game)));
  ensure(was === is, 'delivered', () => 'a visible change counts as secret');
}

/** The board tells the writer of a late sheet that it was declined. */
export function checkDeclined(game: Game, rounds: ScoredEntry[][], seat: number) {
  const board = boardScreen(viewFor(game), liveKey(viewFor(game)), {
    record: recordOf(rounds),
    dmRefused: false,
  });
  const [note = ''] = JSON.stringify(board.container).match(/(declined|abgelehnt): .*?(\\n|")/) ?? [];
  const isTold = note.includes(JSON.stringify(nameOf(viewFor(game), seat)).slice(1, -1));
  ensure(
    isTold,
    'late sheet',
    () => `the ${game.stage.phase} board does not say that seat ${seat} was declined`,
  );
}

function viewsOf(game: Game, rounds: ScoredEntry[][], viewer: Actor): Record<string, Screen> {
  const [board, own] = [viewFor(game), viewFor(game, viewer)];
  const { stage } = viewFor(game, { ...viewer, userId: occupantAt(game, game.initiator).userId ?? '' });
  const record = recordOf(rounds);
  const panel = stage.phase === 'rating' && own.marks && ratingPanel(own, own.marks);
  return {
    board: boardScreen(board, liveKey(board), { record, dmRefused: false }),
    status: statusScreen(own, { record, warning: undefined, elsewhere: false }),
    ...(own.viewer?.status === 'playing' && { sheet: ownSheetScreen(own) }),
    ...Object.fromEntries(own.guestSheets.map(({ seat }) => [`sheet ${seat}`, ownSheetScreen(own, seat)])),
    ...(may(own, 'configure') && { settings: settingsScreen(own, { ownPacks: [] }) }),
    ...(panel && { overview: overviewScreen(panel), category: categoryScreen(panel, 0, {}) }),
    ...(stage.phase === 'ruling' && { ruling: rulingScreen(own, stage) }),
  };
}

function recordOf(rounds: ScoredEntry[][]) {
  const entries = rounds.at(-1);
  if (!entries) return undefined;
  const all = rounds.flat();
  const totals = [...new Set(all.map(({ seat }) => seat))].map((seat) => ({
    seat,
    points: sumOf(all.filter((entry) => entry.seat === seat)),
  }));
  return { number: rounds.length, letter: entries[0].letter, entries, totals, course: courseOf(rounds) };
}

/** It offers the highlights every struck entry, which is more than the store does. */
function courseOf(rounds: ScoredEntry[][]): Course {
  const sheets = rounds.flatMap((entries, index) =>
    [...new Set(entries.map(({ seat }) => seat))].map((seat) => {
      const own = entries.filter((entry) => entry.seat === seat);
      return {
        round: index + 1,
        seat,
        points: sumOf(own),
        solos: own.filter(({ mark }) => mark === 'solo').length,
      };
    }),
  );
  return {
    sheets,
    words: rounds.flat().filter(({ mark, isFavourite }) => isFavourite || mark === 'invalid'),
  };
}

/** A team's name goes with whoever gave it, and when it is hidden. */
function checkTeamNames(game: Game) {
  for (const { name, by } of game.addedSides.flatMap(({ given }) => given ?? [])) {
    const { userId, status } = occupantAt(game, by);
    ensure(userId !== null && status !== 'kicked', 'team name', () => `${name} outlasts its giver`);
    const hash = hashOfEntry(name, rulesOf(game.settings.language));
    ensure(!game.hidden.includes(hash), 'hidden entry', () => `a team is still called ${name}`);
  }
}

function withoutOthersMarks(game: Game, viewer: Actor): Game {
  const { stage } = game;
  if (stage.phase !== 'rating') return game;
  const seat = findMember(game, viewer.userId)?.side;
  const ratings = stage.judging.ratings.map((rating) =>
    rating.seat === seat ? rating : { ...rating, favourite: null, verdicts: rating.verdicts.map(() => null) },
  );
  return { ...game, stage: { ...stage, judging: { ...stage.judging, ratings } } };
}

function checkLimits(name: string, view: Screen) {
  try {
    firstContent(parseDraft(JSON.parse(JSON.stringify(payloadOf(view))), []), () => '1');
  } catch (refusal) {
    throw new Violation('limits', `${name}: ${refusal}`);
  }
}
