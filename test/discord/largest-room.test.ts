import { expect, test } from 'vitest';
import { firstContent, parseDraft } from '../../src/demo/stand-in/rules/messages.ts';
import { payloadOf } from '../../src/discord/delivery/requests/payload.ts';
import { boardScreen } from '../../src/discord/views/board/board.ts';
import { liveKey } from '../../src/discord/views/board/key.ts';
import { hidingScreen } from '../../src/discord/views/hiding.ts';
import { lateSheetsScreen } from '../../src/discord/views/late.ts';
import { moreScreen } from '../../src/discord/views/more.ts';
import { finishQuestionScreen } from '../../src/discord/views/questions.ts';
import { categoryScreen, partnerScreen } from '../../src/discord/views/rating/category.ts';
import { foundScreen } from '../../src/discord/views/rating/found.ts';
import { overviewScreen } from '../../src/discord/views/rating/overview.ts';
import { correctionPanel } from '../../src/discord/views/rating/panel.ts';
import { shareScreen } from '../../src/discord/views/rating/share.ts';
import { pastGameScreen } from '../../src/discord/views/results/history.ts';
import type { Screen } from '../../src/discord/views/screen.ts';
import { manyPlayersScreen } from '../../src/discord/views/settings/players.ts';
import { allSheetsScreen, recordTextScreen, scoredSheets } from '../../src/discord/views/sheets.ts';
import { placeScreen } from '../../src/discord/views/standings.ts';
import { statusScreen } from '../../src/discord/views/status.ts';
import { LIMITS } from '../../src/game/limits.ts';
import { groupBy } from '../../src/game/lookup.ts';
import { scoredEntries, sumOf } from '../../src/game/record.ts';
import { lastResult } from '../../src/game/roster.ts';
import type { Game } from '../../src/game/state.ts';
import { type GameView, viewFor } from '../../src/game/view/game-view.ts';
import { LANGUAGES } from '../../src/locales/index.ts';
import { Room } from '../support/room.ts';

/** Escaping doubles each of these. */
const filled = (start: string, length: number) => `${(start + '*_~'.repeat(length)).slice(0, length - 1)}z`;

function recordOf(game: Game) {
  const result = lastResult(game);
  if (!result) return undefined;
  const entries = scoredEntries(result);
  const totals = [...groupBy(entries, ({ seat }) => seat)].map(([seat, own]) => ({
    seat,
    points: sumOf(own),
    gained: sumOf(own),
  }));
  return { number: 1, letter: 'M', entries, totals };
}

/** The stand-in's check of a message, which throws past each of Discord's limits. */
function check(screen: Screen) {
  firstContent(parseDraft(JSON.parse(JSON.stringify(payloadOf(screen))), []), () => '1');
}

test.each([0, 25])(
  'every screen of 300 people in %i teams stays within Discord’s limits, in every language',
  (teams) => {
    const categories = [...'ABCDEFGHIJKL'].map((name) => filled(`Category ${name}`, LIMITS.categoryLength));
    const room = new Room(
      Array.from({ length: LIMITS.players }, (_, seat) => filled(`P${seat}`, LIMITS.nameLength)),
      {
        categories: categories.join(';'),
        letters: 'MB',
        rounds: 2,
        grace: 10,
        rules: 'stop-penalty, alliteration, majority, favourite',
        ...(teams > 0 && { teams, computers: LIMITS.computers }),
      },
    );
    const draw = (more: (own: GameView, record: ReturnType<typeof recordOf>) => Screen[] = () => []) => {
      const record = recordOf(room.game);
      for (const language of LANGUAGES) {
        const game = { ...room.game, settings: { ...room.game.settings, language } };
        const [board, own] = [viewFor(game), viewFor(game, room.actor(0))];
        const screens = [
          boardScreen(board, liveKey(board), { record, dmRefused: false, byTokens: true }),
          statusScreen(own, { record, warning: undefined, elsewhere: true }),
          moreScreen(own, true),
          ...more(own, record),
        ];
        for (const screen of screens)
          expect(() => check(screen), `${language} ${game.stage.phase}`).not.toThrow();
      }
    };

    draw((own) => [manyPlayersScreen(own, 'askRemove')]);
    const sheetOf = (seat: number) =>
      categories.map((_, index) =>
        filled(`${'MX'.charAt(seat % 2 && index % 2)}${seat}x${index}`, LIMITS.entryLength),
      );
    room.write(sheetOf);
    draw();
    room.act(0, { type: 'stop', round: 1 });
    draw();
    room.wait(10);
    for (let seat = 0; seat < 10; seat++) room.act(seat, { type: 'takeShare', round: 1 });
    for (let seat = 20; seat < 80; seat++)
      room.act(seat, {
        type: 'submit',
        round: 1,
        form: { size: 5, fields: sheetOf(seat + 1000).slice(0, 4), box: '' },
      });
    draw((own) => [lateSheetsScreen(own, own.round)]);
    if (teams === 0) room.act(0, { type: 'admitAll', round: 1, upTo: 999 });
    draw((own) => [
      shareScreen(own, own.round, own.share),
      finishQuestionScreen(own, { do: 'finishRating', game: own.id, round: 1 }),
      hidingScreen(own, { round: 1, lastRound: 1, entries: own.hideable }, { byTokens: true }),
    ]);
    room.wait(120);
    draw((own, record) => {
      const panel = correctionPanel(own, own.lastMarks);
      const line = panel.categories[0].lines.findLastIndex(({ text }) => text !== '');
      return [
        overviewScreen(panel, { page: 1 }),
        categoryScreen(panel, 0, { page: 3 }),
        partnerScreen(panel, 0, line, 1),
        foundScreen(panel, record.entries, { search: 'x1' }),
        placeScreen(own, record.totals, 1),
        allSheetsScreen(own, record, scoredSheets(own, record)),
        recordTextScreen(own, record),
      ];
    });
    room.act(0, { type: 'end' });
    draw((own, record) => [pastGameScreen(own, record)]);
  },
  120_000,
);
