import { z } from 'zod';
import { type Answer, show, showPanel } from '../../discord/delivery/answers/answer.ts';
import { smallNumber } from '../../discord/intents/fields.ts';
import { finishQuestionScreen } from '../../discord/views/questions.ts';
import { categoryScreen, partnerScreen } from '../../discord/views/rating/category.ts';
import { overviewScreen } from '../../discord/views/rating/overview.ts';
import { correctionPanel, type Panel, ratingPanel } from '../../discord/views/rating/panel.ts';
import { shareScreen } from '../../discord/views/rating/share.ts';
import { framed, type Screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import type { Change } from '../../game/action.ts';
import { correctionOver } from '../../game/checks/course.ts';
import { refuse } from '../../game/refusal.ts';
import type { LineRef } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { requireOffered } from '../../game/view/game-view.ts';
import { refusalText } from '../../wording/refusal.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { askingFirst, unlessRefused } from './expected-refusals.ts';

export const ratingHandlers = {
  rate: async (context, fields) => {
    const seen = await context.look(fields.game);
    const needsShare = !fields.fix && seen.share?.edition === 0;
    const game = needsShare
      ? await context.act(fields.game, { type: 'takeShare', round: fields.round })
      : seen;
    return showPanel(ratingScreen(game, fields, fields));
  },

  category: async (context, fields) =>
    showPanel(
      categoryScreen(categoryPanel(await context.look(fields.game), fields), fields.category, fields),
    ),

  pick: async (context, fields) =>
    showPanel(
      partnerScreen(
        categoryPanel(await context.look(fields.game), fields),
        fields.category,
        fields.line,
        fields.page,
      ),
    ),

  mark: async (context, fields) => {
    const { line, mark, partner } = fields;
    const to = mark === 'invalid' ? 'struck' : partner === undefined ? 'alone' : { partner };
    return showPanel(
      categoryScreen(await changeMarks(context, fields, { line, to }), fields.category, { line }),
    );
  },

  strike: async (context, fields) => {
    // The menu may hold only some of the category's lines.
    const { chosen, toggled } = context.input;
    const panel = await changeMarks(context, fields, {
      struck: chosen.map(Number),
      among: toggled.map(Number),
    });
    return showPanel(categoryScreen(panel, fields.category, fields));
  },

  strikeLines: async (context, fields) => {
    // Only what was toggled is set, so that an old panel undoes nothing that a teammate has struck since.
    const { chosen, toggled } = context.input;
    const game = await context.act(fields.game, {
      type: 'strike',
      round: fields.round,
      fix: fields.fix !== undefined,
      among: linesIn(toggled),
      struck: linesIn(chosen),
    });
    return showPanel(ratingScreen(game, fields, fields));
  },

  favour: async (context, fields) => {
    const [favourite = null] = linesIn(context.input.chosen);
    const game = await context.act(fields.game, { type: 'favour', round: fields.round, favourite });
    return showPanel(ratingScreen(game, fields, fields));
  },

  confirm: (context, fields) => {
    const freshPanel = (game: GameView): Answer => {
      const head = [refusalText(game.settings.language, { code: 'ratingChanged' })];
      return showPanel(framed(ratingScreen(game, fields), { head }));
    };
    return unlessRefused(context, 'ratingChanged', freshPanel, async () =>
      show(
        noticeScreen(
          await context.act(fields.game, { type: 'confirm', round: fields.round, seen: fields.seen ?? 0 }),
        ),
      ),
    );
  },

  finishRating: (context, fields) =>
    askingFirst(
      context,
      (game) => finishQuestionScreen(game, { do: 'finishRating', ...fields }),
      async () =>
        show(
          noticeScreen(
            await context.act(fields.game, {
              type: 'finishRating',
              round: fields.round,
              askFirst: !fields.sure,
            }),
          ),
        ),
    ),
} satisfies Partial<Handlers>;

const lineRefs = z.array(
  z
    .string()
    .transform((value) => value.split('.'))
    .pipe(z.tuple([smallNumber, smallNumber]))
    .transform(([category, line]) => ({ category, line })),
);

export function linesIn(values: readonly string[]): LineRef[] {
  return lineRefs.safeParse(values).data ?? refuse({ code: 'outdated' });
}

type InCategory = Panel['at'] & { category: number; line?: number };

async function changeMarks(context: InteractionContext, at: InCategory, change: Change): Promise<Panel> {
  const { round, category } = at;
  return categoryPanel(
    await context.act(at.game, { type: at.fix ? 'correct' : 'mark', round, category, change }),
    at,
  );
}

function ratingScreen(game: GameView, at: Panel['at'], wanted?: { page?: number; near?: number }): Screen {
  const { share, stage } = game;
  if (at.fix || !share || stage.phase !== 'rating') return overviewScreen(overviewPanel(game, at), wanted);
  requireOffered(game, 'rate', at.round);
  return shareScreen(game, stage.round, share);
}

export function overviewPanel(game: GameView, { round, fix, all }: Panel['at'], edition?: number): Panel {
  if (fix && game.lastScored?.number !== round) refuse(correctionOver(game));
  requireOffered(game, fix ? 'correct' : 'rate', fix ? undefined : round);
  const marks = (fix ? game.lastMarks : game.marks) ?? refuse({ code: 'outdated' });
  return fix ? correctionPanel(game, marks) : ratingPanel(game, marks, edition, all);
}

/** A category's page does not show changes in the others, so it keeps the `seen` of the overview that led to it. */
export function categoryPanel(game: GameView, at: InCategory): Panel {
  const panel = overviewPanel(game, at, at.seen ?? 0);
  const all = panel.categories[at.category]?.lines;
  if (!all || (at.line !== undefined && !all[at.line])) refuse({ code: 'outdated' });
  return panel;
}
