// A form that was not saved is shown in the answer, and its buttons read it back from that message.
// So nothing is stored, and any process can take the press.
import type { Language } from '../../../game/language.ts';
import type { PackWithAnswers } from '../../../game/packs.ts';
import { lengthOf } from '../../../game/text/clean.ts';
import { writeCategories } from '../../../game/text/list.ts';
import { rulesOf, wordsIn } from '../../../locales/index.ts';
import { codeBlock, textOfCodeBlock } from '../escape.ts';
import type { TypedText } from '../screen.ts';

/** Each field's text travels in the component with this id, which lies above those that Discord gives. */
const FIELDS = [
  ['name', 101],
  ['categories', 102],
  ['letters', 103],
  ['rounds', 104],
  ['timeout', 105],
  ['grace', 106],
  ['answers', 107],
] as const;

/** What a message has left for the typed text, beside the captions and the reason why it was not saved. */
const DRAFT_BUDGET = 3400;

/** What was typed, by field. Empty fields are left out. */
export type Draft = Partial<Record<(typeof FIELDS)[number][0], string>>;

export function draftParts(language: Language, fields: ReadonlyMap<string, string>): TypedText[] {
  // Runs of backticks take twice the room in a code block, and are all that can make a form too long for it.
  const fits = lengthOf(codeBlock([...fields.values()].join('\n'))) <= DRAFT_BUDGET;
  return FIELDS.flatMap(([field, id]) => {
    const typed = fits ? fields.get(field) : fields.get(field)?.replace(/`[`\u200b]+/g, '`');
    return typed ? { caption: `**${wordsIn(language).settings.field[field]}**`, typed, id } : [];
  });
}

/** `texts` are those of the pressed message, by the ids of their components. */
export function readDraft(texts: ReadonlyMap<number, string>): Draft {
  return Object.fromEntries(
    FIELDS.flatMap(([field, id]) => {
      const block = texts.get(id);
      return block === undefined ? [] : [[field, textOfCodeBlock(block)]];
    }),
  );
}

/** A saved pack as its form would hold it. */
export function draftOfPack(language: Language, { name, categories, answers }: PackWithAnswers): Draft {
  return { name, categories: writeCategories(categories, rulesOf(language).typed), answers };
}
