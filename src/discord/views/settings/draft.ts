import type { Language } from '../../../game/language.ts';
import { LANGUAGES, wordsIn } from '../../../locales/index.ts';
import { codeBlock } from '../escape.ts';

// A form that was not saved is shown in the answer, and its buttons read it back from that message.
// So nothing is stored, and any process can take the press.

const FIELDS = ['name', 'categories', 'letters', 'rounds', 'timeout', 'grace'] as const;

/** What was typed, by field. Empty fields are left out. */
export type Draft = Partial<Record<(typeof FIELDS)[number], string>>;

/**
 * `codeBlock` puts a zero-width space between backticks. One that the player typed there is doubled, so that reading
 * the draft back removes only the added ones.
 */
const PARTED = '`\u200b';
const SHOWN_FIELD = /^\*\*(?<label>[^\n]+)\*\*\n```\n(?<text>.*)\n```$/s;

export function draftParts(language: Language, fields: ReadonlyMap<string, string>): string[] {
  return FIELDS.flatMap((id) => {
    const text = fields.get(id)?.replaceAll(PARTED, `${PARTED}\u200b`);
    return text ? `**${wordsIn(language).settings.field[id]}**\n${codeBlock(text)}` : [];
  });
}

/** The reverse of `draftParts`, in whichever language they were shown. Other texts are passed over. */
export function readDraft(texts: readonly string[]): Draft {
  const draft: Draft = {};
  for (const shown of texts) {
    const { label, text } = SHOWN_FIELD.exec(shown)?.groups ?? {};
    const id = FIELDS.find((each) =>
      LANGUAGES.some((language) => wordsIn(language).settings.field[each] === label),
    );
    if (id) draft[id] = text?.replaceAll(PARTED, '`');
  }
  return draft;
}
