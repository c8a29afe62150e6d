import type { ScheduleRefusal } from './schedule.ts';
import type { RoleTrouble } from './season.ts';
import type { LettersRefusal } from './text/letters.ts';
import type { CategoriesRefusal } from './text/list.ts';
import type { AnswersRefusal } from './text/pack-answers.ts';

/** Why nothing was changed. Names and entries in a refusal are raw text. */
export type Refusal =
  | CategoriesRefusal
  | LettersRefusal
  | AnswersRefusal
  | ScheduleRefusal
  | { code: 'tooManyRounds'; rounds: number; letters: number }
  | { code: 'outOfRange'; option: string; min: number; max: number }
  | { code: 'notAnAmount'; option: string; typed: string }
  | { code: 'unknownPack'; name: string }
  | { code: 'packNameMissing' }
  | { code: 'unfitRole'; trouble: RoleTrouble; roleId: string; venueId?: string; link?: string }
  | { code: 'notATime'; typed: string }
  | { code: 'unknownZone' | 'ambiguousZone'; typed: string; zones: string[] }
  | { code: 'notPoints'; typed: string }
  | { code: 'unknownHouseRule'; name: string }
  | { code: 'tooManyFresh'; chosen: number; fresh: number }
  // Finding a game
  | { code: 'unknownGame'; id: string }
  | { code: 'notAGameId'; typed: string }
  | { code: 'noGameHere' }
  | { code: 'severalGames'; venueIds: string[] }
  | { code: 'venueBusy'; id: string; inviteOnly: boolean }
  | { code: 'notFromHere' | 'noMailInDm' }
  | { code: 'outdated' }
  | { code: 'unreadableGame' }
  | { code: 'repeated' }
  | { code: 'alreadyDone' }
  | { code: 'overtaken' }
  // Limits
  | { code: 'tooManyGames' | 'tooManyOwnGames' }
  | { code: 'tooManyShares' | 'tooManyFiles' | 'tooManyWaiting' | 'queueFull' }
  | { code: 'tooManyInvitations' }
  | { code: 'tooFast' }
  | { code: 'tooManyPacks' }
  // Who
  | { code: 'notPlaying' }
  | { code: 'kicked' }
  | { code: 'inviteOnly' }
  | { code: 'moderatorOnly' }
  | { code: 'managerOnly' }
  | { code: 'hostsOnly' }
  | { code: 'nobodyToPlay' }
  | { code: 'notYourGame' }
  | { code: 'gameFull' | 'tooManySides' }
  | { code: 'teamsFixed' | 'guestName' | 'notYourGuest' }
  | { code: 'teamNameTooLong' | 'teamNameHidden' | 'teamNamesFixed' }
  | { code: 'teamNameTaken'; name: string }
  | { code: 'guestRepeated'; name: string }
  | { code: 'initiatorOnly'; initiator: string; orModerator: boolean }
  | { code: 'notAPlayer'; name: string }
  | { code: 'kickSelf' }
  | { code: 'nobodyMentioned' }
  | { code: 'tooManyMentions' }
  | { code: 'playsNextRound' }
  // Browsers
  | { code: 'deadLink' | 'seatGone' | 'seatName' | 'noSeatOfName' | 'tooManySeatRequests' }
  | { code: 'onlyOnDiscord' | 'browserCannotLead' | 'browserHasSeat' }
  /** With `canAsk`, the name is that of a browser's seat, which can be asked back. */
  | { code: 'nameTaken'; name: string; canAsk: boolean }
  // When
  | { code: 'notStarted' }
  | { code: 'roundUnderWay'; round: number }
  | { code: 'stillWriting' }
  | { code: 'writingOver' }
  | { code: 'stillRating' }
  | { code: 'ratingOver' }
  | { code: 'roundOver'; round: number }
  | { code: 'gameOver' }
  | { code: 'noSpareLetter' }
  | { code: 'letterSkipped' }
  | { code: 'fixedAfterStart' }
  | { code: 'noStop' }
  | { code: 'noStopInOwnTime' | 'waitsInOwnTime' | 'ownTimeOver' | 'rivalOnly' | 'ownSheetFirst' }
  | { code: 'runsByItself' | 'lateInAutoplay' | 'autoplayInOwnTime' }
  | { code: 'tooEarlyToStop'; seconds: number }
  | { code: 'tooEarlyToHurry' }
  | { code: 'finishYourselfFirst' | 'waitsForYou' }
  | { code: 'tooEarlyToTakeOver'; initiator: string }
  | { code: 'notIdle' }
  | { code: 'correctionOver'; inOwnTime?: boolean; inAutoplay?: boolean }
  | { code: 'nothingToHide' }
  | { code: 'needsConfirmation' }
  | { code: 'ratingChanged' }
  // The daily round
  | { code: 'dayClosing'; closesAt: number }
  | {
      code:
        | 'dayClosed'
        | 'dayLate'
        | 'dayFull'
        | 'daySheetUsed'
        | 'dayFinal'
        | 'dayPlayFirst'
        | 'dayOwnEntry';
    }
  // What
  | {
      code: 'sheetIncomplete';
      missing: string[];
      tooShort: string[];
      wrongLetter: string[];
      otherLetter: { entry: string; name: string }[];
      letter: string;
    }
  | { code: 'entryTooLong'; category: string }
  | { code: 'notYourLine' }
  | { code: 'notAFavourite' }
  | { code: 'partnerStruck' }
  | { code: 'noSheets' };

/** Carries a refusal out of a guard, so that rules read top to bottom. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}
