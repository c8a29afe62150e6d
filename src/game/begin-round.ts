import type { Moment } from './action.ts';
import { sidesWithoutWrite, withSilentMembersNoted } from './autoplay.ts';
import { categoriesIn, nextCategories } from './categories.ts';
import { nextComputerStop } from './computers.ts';
import { emit } from './events.ts';
import { enter } from './flow.ts';
import { playsBy } from './house-rules.ts';
import { PATIENCE } from './limits.ts';
import { isAutoplay, isOwnTime, timeLimitOf } from './pace.ts';
import { lastResult, playingMembers, playingSides } from './roster.ts';
import { withRoundCounted } from './seating.ts';
import { blankSheet } from './sheet.ts';
import type { Game, Round, SideId } from './state.ts';
import { drawFrom } from './text/hash.ts';

/** `draw` is a random number from 0 up to 1, which picks the letter and the fresh categories. */
export function beginRound(game: Game, draw: number, { now, rulesOf }: Moment): Game {
  const categories = nextCategories(game, rulesOf(game.settings.language), draw);
  const begun = { ...game, categoriesByRound: [...game.categoriesByRound, categories], phaseSince: now };
  if (isAutoplay(game)) {
    const previous = lastResult(game) ?? null;
    const noted = withSilentMembersNoted({ ...begun, previous }, previous?.round);
    return beginWriting(noted, sidesWithoutWrite(noted), draw, now);
  }
  if (!isOwnTime(game)) return beginWriting(begun, playingSides(game), draw, now);
  // Whoever has missed a round gets the whole time for the next one too.
  const members = game.members.map((member) => (member.absent ? { ...member, absent: false } : member));
  return beginWriting(
    { ...begun, members, previous: lastResult(game) ?? null },
    playingSides(game),
    draw,
    now,
  );
}

/** Begins the round after a scored one without a press. No press brings a draw, so it follows from the last seed. */
export function beginNextRound(game: Game, moment: Moment): Game {
  const seed = lastResult(game)?.round.seed;
  if (seed === undefined) throw new Error(`Game ${game.id} has no round to follow`);
  return beginRound(game, drawFrom(String(seed)), moment);
}

function beginWriting(game: Game, seats: SideId[], draw: number, now: number, replaced?: Round): Game {
  const timeoutSeconds = timeLimitOf(game.settings);
  const categories = categoriesIn(game);
  const letter = drawLetter(game, draw);
  const round: Round = {
    number: game.scoredRounds + 1,
    letter,
    sheets: seats.map((seat) => blankSheet(seat, categories.length)),
    startedAt: now,
    seed: draw,
    acted: replaced?.acted ?? [],
    late: [],
    lastLateNumber: 0,
    admitted: [],
    declined: [],
    skipVotes: [],
    skipDraw: 0,
    styles: [],
    precedents: [],
    pingCount: replaced?.pingCount ?? game.pingCount,
    skipped: replaced?.letter ?? null,
    ...(isAutoplay(game) &&
      game.stage.phase === 'lobby' && {
        awaitedBy: playingMembers(game).flatMap(({ seat, hosts }) => (hosts ? [] : seat)),
      }),
  };
  const isLive = !isOwnTime(game);
  const deadline = timeoutSeconds === null || !isLive ? null : now + timeoutSeconds * 1000;
  const drawn = emit({ ...game, usedLetters: [...game.usedLetters, letter] }, { type: 'letterDrawn' });
  const hasStop = isLive && !isAutoplay(game);
  const stopFrom = hasStop && playsBy(game, 'late-stop') ? now + PATIENCE.lateStop : null;
  const writing = enter(drawn, {
    phase: 'writing',
    round,
    deadline,
    stopFrom,
    computerStop: hasStop ? nextComputerStop(game, round) : null,
  });
  return withRoundCounted(writing);
}

function drawLetter(game: Game, draw: number): string {
  const left = game.settings.letters.filter((letter) => !game.usedLetters.includes(letter));
  const letter = left[Math.floor(draw * left.length)];
  if (letter === undefined) throw new Error(`Game ${game.id} has no letter left`);
  return letter;
}

export function skipLetter(game: Game, round: Round, now: number): Game {
  const seats = round.sheets.map(({ seat }) => seat);
  return beginWriting(
    { ...game, pingCount: game.pingCount + 1, waitingSince: now },
    seats,
    round.skipDraw,
    now,
    round,
  );
}
