import { channelLink, channelMention, strikethrough } from '@discordjs/builders';
import { categoriesIn } from '../../game/categories.ts';
import { answerOf, lineIds } from '../../game/judging/verdict.ts';
import { serverOfScope } from '../../game/scope.ts';
import type { Question } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { questionHeading } from '../../wording/argument.ts';
import { notesOn, withNotes } from '../../wording/notes.ts';
import { button, linkButton } from './buttons.ts';
import { lateNote, lateSheetsScreen } from './late.ts';
import { lookUpUrl } from './look-up.ts';
import { categoryName, privateIdLine, roundLine, textOf } from './naming.ts';
import { abridged } from './paging.ts';
import { DIVIDER, framed, lines, type Screen, screen, small } from './screen.ts';

/** Enough for a table of friends, and so little that the question and its buttons share a phone's screen. */
const OTHERS_BUDGET = 250;
const URL_LIMIT = 512;

/** Shows the first open conflict, both in the initiator's DM and after a press on Resolve. */
export function rulingScreen(game: GameView, { round, conflict }: StageViewOf<'ruling'>): Screen {
  if (!conflict) return framed(lateSheetsScreen(game, round), { foot: [small(whereLine(game))] });

  const { language } = game.settings;
  const categories = categoriesIn(game);
  const words = wordsIn(language).ruling;
  const { question, lines: all, previous, tally, ownAnswer } = conflict;
  const { category, line, other } = question;
  const asked = other === null ? [line] : [line, other];
  const others = lineIds(all)
    .filter((id) => !asked.includes(id))
    .map((id) =>
      conflict.struck.includes(id) ? strikethrough(textOf(game, all[id])) : textOf(game, all[id]),
    );
  const [yes, no] = other === null ? (['valid', 'invalid'] as const) : (['same', 'different'] as const);
  const at = { game: game.id, round: round.number };
  const notesLine = (id: number): string | undefined => {
    const notes = notesOn({ ...conflict, game }, id);
    return notes.beside || notes.below.length > 0 ? withNotes(textOf(game, all[id]), notes, ': ') : undefined;
  };
  const readable = asked.flatMap((id) => all[id]?.text || []);
  const labelOf = (answer: boolean): string => wordsIn(language).labels[answer ? yes : no];

  return screen('judge', [
    lines(`**${words.title(conflict.open)}**`, small(`${roundLine(game, round)} · ${whereLine(game)}`)),
    lines(
      `**${categoryName(game, category)}**`,
      questionHeading(
        game,
        asked.flatMap((id) => all[id] ?? []),
      ),
      ...asked.map(notesLine),
      small(
        [
          `${words.suggested(labelOf(answerOf(conflict.verdict, question)))}.`,
          ownAnswer !== undefined && `${words.own(labelOf(ownAnswer))}.`,
          tally && words.tally(tally.objected, tally.agreed),
        ]
          .filter(Boolean)
          .join(' '),
      ),
      others.length > 0 &&
        small(wordsIn(language).rating.others(abridged(language, others, ', ', OTHERS_BUDGET))),
    ),
    [
      button(language, yes, { do: 'rule', ...at, ...fieldsOf(question), answer: 'yes' }, 'yes'),
      button(language, no, { do: 'rule', ...at, ...fieldsOf(question), answer: 'no' }, 'danger'),
    ],
    [
      readable.length > 0 &&
        linkButton(language, 'search', lookUpUrl([...readable, categories[category]], URL_LIMIT)),
      previous && button(language, 'back', { do: 'undo', ...at, ...fieldsOf(previous) }),
    ],
    DIVIDER,
    small(words.all),
    [
      ownAnswer !== undefined && button(language, 'asIRated', { do: 'ruleRest', ...at, side: 'own' }, 'main'),
      button(language, 'acceptObjections', { do: 'ruleRest', ...at, side: 'objections' }),
      button(language, 'keepSuggestions', { do: 'ruleRest', ...at, side: 'suggestions' }),
    ],
    ...lateNote(game, round),
  ]);
}

/** What stays in the DM when its conflicts are settled, or are somebody else's now. */
export function rulingDoneScreen(game: GameView, round: number): Screen {
  const { language } = game.settings;
  return screen('neutral', [
    lines(wordsIn(language).ruling.done(round), small(whereLine(game))),
    [linkButton(language, 'toChannel', channelLink(game.venueId, serverOfScope(game.scope) ?? '@me'))],
  ]);
}

/** Tells a person's games apart in their DMs. A group may have no name to do that by. */
function whereLine(game: GameView): string {
  const channel = channelMention(game.venueId);
  return serverOfScope(game.scope) ? channel : `${privateIdLine(game)} · ${channel}`;
}

function fieldsOf({ category, line, other }: Question): { category: number; line: number; other?: number } {
  return { category, line, other: other ?? undefined };
}
