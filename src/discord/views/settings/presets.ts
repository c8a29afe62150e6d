import type { Language } from '../../../game/language.ts';
import type { OwnPack, PackWithAnswers } from '../../../game/packs.ts';
import type { Settings } from '../../../game/settings.ts';
import { readAnswers } from '../../../game/text/pack-answers.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { namesWithin } from '../category-names.ts';
import { codeBlock, escapeText } from '../escape.ts';
import { menu } from '../menu.ts';
import { abridged } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen } from '../screen.ts';
import { draftOfPack, draftParts } from './draft.ts';
import { defaultsText } from './summary.ts';

const LIST_BUDGET = 1200;
/** The characters that the list of packs and the categories of a deleted one may take together. */
const SHARED_BUDGET = 2100;
const COUNTED_NAMES_BUDGET = 300;
/** The question shares its message with a whole form. */
const NAMES_BESIDE_ANSWERS = 150;

export interface Presets {
  packs: PackWithAnswers[];
  defaults: Settings | undefined;
  /** Shown once more, so that a slip of the finger loses nothing. */
  deleted?: OwnPack;
  notice?: string;
  /** The hash of the pack that has just been saved. */
  saved?: string;
}

export function presetsScreen(
  language: Language,
  { packs, defaults, deleted, notice, saved }: Presets,
): Screen {
  const words = wordsIn(language).settings;
  const list = packs.map(
    (pack) => words.pack(escapeText(pack.name), pack.categories.length) + answersNote(language, pack),
  );
  const options = packs.map(({ hash, name, categories }) => ({
    value: hash,
    label: name,
    description: categories.join(', '),
  }));
  const gone = deleted && {
    caption: words.deleted(escapeText(deleted.name)),
    typed: deleted.categories.join('\n'),
  };
  const fresh = packs.find(({ hash }) => hash === saved);
  const notes = lines(notice, fresh && answerCounts(language, fresh));
  const budget = Math.min(
    LIST_BUDGET,
    SHARED_BUDGET - (gone ? (gone.caption + codeBlock(gone.typed)).length : notes.length),
  );
  return screen('neutral', [
    gone,
    notes,
    lines(words.packsTitle, abridged(language, list, '\n', budget) || words.noPacks),
    [button(language, 'newPack', { do: 'newPack' }, 'main')],
    packs.length > 0 && menu({ do: 'editPack' }, words.editMenu, options),
    packs.length > 0 && menu({ do: 'deletePack' }, words.deleteMenu, options),
    DIVIDER,
    lines(words.defaultsTitle, defaults ? defaultsText(defaults, language) : words.noDefaults),
    [defaults && button(language, 'resetDefaults', { do: 'resetDefaults' })],
  ]);
}

export function replaceQuestionScreen(
  language: Language,
  existing: PackWithAnswers,
  fields: ReadonlyMap<string, string>,
): Screen {
  const question = wordsIn(language).settings.replaceQuestion;
  const names = namesWithin(existing.categories, fields.get('answers') ? NAMES_BESIDE_ANSWERS : undefined);
  return screen('urgent', [
    question(escapeText(existing.name), escapeText(names.join(', ')) + answersNote(language, existing)),
    ...draftParts(language, fields),
    [
      button(language, 'retype', { do: 'retypePack' }, 'main'),
      button(language, 'replacePack', { do: 'replacePack' }, 'danger'),
    ],
  ]);
}

/** A pack with answers needs the whole message to be shown once more. Its button fills the form with it. */
export function deletedPackScreen(language: Language, pack: PackWithAnswers): Screen {
  return screen('neutral', [
    wordsIn(language).settings.deletedWithAnswers(escapeText(pack.name)),
    ...draftParts(language, new Map(Object.entries(draftOfPack(language, pack)))),
    [button(language, 'retype', { do: 'retypePack' })],
  ]);
}

/** How many answers each category has got, so that a paste which was misread shows at once. */
function answerCounts(language: Language, { categories, answers }: PackWithAnswers): string {
  const read = readAnswers(answers, categories).answers;
  const counts = namesWithin(categories, COUNTED_NAMES_BUDGET).map(
    (name, at) => `${escapeText(name)} **${read[at]?.length}**`,
  );
  return answers && wordsIn(language).settings.answersSaved(counts.join(' · '));
}

function answersNote(language: Language, { categories, answers }: PackWithAnswers): string {
  const { length } = readAnswers(answers, categories).answers.flat();
  return length === 0 ? '' : ` · ${wordsIn(language).settings.answers(length)}`;
}
