import type { ButtonBuilder } from '@discordjs/builders';
import { categoriesIn } from '../../../game/categories.ts';
import { isAutoplay, isOwnTime } from '../../../game/pace.ts';
import { playing } from '../../../game/roster.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import type { RoundView, StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { endingText } from '../../../wording/endings.ts';
import { button, textButton } from '../buttons.ts';
import { writeForControls } from '../guests.ts';
import { categoryList, countdown, namesOf, pingsFor, roundLine } from '../naming.ts';
import { fitting } from '../paging.ts';
import { passButton } from '../round-buttons.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';
import { movesOnLine } from './autoplay.ts';
import { openParagraphs } from './comparison.ts';
import { type BoardFacts, roomForSheets } from './facts.ts';
import { isOnPaper } from './hold-ups.ts';
import { callsInitiator } from './key.ts';
import { turnPings, waitingText } from './own-time.ts';
import { openFormsLine } from './slow-forms.ts';

export function writingBoard(
  game: GameView,
  { round, deadline, stopFrom, skip }: StageViewOf<'writing'>,
  letter: string,
): Screen {
  const { language, rounds } = game.settings;
  const [words, common] = [wordsIn(language).board, wordsIn(language).common];
  const at = { game: game.id, round: round.number };
  // Someone with a full sheet still counts as writing: Stop follows within seconds, and each edit is a call to
  // Discord.
  const writing = game.waitingFor;
  // The first board pings the players, since those who joined by ID may be looking at another channel.
  const isOpening = round.number === 1 && round.pingCount === game.pingCount;
  // A skipped letter pings them too, since an open form hides the board.
  const isNewLetter = round.skipped !== null && !game.hurry && !callsInitiator(game);
  const called =
    (game.reopened && !game.hurry) || isNewLetter
      ? writing
      : isOpening
        ? writing.filter((seat) => seat !== game.initiator)
        : [];
  const pings = pingsFor(game, called);
  return screen(
    'go',
    [
      lines(
        round.skipped && small(words.skipped(round.skipped)),
        `# ${common.letter(letter)}`,
        categoryList(categoriesIn(game)),
      ),
      lines(
        deadline !== null && !game.hurry && words.deadline(countdown(deadline)),
        stopFrom !== null && may(game, 'stop') && wordsIn(language).houseRule.stopFrom(countdown(stopFrom)),
        words.stillWriting(
          namesOf(game, isOnPaper(game) ? playing(game, 'guest').map(({ seat }) => seat) : writing),
        ),
      ),
      lines(small(common.round(round.number, rounds)), pings.text && small(words.called(pings.text))),
      isOnPaper(game)
        ? [button(language, 'close', { do: 'askClose', ...at }, 'main')]
        : [
            button(language, 'write', { do: 'write', ...at }, 'main'),
            may(game, 'stop') && button(language, 'stop', { do: 'stop', ...at }, 'danger'),
            passButton(game, language, round.number),
          ],
      [may(game, 'skip') && skipButton(game, round, skip)],
    ],
    pings.userIds,
  );
}

export function graceBoard(
  game: GameView,
  { round, ending, deadline, pending, extension }: StageViewOf<'grace'>,
): Screen {
  const { language } = game.settings;
  const at = { game: game.id, round: round.number };
  const words = wordsIn(language).board;
  const pings = pingsFor(game, extension?.hasBegun ? extension.members : pending, ending.byMember);
  return screen(
    'urgent',
    [
      lines(
        `## ${endingText(game, ending)}`,
        pings.text,
        may(game, 'write') && words.grace(countdown(deadline)),
      ),
      extension && openFormsLine(game, extension),
      small(roundLine(game, round)),
      [
        may(game, 'write') && button(language, 'write', { do: 'write', ...at }, 'main'),
        may(game, 'pass') && passButton(game, language, round.number),
      ],
    ],
    pings.userIds,
  );
}

export function typingBoard(game: GameView, { round, ending, untyped }: StageViewOf<'typing'>): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).seats;
  const pings = pingsFor(game, game.waitingFor);
  return screen(
    'go',
    [
      lines(
        `## ${words.typingTitle}`,
        endingText(game, ending),
        words.typingHow(pings.text, namesOf(game, untyped)),
        movesOnLine(game),
      ),
      small(roundLine(game, round)),
      writeForControls(game, round.number, untyped, untyped),
      [
        !isAutoplay(game) &&
          button(language, 'close', { do: 'askClose', game: game.id, round: round.number }),
      ],
    ],
    pings.userIds,
  );
}

export function ratingBoard(game: GameView, stage: StageViewOf<'rating'>, facts: BoardFacts): Screen {
  const { round, ending, confirmed, shares } = stage;
  if (shares) return sharesBoard(game, stage, shares);
  const { language, scoring } = game.settings;
  const words = wordsIn(language).board;
  const at = { game: game.id, round: round.number };

  const heading = lines(`## ${words.rating[scoring]}`, roundLine(game, round), endingText(game, ending));
  // A board that only has news for the initiator does not call the raters again.
  const pings = turnPings(game, !game.inherited && !game.isCalledForSeat);
  const progress = lines(
    words.ratingHow[scoring],
    confirmed.length > 0 && words.confirmed(namesOf(game, confirmed)),
    movesOnLine(game) || waitingText(game, pings),
  );
  const paragraphs = openParagraphs(game, stage.openSheets);
  const room = roomForSheets(facts, heading, progress);
  const shown = fitting(paragraphs, '\n', room);
  return screen(
    'judge',
    [
      heading,
      shown.join('\n'),
      shown.length > 0 && DIVIDER,
      progress,
      [
        button(language, 'rate', { do: 'rate', ...at }, 'main'),
        !isOwnTime(game) &&
          may(game, 'finishRating') &&
          button(language, 'finishRating', { do: 'finishRating', ...at }),
        shown.length < paragraphs.length && button(language, 'allSheets', { do: 'sheets', ...at }),
      ],
    ],
    pings.userIds,
  );
}

function sharesBoard(
  game: GameView,
  { round, ending, confirmed }: StageViewOf<'rating'>,
  { deadline, asked }: NonNullable<StageViewOf<'rating'>['shares']>,
): Screen {
  const { language } = game.settings;
  const { board, room, ownTime } = wordsIn(language);
  const at = { game: game.id, round: round.number };
  const pings = asked.length > 0 ? pingsFor(game, asked) : turnPings(game, !game.inherited);
  return screen(
    'judge',
    [
      lines(`## ${board.rating.silent}`, roundLine(game, round), endingText(game, ending)),
      lines(
        room.ratingHow,
        room.confirmed(confirmed.length, confirmed.length + game.waitingFor.length),
        deadline === null ? movesOnLine(game) : room.closes(countdown(deadline)),
        asked.length > 0
          ? room.asked(pings.text || namesOf(game, asked))
          : pings.text && ownTime.yourTurn(pings.text),
      ),
      [
        button(language, 'rate', { do: 'rate', ...at }, 'main'),
        may(game, 'finishRating') && button(language, 'finishRating', { do: 'finishRating', ...at }),
      ],
    ],
    pings.userIds,
  );
}

function skipButton(
  game: GameView,
  round: RoundView,
  { votes, needed }: StageViewOf<'writing'>['skip'],
): ButtonBuilder {
  const label = wordsIn(game.settings.language).labels.skip;
  const intent = { do: 'skip', game: game.id, round: round.number, drawn: game.lettersDrawn } as const;
  return textButton(votes > 0 ? `${label} (${votes}/${needed})` : label, intent);
}
