import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from 'discord.js';
import { type FormText, fillForm, layoutOf } from '../game/form.ts';
import { LIMITS } from '../game/limits.ts';
import type { Game, Round, Sheet } from '../game/state.ts';
import { clip } from '../game/text/clean.ts';
import { sheetWords } from '../i18n/sheet.ts';
import { makeCustomId } from './intent.ts';

export type Form = APIModalInteractionResponseCallbackData;

const LABEL_LIMIT = 45;
const BOX_ID = 'box';
const fieldId = (index: number): string => `entry${index}`;

export function entryForm(game: Game, round: Round, sheet: Sheet, opening: string): Form {
  const { categories, language } = game.settings;
  const words = sheetWords[language];
  const { single, boxed } = layoutOf(categories);
  const saved = fillForm(categories, sheet);
  const fields = single.map((name, index) =>
    new LabelBuilder()
      .setLabel(clip(name, LABEL_LIMIT))
      .setTextInputComponent(
        input(fieldId(index), saved.fields[index], LIMITS.entryLength)
          .setStyle(TextInputStyle.Short)
          .setPlaceholder(`${round.letter}…`),
      ),
  );
  if (boxed.length > 0) {
    const box = input(BOX_ID, saved.box, LIMITS.boxLength).setStyle(TextInputStyle.Paragraph);
    fields.push(
      new LabelBuilder().setLabel(words.boxLabel).setDescription(words.boxHint).setTextInputComponent(box),
    );
  }
  return new ModalBuilder()
    .setCustomId(makeCustomId({ do: 'submit', game: game.id, round: round.number, opening }))
    .setTitle(words.formTitle(round.letter, round.number))
    .addLabelComponents(fields)
    .toJSON();
}

function input(id: string, value: string | undefined, maxLength: number): TextInputBuilder {
  const field = new TextInputBuilder().setCustomId(id).setRequired(false).setMaxLength(maxLength);
  // Discord refuses a pre-fill over the limit, and its handling of an empty one has changed over time.
  return value ? field.setValue([...value].slice(0, maxLength).join('')) : field;
}

/** What came back from `entryForm`, by the ids of its fields. */
export function formTextOf(values: ReadonlyMap<string, string>): FormText {
  return {
    fields: Array.from({ length: LIMITS.formFields }, (_, index) => values.get(fieldId(index)) ?? ''),
    box: values.get(BOX_ID) ?? '',
  };
}
