import { type StringSelectMenuBuilder, strikethrough } from '@discordjs/builders';
import { categoriesIn } from '../../../game/categories.ts';
import { isSameLine, keyOfLine } from '../../../game/judging/shares.ts';
import { clip } from '../../../game/text/clean.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import type { SharedLine, ShareView } from '../../../game/view/share-view.ts';
import type { RoundView } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { FAVOURITE_SIGN } from '../../../wording/bonuses.ts';
import { remarkOn } from '../../../wording/notes.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { lookUpLink } from '../look-up.ts';
import { menu, type Option } from '../menu.ts';
import { roundLine } from '../naming.ts';
import { DIVIDER, lines, NO_BREAK, type Screen, screen, small } from '../screen.ts';
import { closingNote } from './panel.ts';
import { SIGNS, timesOf } from './signs.ts';

/** Leaves room for the heading and the notes. */
const BUDGET = 3400;
/** The characters of a category's name, where the entries leave no room for more. */
const SHORT_NAME = 12;

type Round = { number: number; letter: string };

/** All that one rater of a room is asked about, on one screen. */
export function shareScreen(game: GameView, round: RoundView & Round, share: ShareView): Screen {
  const { language } = game.settings;
  const { room, holdUp } = wordsIn(language);
  const at = { game: game.id, round: round.number, seen: share.edition || undefined };
  const options = shareOptions(game, round, share.lines);
  const isEmpty = options.length === 0;
  return screen('judge', [
    lines(`### ${share.isNews ? holdUp.newEntries : room.share}`, small(roundLine(game, round))),
    isEmpty ? room.nothingToRate : shareText(game, round, share.lines),
    DIVIDER,
    !isEmpty && small(room.shareHow),
    !isEmpty &&
      menu({ do: 'strikeLines', ...at }, wordsIn(language).rating.strikeLines, options)
        .setMinValues(0)
        .setMaxValues(options.length),
    favouriteMenu(game, round, share),
    [
      button(language, 'confirm', { do: 'confirm', ...at }, 'yes'),
      round.late.length > 0 &&
        may(game, 'admit') &&
        button(language, 'lateSheets', { do: 'late', game: game.id, round: round.number }),
    ],
    closingNote(game),
  ]);
}

/** A paragraph for each category, those with doubts first. If it is too long, the help goes before any entry does. */
function shareText(game: GameView, round: Round, share: readonly SharedLine[]): string {
  const { common, rating } = wordsIn(game.settings.language);
  const names = categoriesIn(game, round.number);
  const sorted = doubtfulFirst(share);
  const textWith = (help: 'links' | 'reasons' | 'nothing'): string =>
    lines(
      ...[...new Set(sorted.map(({ category }) => category))].map((category) => {
        const name = names[category] ?? '';
        const texts = sorted
          .filter((line) => line.category === category)
          .map((line) => {
            // The legend explains a plain doubt.
            const hasReason =
              help !== 'nothing' &&
              line.hint?.kind !== 'known' &&
              (line.hint?.kind !== 'unknown' || !line.valid);
            const reason = hasReason && remarkOn(game, round.letter, line)?.replace(`${SIGNS.doubtful} `, '');
            const link = help === 'links' && isDoubtful(line) && lookUpLink([line.text, name]);
            return [entryOf(line), reason && `(${reason})`, link].filter(Boolean).join(' ');
          });
        return `**${escapeText(help === 'nothing' ? clip(name, SHORT_NAME) : name)}${common.colon}** ${texts.join(' · ')}`;
      }),
    );
  const text =
    [textWith('links'), textWith('reasons')].find(({ length }) => length <= BUDGET) ?? textWith('nothing');
  const legend = (['doubtful', 'struck', 'precedent'] as const)
    .filter((sign) => text.includes(SIGNS[sign]))
    .map((sign) => SIGNS[sign] + NO_BREAK + rating.signs[sign]);
  return lines(text, legend.length > 0 && small(legend.join(' · ')));
}

/** The options of the menu that strikes lines of a share. */
function shareOptions(game: GameView, round: Round, share: readonly SharedLine[]): Option[] {
  return doubtfulFirst(share).map((line) => optionOf(game, round, line, !line.valid, SIGNS.struck));
}

function favouriteMenu(game: GameView, round: Round, share: ShareView): StringSelectMenuBuilder | false {
  const { favourite, edition } = share;
  const options = share.lines
    .filter(({ valid }) => valid)
    .map((line) =>
      optionOf(game, round, line, favourite !== null && isSameLine(line, favourite), FAVOURITE_SIGN),
    );
  return (
    may(game, 'favour') &&
    options.length > 0 &&
    menu(
      { do: 'favour', game: game.id, round: round.number, seen: edition || undefined },
      `${FAVOURITE_SIGN} ${wordsIn(game.settings.language).houseRule.favouriteMenu}`,
      options,
    ).setMinValues(0)
  );
}

function optionOf(game: GameView, round: Round, line: SharedLine, selected: boolean, sign: string): Option {
  return {
    value: keyOfLine(line),
    label: `${isDoubtful(line) ? `${SIGNS.doubtful} ` : ''}${line.text}`,
    description: categoriesIn(game, round.number)[line.category],
    selected,
    emoji: selected ? sign : undefined,
  };
}

function entryOf(line: SharedLine): string {
  const text = escapeText(line.text);
  const sign = line.valid ? isDoubtful(line) && SIGNS.doubtful : SIGNS.struck;
  const pin = line.precedent === undefined ? '' : NO_BREAK + SIGNS.precedent;
  return `${sign ? sign + NO_BREAK : ''}${line.valid ? text : strikethrough(text)}${timesOf(line)}${pin}`;
}

function hasDoubt({ hint, precedent }: SharedLine): boolean {
  return hint !== undefined && hint.kind !== 'known' && precedent === undefined;
}

function isDoubtful(line: SharedLine): boolean {
  return line.valid && hasDoubt(line);
}

/** A line keeps its place when it is struck. */
function doubtfulFirst(share: readonly SharedLine[]): SharedLine[] {
  return share.toSorted((a, b) => Number(hasDoubt(b)) - Number(hasDoubt(a)));
}
