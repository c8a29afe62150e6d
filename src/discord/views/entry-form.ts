import { fillForm, layoutOf, pageCount, type SubmittedForm } from '../../game/form.ts';
import { LIMITS } from '../../game/limits.ts';
import { occupantAt } from '../../game/roster.ts';
import type { Sheet } from '../../game/state.ts';
import { clip } from '../../game/text/clean.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { RoundWithLetter } from '../../game/view/stage-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Field, type Form, form } from './form.ts';
import { BOX_LENGTH, entryFormShape, FORM_FIELDS } from './form-shape.ts';
import { rawNameOf } from './naming.ts';

const BOX_ID = 'box';
const fieldId = (index: number): string => `entry${index}`;

const TITLE_LIMIT = 45;

interface Opening {
  /** Differs each time that a form is opened. */
  opening: string;
  page: number;
  now: number;
}

/** An open form hides the board and its countdown. */
function timeLeft({ stage, hurry, settings }: GameView, { clock }: Sheet, now: number): string | undefined {
  const deadline = clock?.endsAt ?? hurry?.deadline ?? ('deadline' in stage ? stage.deadline : null);
  if (deadline === null) return undefined;
  const seconds = Math.max(0, (clock ? Math.round : Math.floor)((deadline - now) / 1000));
  const time =
    seconds < 100 ? `${seconds} s` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return wordsIn(settings.language).sheet.timeLeft(time);
}

export function entryForm(
  game: GameView,
  round: RoundWithLetter,
  sheet: Sheet,
  { opening, page, now }: Opening,
): Form {
  const { settings } = game;
  const words = wordsIn(settings.language).sheet;
  const { single, boxed } = layoutOf(entryFormShape(game), page);
  const saved = fillForm(entryFormShape(game), sheet, page);
  const fields: Field[] = single.map((label, index) => ({
    id: fieldId(index),
    label,
    placeholder: `${round.letter}…`,
    value: saved.fields[index],
    maxLength: LIMITS.entryLength,
  }));
  if (boxed.length > 0) {
    fields.push({
      id: BOX_ID,
      label: words.boxLabel,
      hint: words.boxHint,
      value: saved.box,
      maxLength: BOX_LENGTH,
      isBox: true,
    });
  }
  const pages = pageCount(entryFormShape(game));
  const guest = occupantAt(game, sheet.seat).kind === 'guest' ? sheet.seat : undefined;
  const parts =
    guest !== undefined
      ? [round.letter, pages > 1 && `${page + 1}/${pages}`, rawNameOf(game, guest)]
      : [
          words.formTitle(round.letter, round.number),
          timeLeft(game, sheet, now),
          pages > 1 && `${page + 1}/${pages}`,
        ];
  const title = clip(parts.filter(Boolean).join(' · '), TITLE_LIMIT);
  return form(
    { do: 'submit', game: game.id, round: round.number, drawn: game.lettersDrawn, page, opening, guest },
    title,
    fields,
  );
}

/** What came back from a form, by the ids of its fields. The text of any other form counts as a box. */
export function formTextOf(values: ReadonlyMap<string, string>): SubmittedForm {
  const ids = Array.from({ length: FORM_FIELDS }, (_, index) => fieldId(index));
  return {
    size: FORM_FIELDS,
    fields: ids.map((id) => values.get(id) ?? ''),
    box: [...values].flatMap(([id, text]) => (ids.includes(id) ? [] : text)).join('\n'),
  };
}
