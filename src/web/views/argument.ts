import { categoriesIn } from '../../game/categories.ts';
import type { Dispute } from '../../game/view/argument-view.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { questionHeading } from '../../wording/argument.ts';
import { categoryName, namesOf, rawTextOf } from '../../wording/names.ts';
import type { TableBlock } from '../page/protocol.ts';
import { type Leaf, present, text, wordsOf } from './blocks.ts';
import { leaderName } from './lobby.ts';

/** Of the rulings so far, and of the conflicts to come. */
const LISTED = 4;

/** The open question, with the latest rulings and what is still to come. A phone and the big screen show the same. */
export function argumentLeaf(game: GameView, { hasConflicts, argument }: StageViewOf<'ruling'>): Leaf {
  const { board, notice, ruling, step } = wordsOf(game);
  if (!hasConflicts) return { blocks: [text('title', step.awaitLate(namesOf(game, game.askedToAdmit)))] };
  const { settled, open, withheldFrom } = argument;
  const [current, ...coming] = open;
  return {
    head: { caption: board.ruling },
    blocks: [
      text(
        'heading',
        current && present([categoryName(game, current.category), tallyOf(current)]).join(' · '),
      ),
      text('title', current ? questionHeading(game, current.lines) : board.ruling),
      text('plain', step.awaitRuling(leaderName(game))),
      text('note', withheldFrom.length > 0 && ruling.withheld(namesOf(game, withheldFrom))),
      listOf(game, notice.phase.ruling, settled.toReversed()),
      listOf(game, ruling.coming, coming),
    ],
  };
}

function listOf(game: GameView, title: string, disputes: Dispute[]): TableBlock | false {
  const { common, labels, result } = wordsOf(game);
  const [, , , category = '', entry = '', mark = ''] = result.columns;
  const rows = disputes.slice(0, LISTED).map((dispute): TableBlock['rows'][number] => {
    const { yes, lines } = dispute;
    const isPair = lines.length > 1;
    const kind = isPair ? (yes ? 'duplicate' : 'unique') : yes ? 'unique' : 'invalid';
    const label = labels[isPair ? (yes ? 'same' : 'different') : yes ? 'valid' : 'invalid'];
    return {
      label: categoriesIn(game)[dispute.category] ?? '',
      text:
        lines.map((line) => rawTextOf(game, line)).join(yes === false ? ' ≠ ' : ' = ') +
        (yes === undefined ? '?' : ''),
      mark: yes === undefined ? undefined : { kind, label },
    };
  });
  const note = disputes.length > LISTED ? common.more(disputes.length - LISTED) : undefined;
  return rows.length > 0 && { kind: 'table', title, columns: [category, entry, mark], rows, note };
}

function tallyOf({ tally }: Dispute): string | undefined {
  if (!tally) return undefined;
  const [yes, no] = tally.suggested ? [tally.agreed, tally.objected] : [tally.objected, tally.agreed];
  return `👍 ${yes} 👎 ${no}`;
}
