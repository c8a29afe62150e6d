import { withoutBrowserOf } from '../browser/holders.ts';
import { eraseEntries } from '../concealment.ts';
import { withoutWinsOf } from '../evening.ts';
import { heldRounds, playsAlone, sheetOf, withAddedSide, withMember } from '../roster.ts';
import type { Game, Member, Round, Sheet, Side, SideId } from '../state.ts';
import { withoutTeamNamesBy } from '../teams.ts';
import { withLateEntriesFrom, withoutLateSheet } from './late.ts';
import { unseat } from './leaving.ts';

/** Erases a person's name and all they wrote, and likewise their guests'. The points stay with the seats. */
export function erase(game: Game, member: Member, now: number): Game {
  const guests = game.addedSides.filter(({ sponsor }) => sponsor === member.seat);
  const seats = [member, ...guests].map(({ seat }) => seat);
  const rest = seats.reduce(withoutWinsOf, withoutTeamNamesBy(game, member.seat));
  return { ...eraseMember(guests.reduce(eraseGuest, rest), member, now), revision: game.revision + 1 };
}

/** The rounds in which a member may have written for their team. */
export function roundsWrittenIn({ tookPart }: Game, { seat, rounds }: Member): number[] {
  return tookPart.includes(seat) ? rounds : [];
}

function eraseGuest(game: Game, { seat, status }: Side): Game {
  const leaves = status === 'playing' && game.stage.phase !== 'finished';
  return eraseSheet(withAddedSide(game, seat, { name: '', status: leaves ? 'left' : status }), seat);
}

function eraseMember(game: Game, member: Member, now: number): Game {
  const leaves = member.status === 'playing' && game.stage.phase !== 'finished';
  const left = leaves ? unseat(game, member, 'left', now) : game;
  const nameless = withMember(withoutBrowserOf(left, member.seat), member.seat, {
    userId: null,
    name: '',
    lastRequestNumber: null,
  });
  if (playsAlone(member)) return eraseSheet(nameless, member.side);
  return heldRounds(nameless).reduce((each, round) => {
    const sheet = sheetOf(round, member.side);
    return sheet ? eraseFromTeam(each, round, sheet, member) : each;
  }, nameless);
}

function eraseSheet(game: Game, side: SideId): Game {
  return heldRounds(game).reduce((each, round) => {
    const sheet = sheetOf(round, side);
    return sheet
      ? eraseEntries(withoutLateSheet(each, side), round.number, side, [...sheet.entries.keys()])
      : each;
  }, game);
}

/** An entry whose author was not stored is erased for everybody who may have written it. */
function eraseFromTeam(game: Game, round: Round, sheet: Sheet, member: Member): Game {
  const wasInRound = roundsWrittenIn(game, member).includes(round.number);
  const categoriesOn = ({ entries, authors }: Pick<Sheet, 'entries' | 'authors'>): number[] =>
    [...entries.keys()].filter((category) => {
      const author = authors[category] ?? null;
      return author === null ? wasInRound : author === member.seat;
    });
  const categories = categoriesOn(sheet);
  const erased =
    wasInRound || categories.length > 0 ? eraseEntries(game, round.number, sheet.seat, categories) : game;
  const { stage } = erased;
  const late = round.late.find(({ seat }) => seat === sheet.seat);
  if (!('round' in stage) || !late) return erased;
  const saved = sheetOf(stage.round, sheet.seat) ?? sheet;
  return {
    ...erased,
    stage: { ...stage, round: withLateEntriesFrom(stage.round, saved, categoriesOn(late)) },
  };
}
