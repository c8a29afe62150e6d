import type { Language } from '../../../game/language.ts';
import { LIMITS } from '../../../game/limits.ts';
import { needsTimeLimit } from '../../../game/pace.ts';
import { chosenGrace } from '../../../game/settings.ts';
import { writeCategories } from '../../../game/text/list.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { rulesOf, wordsIn } from '../../../locales/index.ts';
import { type Field, type Form, form } from '../form.ts';

import type { Draft } from './draft.ts';

const AMOUNT_LENGTH = 20;
const LETTERS_LENGTH = 200;
/** Holds the most and longest names, each with a number before it. */
const CATEGORIES_LENGTH = 1100;

/** The fields as they are pre-filled, by id. */
export function settingsAsTyped({
  settings,
}: GameView): Record<'categories' | 'letters' | 'rounds' | 'timeout' | 'grace', string> {
  return {
    categories: writeCategories(settings.categories, rulesOf(settings.language).typed),
    letters: settings.letters.join(' '),
    rounds: String(settings.rounds),
    timeout: String(settings.timeoutSeconds ?? ''),
    grace: String(chosenGrace(settings) ?? ''),
  };
}

export function settingsForm(game: GameView, opening: string, typed: Draft = settingsAsTyped(game)): Form {
  const { language } = game.settings;
  const words = wordsIn(language).settings;
  const field = (id: keyof Draft, maxLength: number, hint?: string): Field => ({
    id,
    label: words.field[id],
    value: typed[id],
    maxLength,
    hint,
  });
  const fields = [
    { ...categoriesField(language), value: typed.categories },
    ...(game.stage.phase === 'lobby' ? [field('letters', LETTERS_LENGTH)] : []),
    field('rounds', AMOUNT_LENGTH),
    field('timeout', AMOUNT_LENGTH, needsTimeLimit(game.settings) ? undefined : words.timeoutHint),
    field('grace', AMOUNT_LENGTH, words.graceHint),
  ];
  return form({ do: 'typedSettings', game: game.id, opening }, words.title, fields);
}

/** `edits` is the hash of the saved pack that `typed` holds. */
export function packForm(language: Language, opening: string, typed: Draft = {}, edits?: string): Form {
  const { settings: words, labels } = wordsIn(language);
  const name = {
    id: 'name',
    label: words.field.name,
    value: typed.name,
    maxLength: LIMITS.packNameLength,
    required: true,
  };
  const categories = { ...categoriesField(language), value: typed.categories };
  const answers = {
    id: 'answers',
    label: words.field.answers,
    hint: words.answersHint(LIMITS.packAnswersLength),
    placeholder: words.answersExample,
    value: typed.answers,
    maxLength: LIMITS.packAnswersLength,
    isBox: true,
  };
  const title = edits === undefined ? labels.newPack : words.editMenu;
  return form({ do: 'typedPack', opening, edits }, title, [name, categories, answers]);
}

function categoriesField(language: Language): Field {
  const words = wordsIn(language).settings;
  return {
    id: 'categories',
    label: words.field.categories,
    hint: words.categoriesHint,
    maxLength: CATEGORIES_LENGTH,
    isBox: true,
    required: true,
  };
}
