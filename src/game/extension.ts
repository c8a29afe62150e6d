// A form covers the channel, so its writer cannot see a Stop. The round waits longer for such a form.
import { emit } from './events.ts';
import { GRACE_SECONDS } from './limits.ts';
import { occupantAt, playingMembers, playsAlone, sheetOf } from './roster.ts';
import { chosenGrace } from './settings.ts';
import type { Ending, Extension, Game, LateSheet, Member, MemberId, Round, Seat, StageOf } from './state.ts';

function withOpenForm(game: Game, round: Round): Member[] {
  return playingMembers(game).filter((member) => {
    const sheet = sheetOf(round, member.side);
    return playsAlone(member)
      ? sheet?.formOpen
      : sheet?.memberForms.some((form) => form.member === member.seat && form.isOpen);
  });
}

function isExtensible({ settings }: Game, { cause }: Ending): boolean {
  return chosenGrace(settings) === null && (cause === 'stop' || cause === 'closed');
}

/** For a game whose writing is about to end. It never lasts longer than the grace after its time limit would have. */
export function extensionFor(game: Game, round: Round, ending: Ending, now: number): Extension | undefined {
  const { stage, hurry } = game;
  if (stage.phase !== 'writing' || !isExtensible(game, ending)) return undefined;
  const members = withOpenForm(game, round).map(({ seat }) => seat);
  const limit = hurry?.deadline ?? stage.deadline ?? Number.POSITIVE_INFINITY;
  const deadline = Math.min(now + GRACE_SECONDS.openForm * 1000, limit + GRACE_SECONDS.usual * 1000);
  return members.length > 0 ? { members, deadline, hasBegun: false } : undefined;
}

/** Whose form has been open since before Stop, for as long as that gives them more time than the others have. */
export function extendedMembers(game: Game, { round, extension, deadline }: StageOf<'grace'>): Member[] {
  if (!extension || (!extension.hasBegun && extension.deadline <= deadline)) return [];
  return withOpenForm(game, round).filter(({ seat }) => extension.members.includes(seat));
}

/** Whether a form that this member sends now counts without being admitted. */
export function hasGrace(game: Game, stage: StageOf<'grace'>, member: MemberId): boolean {
  return stage.extension?.hasBegun
    ? extendedMembers(game, stage).some(({ seat }) => seat === member)
    : member !== stage.ending.byMember;
}

/** What follows the usual grace, if a form is left to wait for. */
export function withExtensionBegun(game: Game, stage: StageOf<'grace'>): Game | undefined {
  const { extension } = stage;
  if (!extension || extension.hasBegun || extendedMembers(game, stage).length === 0) return undefined;
  return {
    ...game,
    stage: { ...stage, deadline: extension.deadline, extension: { ...extension, hasBegun: true } },
  };
}

/** Whoever opens a form after Stop has seen the channel, and needs no more time than the others. */
export function withoutExtensionFor(game: Game, member: MemberId): Game {
  const { stage } = game;
  if (stage.phase !== 'grace' || !stage.extension?.members.includes(member)) return game;
  const members = stage.extension.members.filter((seat) => seat !== member);
  return emit(
    { ...game, stage: { ...stage, extension: { ...stage.extension, members } } },
    { type: 'changed' },
  );
}

/** Notes a form that arrives during the extension. Time that the bot was away is held against nobody. */
export function withSlowFormNoted(game: Game, seat: MemberId, receivedAt: number): Game {
  const { stage } = game;
  if (stage.phase !== 'grace' || !stage.extension?.hasBegun || game.reopened) return game;
  return noted(game, stage.round, seat, receivedAt - stage.ending.at);
}

/** Notes an admitted sheet too, or else whoever waits longest would go unnamed. A guest's is typed in by somebody else. */
export function withAdmissionNoted(game: Game, { seat, lateByMs }: LateSheet): Game {
  const { stage } = game;
  if (!('round' in stage && 'ending' in stage) || !isExtensible(game, stage.ending)) return game;
  return occupantAt(game, seat).kind === 'guest' ? game : noted(game, stage.round, seat, lateByMs);
}

function noted(game: Game, { number: round }: Round, seat: Seat, afterMs: number): Game {
  const seconds = Math.ceil(afterMs / 1000);
  if (seconds <= GRACE_SECONDS.usual) return game;
  const others = game.slowForms.filter((form) => form.round !== round || form.seat !== seat);
  return { ...game, slowForms: [...others, { round, seat, seconds }] };
}
