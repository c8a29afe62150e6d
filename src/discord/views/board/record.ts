import type { ButtonBuilder } from '@discordjs/builders';
import { isAutoplay } from '../../../game/pace.ts';
import type { RoundRecord } from '../../../game/record.ts';
import { initiatorOf, playingSides } from '../../../game/roster.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { roundTablesOf } from '../../pictures/round-content.ts';
import { button } from '../buttons.ts';
import { escapeText } from '../escape.ts';
import { categoryName, nameOf, namesOf, roundLine, textOf } from '../naming.ts';
import { abridged, fitting } from '../paging.ts';
import { DIVIDER, lines, type Part, type Screen, screen, small } from '../screen.ts';
import { boardStandings, placeButton } from '../standings.ts';
import { movesOnLine } from './autoplay.ts';
import { categoryLines, favouriteLine, houseRuleNotes } from './comparison.ts';
import { type BoardFacts, roomForSheets } from './facts.ts';
import { liveKey } from './key.ts';
import { isShown, selectionOf } from './selection.ts';
import { slowFormsLine } from './slow-forms.ts';

const NOTES_BUDGET = 1200;
/** The characters reserved for the words around a note's list. */
const NOTE_FRAME = 40;
/** The characters that the line breaks between two kinds of notes take. */
const LINE_BREAKS = 2;

/** What a record shows besides its sheets and standings while it is the game's latest board. */
interface Extras {
  title?: string;
  footer?: string;
  rows?: Part[];
}

/** The standings come last: a phone shows the end of a long message first. */
export function recordBoard(
  game: GameView,
  record: RoundRecord,
  facts: BoardFacts,
  extras: Extras = {},
): Screen {
  const heading = lines(`### ${roundLine(game, record)}`, !facts.without && favouriteLine(game, record));
  // A game that has ended early shows these standings on a final board of its own, just below.
  const isRepeated = liveKey(game) === 'finished' && record.number === game.scoredRounds;
  const standings = isRepeated ? '' : lines(extras.title, boardStandings(game, record));
  const slowForms = slowFormsLine(game, record);
  const fixed = [heading, standings, extras.footer ?? '', houseRuleNotes(game, record), slowForms];
  const examples = examplesText(game, record, facts, roomForSheets(facts, ...fixed));
  const room = roomForSheets(facts, ...fixed, examples);
  const notes = room > 0 ? notesText(game, record, Math.min(NOTES_BUDGET, room)) : '';
  const table = tableParts(game, record, facts, room - notes.length - LINE_BREAKS);
  return screen('score', [
    heading,
    ...table,
    lines(
      houseRuleNotes(game, record, { legend: !facts.isIllustrated && !facts.without }),
      notes,
      examples,
      slowForms,
    ),
    !isRepeated && DIVIDER,
    standings,
    [!isRepeated && placeButton(game, record)],
    extras.footer,
    ...(extras.rows ?? []),
  ]);
}

/**
 * The entries as text within `room`, or the pictures that replace that text. The pictures show no word that the text
 * lacks, since the server's filter reads only the text.
 */
function tableParts(game: GameView, record: RoundRecord, facts: BoardFacts, room: number): Part[] {
  const { language } = game.settings;
  const at = { game: game.id, round: record.number };
  const selection = selectionOf(game, record);
  const { seats, sheets, notable, categories } = selection;
  const note = notable ? small(wordsIn(language).picture.leaders(seats.length, sheets)) : '';
  const paragraphs = fitting(
    categoryLines(game, record, (entry) => isShown(selection, entry)).map((each) => lines(...each)),
    '\n',
    room - note.length,
  );
  if (!facts.isIllustrated) {
    const isWhole = !notable && paragraphs.length === categories;
    return [
      lines(...paragraphs, paragraphs.length > 0 && note),
      [!isWhole && button(language, 'allSheets', { do: 'sheets', ...at })],
    ];
  }
  return [
    ...roundTablesOf(game, record, { ...selection, categories: paragraphs.length }),
    [button(language, 'asText', { do: 'recordText', ...at })],
  ];
}

export function scoredBoard(game: GameView, record: RoundRecord, facts: BoardFacts): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  if (isAutoplay(game)) {
    const row = [
      button(language, 'mySheet', { do: 'mySheet', game: game.id }),
      button(language, 'more', { do: 'more', game: game.id }),
    ];
    return recordBoard(game, record, facts, { footer: movesOnLine(game), rows: [row] });
  }
  const newcomers = playingSides(game).filter((seat) => !record.totals.some((total) => total.seat === seat));
  return recordBoard(game, record, facts, {
    footer: lines(
      newcomers.length > 0 && small(words.joinsNext(namesOf(game, newcomers))),
      small(words.scoredNext(nameOf(game, initiatorOf(game)))),
    ),
    rows: [betweenRoundsButtons(game)],
  });
}

function nextRoundButton({ id, scoredRounds, settings: { language } }: GameView): ButtonBuilder {
  return button(language, 'nextRound', { do: 'start', game: id, round: scoredRounds + 1 }, 'yes');
}

function betweenRoundsButtons(game: GameView): Part {
  const { language } = game.settings;
  return [
    nextRoundButton(game),
    button(language, 'mySheet', { do: 'mySheet', game: game.id }),
    button(language, 'join', { do: 'join', game: game.id }),
    button(language, 'more', { do: 'more', game: game.id }),
  ];
}

/** Stands below the last record while the initiator is called, or their role changes hands, between rounds. */
export function claimBoard(game: GameView): Screen {
  return game.takeover
    ? screen('urgent', [[nextRoundButton(game)]])
    : screen('score', [betweenRoundsButtons(game)]);
}

function examplesText(
  game: GameView,
  { number }: RoundRecord,
  { examples = [] }: BoardFacts,
  room: number,
): string {
  const { language } = game.settings;
  const texts = examples.map(
    ({ category, text }) => `${escapeText(text)} (${categoryName(game, category, number)})`,
  );
  if (texts.length === 0 || room <= 0) return '';
  return small(wordsIn(language).advice.examples(abridged(language, texts, ', ', room / 4)));
}

function notesText(game: GameView, record: RoundRecord, budget: number): string {
  const half = budget / 2 - NOTE_FRAME;
  const { language } = game.settings;
  const own = record.entries.filter((entry) => entry.ownRuling);
  const notes = [...new Set(own.map(({ seat }) => seat))].map((seat) => {
    const texts = own.filter((entry) => entry.seat === seat).map((entry) => textOf(game, entry));
    return small(
      wordsIn(language).board.ownRuling(nameOf(game, seat), abridged(language, texts, ', ', half / 2)),
    );
  });
  const changes = record.entries.flatMap(({ correctedFrom, ...entry }) =>
    correctedFrom && entry.mark
      ? `${textOf(game, entry)} (${nameOf(game, entry.seat)}) ${wordsIn(language).labels[correctedFrom]} → ${wordsIn(language).labels[entry.mark]}`
      : [],
  );
  return lines(
    abridged(language, notes, '\n', half),
    changes.length > 0 && small(wordsIn(language).board.corrected(abridged(language, changes, ', ', half))),
  );
}
