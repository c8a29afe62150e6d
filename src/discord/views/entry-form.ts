import type { SubmittedForm } from '../../game/form.ts';
import { fillForm, layoutOf, pageCount } from '../../game/form.ts';
import { LIMITS } from '../../game/limits.ts';
import type { Sheet } from '../../game/state.ts';
import type { GameView, RoundView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Field, type Form, form } from './form.ts';
import { BOX_LENGTH, entryFormShape, FORM_FIELDS } from './form-shape.ts';

const BOX_ID = 'box';
const fieldId = (index: number): string => `entry${index}`;

export function entryForm(game: GameView, round: RoundView, sheet: Sheet, opening: string, page = 0): Form {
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
  const title = `${words.formTitle(round.letter, round.number)}${pages > 1 ? ` · ${page + 1}/${pages}` : ''}`;
  return form(
    { do: 'submit', game: game.id, round: round.number, drawn: game.lettersDrawn, page, opening },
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
