import { isOwnTime } from '../../../game/pace.ts';
import { initiatorOf } from '../../../game/roster.ts';
import type { ArgumentView, Dispute } from '../../../game/view/argument-view.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { questionHeading } from '../../../wording/argument.ts';
import { button } from '../buttons.ts';
import { categoryName, MARK_ICONS, nameOf, namesOf, pingsFor, roundLine, textOf } from '../naming.ts';
import { fitting } from '../paging.ts';
import { DIVIDER, lines, NO_BREAK, type Part, type Screen, screen, small } from '../screen.ts';
import { type BoardFacts, roomForSheets } from './facts.ts';

/** With this many rulings above the open question and as many conflicts below it, the board still fits a phone. */
const LISTED = 6;
/** For a list's caption, and its note on how many it leaves out. */
const NOTES_LENGTH = 80;

/** Reads from top to bottom as the argument goes: the rulings so far, the open question, and what is still to come. */
export function rulingBoard(
  game: GameView,
  { round, hasConflicts, argument }: StageViewOf<'ruling'>,
  facts: BoardFacts,
): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const name = nameOf(game, initiatorOf(game));
  const pings = isOwnTime(game)
    ? // The initiator is told by DM, if that gets through.
      pingsFor(game, game.waitingFor, facts.dmRefused ? null : initiatorOf(game))
    : pingsFor(game, hasConflicts ? [] : [initiatorOf(game)]);
  const heading = lines(
    hasConflicts ? `## ⚖️ ${words.ruling}` : `## ${words.lateWaits}`,
    roundLine(game, round),
  );
  const whoRules = facts.dmRefused ? words.rulingNoDm(name) : words.rulingByDm(name);
  const next = lines(
    hasConflicts ? whoRules : words.decideLate(pings.text || name),
    hasConflicts && pings.text && wordsIn(language).ownTime.yourTurn(pings.text),
    hasConflicts &&
      argument.withheldFrom.length > 0 &&
      small(wordsIn(language).ruling.withheld(namesOf(game, argument.withheldFrom))),
  );
  return screen(
    'judge',
    [
      heading,
      ...(facts.without ? [] : argumentParts(game, argument, roomForSheets(facts, heading, next))),
      next,
      [
        hasConflicts &&
          button(language, 'resolve', { do: 'resolve', game: game.id, round: round.number }, 'main'),
      ],
    ],
    pings.userIds,
  );
}

function argumentParts(game: GameView, { settled, open }: ArgumentView, room: number): Part[] {
  const { common, ruling } = wordsIn(game.settings.language);
  const [current, ...coming] = open;
  const question = current ? lines(questionHeading(game, current.lines), contextOf(game, current)) : '';
  const listOf = (disputes: Dispute[]): { shown: string[]; more: string | false } => {
    const texts = disputes.slice(0, LISTED).map((dispute) => disputeLine(game, dispute));
    const shown = fitting(texts, '\n', (room - question.length) / 2 - NOTES_LENGTH);
    return {
      shown,
      more: shown.length < disputes.length && small(common.more(disputes.length - shown.length)),
    };
  };
  const [latest, next] = [listOf(settled.toReversed()), listOf(coming)];
  return [
    lines(latest.more, ...latest.shown.toReversed()),
    question,
    coming.length > 0 && lines(small(ruling.coming), ...next.shown, next.more),
    settled.length + open.length > 0 && DIVIDER,
  ];
}

function disputeLine(game: GameView, dispute: Dispute): string {
  const { yes } = dispute;
  const [text, other] = dispute.lines.map((line) => textOf(game, line));
  const lineWith = (icon: string, entries: string): string =>
    `${icon}${NO_BREAK}${entries} · ${contextOf(game, dispute)}`;
  if (other === undefined) {
    if (yes === undefined) return lineWith('⏳', `**${text}**`);
    return yes ? lineWith(MARK_ICONS.unique, `**${text}**`) : lineWith(MARK_ICONS.invalid, `~~${text}~~`);
  }
  if (yes === undefined) return lineWith('⏳', `**${text}** = **${other}**?`);
  return lineWith(MARK_ICONS[yes ? 'duplicate' : 'unique'], `**${text}** ${yes ? '=' : '≠'} **${other}**`);
}

/** The category and, where they may be told, how many raters said yes and how many no. */
function contextOf(game: GameView, { category, tally }: Dispute): string {
  const name = categoryName(game, category);
  if (!tally) return name;
  const [yes, no] = tally.suggested ? [tally.agreed, tally.objected] : [tally.objected, tally.agreed];
  return `${name} · ${['👍', yes, '👎', no].join(NO_BREAK)}`;
}
