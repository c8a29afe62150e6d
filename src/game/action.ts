import type { Advice } from './advice.ts';
import type { Admission } from './checks/check.ts';
import type { SubmittedForm } from './form.ts';
import type { Grouping } from './judging/verdict.ts';
import type { RulesOf } from './language.ts';
import type { Options } from './settings.ts';
import type { Actor, LineRef, Person, Question, Seat, SideId } from './state.ts';

/** An action sets a value rather than toggling it, and names its round, so a repeat is harmless. */
export type Action =
  | ({ type: 'join' } & Admission)
  | { type: 'leave' }
  | { type: 'kick'; target: Person; userHash?: string }
  | { type: 'handover'; target: Person }
  | { type: 'switchTeam'; team: SideId }
  | { type: 'nameTeam'; team: SideId; name: string }
  | { type: 'shuffle'; draw: number }
  | { type: 'addGuest'; name: string }
  | { type: 'remove'; seat: Seat }
  /** `draw` is a random number from 0 up to 1, which picks the letter. */
  | { type: 'start'; round?: number; draw: number; askFirst?: boolean }
  /** With `askFirst`, an action that would cost others something is refused as `needsConfirmation`. */
  | { type: 'end'; afterRound?: number; askFirst?: boolean }
  /** In autoplay it also joins the game. */
  | ({ type: 'open'; round: number; guest?: SideId } & Admission)
  /** In own time, the form that `open` asked for has reached the player. */
  | { type: 'formShown'; round: number; lettersDrawn: number }
  | {
      type: 'submit';
      round: number;
      form: SubmittedForm;
      page?: number;
      lettersDrawn?: number;
      guest?: SideId;
    }
  /** `lettersDrawn` is how many letters had been drawn when the button was made, so an old button skips no later letter. */
  | { type: 'skip'; round: number; lettersDrawn: number; draw: number; askFirst?: boolean }
  /** `spareId` is a random ID, which becomes the game's `secretId` if this makes the game private. */
  | { type: 'configure'; options: Options; spareId: string }
  | { type: 'finishTyping'; round: number; guest: SideId }
  | { type: 'stop'; round?: number }
  | { type: 'pass'; round: number; lettersDrawn?: number }
  | { type: 'close'; round: number; lettersDrawn?: number; withoutGuests?: boolean }
  | { type: 'mark'; round: number; category: number; change: Change }
  /** Sets which lines are struck among those that a menu offered, in a rating or, with `fix`, in a scored round. */
  | { type: 'strike'; round: number; fix: boolean; among: LineRef[]; struck: LineRef[] }
  | { type: 'takeShare'; round: number }
  | { type: 'favour'; round: number; favourite: LineRef | null }
  /** `seen` is how many changes by others the player's panel had shown. See `editionFor`. */
  | { type: 'confirm'; round: number; seen?: number }
  | { type: 'finishRating'; round: number; askFirst?: boolean }
  | { type: 'rule'; round: number; question: Question; yes: boolean }
  | { type: 'undoRuling'; round: number; question: Question }
  | { type: 'ruleRest'; round: number; side: 'objections' | 'suggestions' | 'own' }
  | { type: 'hurry'; round: number; phase: 'writing' | 'typing' | 'rating' }
  | { type: 'takeOver' }
  | { type: 'keepRole' }
  | { type: 'endIdle'; askFirst?: boolean }
  | { type: 'move'; venueId: string }
  /** `lateByMs` identifies the sheet that the initiator was asked about, since its player may have sent another. */
  | { type: 'admit'; round: number; seat: SideId; lateByMs: number; yes: boolean }
  /** `upTo` is the number of the newest late sheet that the initiator was shown. Later ones stay undecided. `yes: false` declines. */
  | { type: 'admitAll'; round: number; upTo: number; yes?: boolean }
  | { type: 'correct'; round: number; category: number; change: Change }
  | { type: 'enterDay'; userHash: string }
  /** `valid` is null from a rater who does not know, and from a moderator who takes a ruling back. */
  | ({ type: 'rateDay'; valid: boolean | null; hasPlayedNext: boolean } & LineRef)
  | { type: 'joinByLink' }
  /** `number` is a random one, which the asking browser then shows. */
  | { type: 'askForSeat'; name: string; number: number }
  | { type: 'answerSeatRequest'; seat: Seat; number: number; yes: boolean }
  /** `edition` is that of the link to void. With `removes`, whoever came by it is kicked. */
  | { type: 'voidLink'; edition: number; removes: boolean }
  | { type: 'makeOwnLink'; hash: string }
  | { type: 'spendOwnLink'; hash: string }
  /** Write in a browser. It starts the clock in own time, and takes a sheet in autoplay. */
  | { type: 'write'; round: number }
  | { type: 'type'; round: number; lettersDrawn: number; fields: TypedField[]; late?: boolean }
  | { type: 'hide'; hashes: string[] };

/** `was` is what the field showed before this edit. It decides whether a teammate's entry is replaced. */
export interface TypedField {
  category: number;
  text: string;
  was?: string;
}

/** These give the actor a form. */
export function opensForm({ type }: Action): boolean {
  return type === 'open' || type === 'enterDay';
}

export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>;

/** A change to one category. It either moves one line, or says which lines of `among` (by default all) are struck. */
export type Change = { line: number; to: Grouping } | { struck: number[]; among?: number[] };

/** All that a step needs from outside the game. */
export interface Moment {
  now: number;
  /** When the cause of this step reached the bot, if that was earlier. Deadlines are met or missed by this time. */
  receivedAt?: number;
  advice?: Advice;
  rulesOf: RulesOf;
}

export interface ActionContext extends Moment {
  actor: Actor;
  /** A number that is higher for each later action of a person. It shows up repeated and overtaken actions. */
  requestNumber?: string;
}
