// The lines of a rating, each with what its rater can do to it.
import { categoriesIn } from '../../game/categories.ts';
import { isSameLine, keyOfLine } from '../../game/judging/shares.ts';
import {
  areSame,
  hasPartner,
  isValid,
  lineIds,
  markOf,
  otherValidLines,
} from '../../game/judging/verdict.ts';
import { groupBy } from '../../game/lookup.ts';
import type { LineRef } from '../../game/state.ts';
import { entryKeyOf } from '../../game/text/key.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import type { LineView, MarksView } from '../../game/view/judging-view.ts';
import type { ShareView } from '../../game/view/share-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { rulesOf } from '../../locales/index.ts';
import { lookUpUrl } from '../../wording/look-up.ts';
import { namesOf, rawTextOf, textOf } from '../../wording/names.ts';
import { isDoubtful, type JudgedCategory, notesOn, remarkOn } from '../../wording/notes.ts';
import type { Button, LinesBlock, Place, RatedLine } from '../page/protocol.ts';
import { act, plain, present, wordsOf } from './blocks.ts';
import { go } from './frame.ts';

const URL_LIMIT = 1000;

type Rating = StageViewOf<'rating'>;

/** With `isNews`, only the lines that late sheets have added. */
export function markedLines(
  game: GameView,
  stage: Rating,
  { categories, round, newLines, favourite }: MarksView,
  place: Place,
  isNews: boolean,
): LinesBlock[] {
  const all = categories.flatMap((ofCategory) => {
    const judged = { ...ofCategory, game, round };
    const { category, lines, verdict } = ofCategory;
    return lineIds(lines).flatMap((line) => {
      const [ref, view] = [{ category, line }, lines[line]];
      if (!view || (isNews && !newLines.some((each) => isSameLine(each, ref)))) return [];
      const isStruck = !isValid(verdict, line);
      const { beside, below } = notesOn(judged, line);
      const isFit = !view.isOwn && !view.hidden && !isStruck;
      const rated: RatedLine = {
        ...lineOf(game, stage, ref, view, { isStruck, isDoubtful: isDoubtful(judged, line) }),
        notes: notesOf(game, [tableNote(judged, stage, line, view), beside, ...below]),
        strike: view.isMarkable ? strikeButton(game, stage, ref, isStruck) : undefined,
        favour: isFit ? favourButton(game, stage, ref, favourite) : undefined,
        ...(view.isMarkable && !isStruck && sameAs(judged, line, place)),
      };
      return { category, rated };
    });
  });
  return byCategory(game, all);
}

export function sharedLines(game: GameView, stage: Rating, { lines, favourite }: ShareView): LinesBlock[] {
  const { advice } = wordsOf(game);
  const all = lines.map((view) => {
    const { category, line, valid, hint, precedent } = view;
    const ref = { category, line };
    const isDoubtful = valid && hint !== undefined && hint.kind !== 'known' && precedent === undefined;
    const rated: RatedLine = {
      ...lineOf(game, stage, ref, { ...view, hidden: false }, { isStruck: !valid, isDoubtful }),
      notes: notesOf(game, [
        remarkOn(game, stage.round.letter, view),
        precedent !== undefined && advice.precedent(precedent ? advice.valid : advice.invalid),
      ]),
      strike: strikeButton(game, stage, ref, !valid),
      favour: valid ? favourButton(game, stage, ref, favourite) : undefined,
    };
    return { category, rated };
  });
  return byCategory(game, all);
}

function byCategory(game: GameView, all: { category: number; rated: RatedLine }[]): LinesBlock[] {
  return [...groupBy(all, ({ category }) => category)].map(([category, lines]) => ({
    kind: 'lines',
    title: categoriesIn(game)[category] ?? '',
    lines: lines.map(({ rated }) => rated),
  }));
}

function lineOf(
  game: GameView,
  { round }: Rating,
  ref: LineRef,
  view: Pick<LineView, 'text' | 'hidden' | 'writers'>,
  state: Pick<RatedLine, 'isStruck' | 'isDoubtful'>,
): Omit<RatedLine, 'notes'> {
  const url = (): string => lookUpUrl([view.text, categoriesIn(game, round.number)[ref.category]], URL_LIMIT);
  return {
    key: keyOfLine(ref),
    text: rawTextOf(game, view),
    times: view.writers.length > 1 ? `×${view.writers.length}` : undefined,
    ...state,
    lookUp: state.isDoubtful ? { label: wordsOf(game).labels.search, url: url() } : undefined,
  };
}

/** A known answer needs no note, and a doubt has its own colour in place of a sign. */
function notesOf(game: GameView, notes: (string | false | undefined)[]): string[] {
  const { known } = wordsOf(game).advice;
  return present(notes).flatMap((note) => (note === known ? [] : plain(note).replace(/^❓\s/, '')));
}

/** At the table it is no secret who wrote a line, and everybody sees the same mark. */
function tableNote(
  judged: JudgedCategory,
  { openSheets }: Rating,
  line: number,
  view: LineView,
): string | false {
  const { game, category, lines, verdict } = judged;
  if (openSheets.length === 0) return false;
  const spelling = rulesOf(game.settings.language);
  const key = entryKeyOf(view.text, spelling);
  const writers = openSheets.flatMap(({ seat, entries }) =>
    key && entryKeyOf(entries[category]?.text ?? '', spelling) === key ? seat : [],
  );
  return present([namesOf(game, writers), wordsOf(game).labels[markOf(lines, verdict, line)]]).join(' · ');
}

function strikeButton(game: GameView, { round }: Rating, ref: LineRef, isStruck: boolean): Button {
  return {
    label: wordsOf(game).labels.invalid,
    isChosen: isStruck,
    request: act({
      type: 'strike',
      round: round.number,
      fix: false,
      among: [ref],
      struck: isStruck ? [] : [ref],
    }),
  };
}

function favourButton(
  game: GameView,
  { round }: Rating,
  ref: LineRef,
  chosen: LineRef | null,
): Button | undefined {
  if (!may(game, 'favour')) return undefined;
  const isChosen = chosen !== null && isSameLine(chosen, ref);
  return {
    label: wordsOf(game).houseRule.names.favourite,
    isChosen,
    request: act({ type: 'favour', round: round.number, favourite: isChosen ? null : ref }),
  };
}

/** Only the line that is open lists its partners, since all lines together would have thousands. */
function sameAs(judged: JudgedCategory, line: number, place: Place): Pick<RatedLine, 'same' | 'partners'> {
  const { game, round, category, lines, verdict } = judged;
  const { labels, rating } = wordsOf(game);
  const others = otherValidLines(lines, verdict, line);
  if (others.length === 0) return {};
  const isOpen = place.at === 'line' && isSameLine(place, { category, line });
  const close = go(game, { at: 'game' });
  const isGrouped = hasPartner(lines, verdict, line);
  const same = {
    label: labels.same,
    isChosen: isGrouped,
    request: isOpen ? close : go(game, { at: 'line', category, line }),
  };
  if (!isOpen) return { same };
  const choice = (label: string, to: 'alone' | { partner: number }, isChosen: boolean): Button => ({
    label,
    isChosen,
    request: act({ type: 'mark', round: round.number, category, change: { line, to } }),
    next: close,
  });
  const groups = [...groupBy(others, (id) => verdict[id]).values()].flatMap((group) => group.slice(0, 1));
  const buttons = [
    ...groups.map((partner) =>
      choice(rawTextOf(game, lines[partner]), { partner }, areSame(verdict, line, partner)),
    ),
    choice(labels.noneOfThese, 'alone', !isGrouped),
  ];
  return { same, partners: { title: plain(rating.whichPartner(textOf(game, lines[line]))), buttons } };
}
