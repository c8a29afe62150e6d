import { strikethrough } from '@discordjs/builders';
import { categoriesIn } from '../../game/categories.ts';
import { type FormText, layoutOf, pageCount, readBoxOf } from '../../game/form.ts';
import type { Language } from '../../game/language.ts';
import { LIMITS } from '../../game/limits.ts';
import { playsAlone } from '../../game/roster.ts';
import { type Flaw, flawsOf } from '../../game/sheet.ts';
import type { MemberForm, Sheet, SideId } from '../../game/state.ts';
import { cleanLines, cleanText, clip } from '../../game/text/clean.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { hasLetter, type RoundWithLetter } from '../../game/view/stage-view.ts';
import { rulesOf, wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { namesWithin } from './category-names.ts';
import { escapeText } from './escape.ts';
import { entryFormShape } from './form-shape.ts';
import { guestPageButtons } from './guests.ts';
import { categoryList, nameOf } from './naming.ts';
import { nextStep } from './next-step.ts';
import { DIVIDER, lines, type Part, type Screen, screen, type TypedText } from './screen.ts';
import { entryLine } from './sheets.ts';
import { noticeScreen } from './status.ts';

const UNCLEAR_LIMIT = 200;
const CLASHES_ROOM = 400;
const CLASHING_NAMES_ROOM = 150;
const HANDED_BACK_LIMIT = 3000;
const HANDED_BACK_NAMES = 420;

/** The viewer's own sheet, or else that of the guest for whom they type. */
export function sheetFor(game: GameView, guest: SideId | undefined): Sheet | undefined {
  return guest === undefined ? game.sheet : game.guestSheets.find(({ seat }) => seat === guest);
}

/** A sheet as it was understood, and the player's next step. `page` of the form is the one just submitted. */
export function ownSheetScreen(game: GameView, guest?: SideId, page = 0): Screen {
  const { round, viewer } = game;
  const sheet = sheetFor(game, guest);
  if (!hasLetter(round) || !sheet) return noticeScreen(game);
  const { language } = game.settings;
  const { seats, sheet: words } = wordsIn(language);
  const title =
    guest === undefined && viewer && playsAlone(viewer)
      ? words.yourSheet
      : seats.sheetOf(nameOf(game, sheet.seat));
  const fitted = { ...game, categoriesByRound: [namesWithin(categoriesIn(game))] };

  const flaws = flawsOf(sheet, round, rulesOf(language));
  const unsaved = unsavedTexts(game, sheet);
  return screen('go', [
    lines(
      `### ${title} · ${wordsIn(language).common.letter(round.letter)}`,
      ...sheet.entries.map(
        (text, category) =>
          `${entryLine(fitted, category, text)}${warning(language, round, text, flaws[category])}${unsaved.get(category) ?? ''}`,
      ),
    ),
    boxWarning(game, sheet),
    clashWarning(game, sheet),
    DIVIDER,
    ...(nextGuestPage(game, guest, page + 1) ?? lastCheck(game, sheet) ?? nextStep(game)),
  ]);
}

/** While a guest's sheet is being typed in, its next page is the next step. */
function nextGuestPage(game: GameView, guest: SideId | undefined, page: number): Part[] | undefined {
  const { stage, settings } = game;
  if (stage.phase !== 'writing' && stage.phase !== 'grace' && stage.phase !== 'typing') return undefined;
  if (guest === undefined || page >= pageCount(entryFormShape(game))) return undefined;
  return [wordsIn(settings.language).step.nextForm, guestPageButtons(game, stage.round.number, guest, page)];
}

/** The round waits until the last guest's sheet has been read back. */
function lastCheck(game: GameView, sheet: Sheet): Part[] | undefined {
  const { stage, guestSheets } = game;
  const { language } = game.settings;
  if (stage.phase !== 'grace' && stage.phase !== 'typing') return undefined;
  if (!guestSheets.includes(sheet) || sheet.passed || sheet.unreadBox !== null) return undefined;
  const at = { game: game.id, round: stage.round.number, guest: sheet.seat };
  return [
    wordsIn(language).seats.checkSheet,
    [
      button(language, 'done', { do: 'finishTyping', ...at }, 'yes'),
      button(language, 'edit', { do: 'write', ...at, page: 0 }),
    ],
  ];
}

function clashesOf({ viewer }: GameView, { memberForms }: Sheet): MemberForm['clashes'] {
  return memberForms.find(({ member }) => member === viewer?.seat)?.clashes ?? [];
}

/** By category, the viewer's entry that was not saved because a teammate was first. It is shown struck through. */
function unsavedTexts(game: GameView, sheet: Sheet): Map<number, string> {
  const clashes = clashesOf(game, sheet);
  const texts = namesWithin(
    clashes.map(({ text }) => text),
    CLASHES_ROOM,
  );
  return new Map(
    clashes.map(({ category }, index) => [category, ` · ${strikethrough(escapeText(texts[index] ?? ''))}`]),
  );
}

export function clashWarning(game: GameView, sheet: Sheet): string | false {
  const names = clashesOf(game, sheet).map(({ category }) => categoriesIn(game)[category] ?? '');
  return (
    names.length > 0 && wordsIn(game.settings.language).seats.clash(categoryList(names, CLASHING_NAMES_ROOM))
  );
}

function warning(
  language: Language,
  { letter }: RoundWithLetter,
  text: string,
  flaw: Flaw | undefined,
): string {
  if (text === '' || flaw === undefined) return '';
  return ` ${flaw === 'tooShort' ? wordsIn(language).sheet.tooShort : wordsIn(language).sheet.wrongLetter(letter)}`;
}

function boxWarning(game: GameView, { unreadBox }: Sheet): string | undefined {
  if (unreadBox === null) return undefined;
  const words = wordsIn(game.settings.language).sheet;
  const { unclear, tooLong } = readBoxOf(entryFormShape(game), unreadBox);
  return lines(
    unclear.length > 0 && words.unclear(escapeText(clip(unclear.join(', '), UNCLEAR_LIMIT))),
    tooLong.length > 0 &&
      words.tooLong(escapeText(clip(tooLong.join(', '), UNCLEAR_LIMIT)), LIMITS.entryLength),
    (game.stage.phase === 'writing' || game.stage.phase === 'typing') && words.boxKept,
  );
}

/** The text of a form that was not counted, ready to be copied. Without the game, it has no labels. */
export function handedBack(
  language: Language,
  form: FormText,
  game?: GameView,
  page?: number,
): TypedText | undefined {
  const names = game ? namesWithin(layoutOf(entryFormShape(game), page).single, HANDED_BACK_NAMES) : [];
  const fields = form.fields
    .map(cleanText)
    .map((text, index) => text && [names[index], text].filter(Boolean).join(': '));
  const text = lines(...fields, cleanLines(form.box));
  return text
    ? { caption: wordsIn(language).sheet.handedBack, typed: clip(text, HANDED_BACK_LIMIT) }
    : undefined;
}
