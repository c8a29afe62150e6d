import { HOUSE_RULES } from '../game/house-rules.ts';
import type { Language } from '../game/language.ts';
import type { Refusal } from '../game/refusal.ts';
import { cleanText, clip } from '../game/text/clean.ts';
import { wordsIn } from '../locales/index.ts';
import { escapeText } from './escape.ts';
import { abridged, lines } from './lines.ts';

const QUOTE_LIMIT = 80;
const LIST_BUDGET = 1000;

// Only refusals of Discord's own commands name a channel, a role or a time.
const countdown = (at: number): string => `<t:${Math.ceil(at / 1000)}:R>`;
const channelMention = (id: string): string => `<#${id}>`;
const roleMention = (id: string): string => `<@&${id}>`;

const quoted = (text: string): string => escapeText(clip(cleanText(text), QUOTE_LIMIT));
const listed = (names: readonly string[]): string => names.map(quoted).join(', ');

/** The one place where refusals are put into words. */
export function refusalText(language: Language, refusal: Refusal): string {
  const words = wordsIn(language).refusal;
  switch (refusal.code) {
    case 'tooManyCategories':
    case 'tooManyLetters':
    case 'answersTooLong':
      return words[refusal.code](refusal.count);
    case 'categoryTooLong':
    case 'categoryRepeated':
    case 'notAPlayer':
    case 'guestRepeated':
    case 'unknownPack':
    case 'answerTooLong':
    case 'answersOfOtherCategory':
    case 'answersWithoutCategory':
      return words[refusal.code](quoted(refusal.name));
    case 'tooManySides':
      return wordsIn(language).seats.tooManySides;
    case 'teamNameTooLong':
    case 'teamNameHidden':
    case 'teamNamesFixed':
      return wordsIn(language).teams[refusal.code];
    case 'teamNameTaken':
      return wordsIn(language).teams.teamNameTaken(quoted(refusal.name));
    case 'noStopInOwnTime':
    case 'waitsInOwnTime':
    case 'ownTimeOver':
    case 'rivalOnly':
    case 'ownSheetFirst':
      return wordsIn(language).ownTime[refusal.code];
    case 'dayClosing':
      return wordsIn(language).day.dayClosing(countdown(refusal.closesAt));
    case 'dayClosed':
    case 'dayLate':
    case 'dayFull':
    case 'daySheetUsed':
    case 'dayFinal':
    case 'dayPlayFirst':
    case 'dayOwnEntry':
      return wordsIn(language).day[refusal.code];
    case 'runsByItself':
    case 'lateInAutoplay':
    case 'autoplayInOwnTime':
      return wordsIn(language).autoplay[refusal.code];
    case 'correctionOver':
      if (refusal.inAutoplay) return wordsIn(language).autoplay.correctionOver;
      return (refusal.inOwnTime ? wordsIn(language).ownTime : words).correctionOver;
    case 'notPoints':
      return words.notPoints(quoted(refusal.typed));
    case 'unknownHouseRule':
      return words.unknownHouseRule(
        quoted(refusal.name),
        HOUSE_RULES.map((rule) => `\`${rule}\``).join(', '),
      );
    case 'tooManyFresh':
      return words.tooManyFresh(refusal.chosen, refusal.fresh);
    case 'tooEarlyToStop':
      return words.tooEarlyToStop(refusal.seconds);
    case 'unknownGame':
      return words.unknownGame(refusal.id);
    case 'venueBusy':
      return refusal.inviteOnly ? words.venueBusyPrivate : words.venueBusy(refusal.id);
    case 'notAnAmount':
      return words.notAnAmount(refusal.option, quoted(refusal.typed));
    case 'roundUnderWay':
    case 'roundOver':
      return words[refusal.code](refusal.round);
    case 'tooEarlyToTakeOver':
      return words.tooEarlyToTakeOver(quoted(refusal.initiator));
    case 'wordAmongLetters':
    case 'rangeOfTwoScripts':
      return wordsIn(language).reading[refusal.code](quoted(refusal.text));
    case 'notALetter':
      return words.notALetter(quoted(refusal.text));
    case 'unfitRole': {
      const { unfitRole, trouble, allowRoles } = wordsIn(language).season;
      return lines(
        `${unfitRole(roleMention(refusal.roleId))} ${trouble[refusal.trouble]}`,
        refusal.venueId && channelMention(refusal.venueId),
        refusal.link && `[${allowRoles}](<${refusal.link}>)`,
      );
    }
    case 'schedule':
      return wordsIn(language).schedule.refusal[refusal.reason];
    case 'notATime':
      return wordsIn(language).calendar.notATime(quoted(refusal.typed));
    case 'unknownZone':
    case 'ambiguousZone':
      return wordsIn(language).calendar[refusal.code](
        quoted(refusal.typed),
        refusal.zones.map((zone) => `\`${zone}\``).join(', '),
      );
    case 'notAGameId':
      return words.notAGameId(quoted(refusal.typed));
    case 'entryTooLong':
      return words.entryTooLong(quoted(refusal.category));
    case 'tooManyRounds':
      return words.tooManyRounds(refusal.rounds, refusal.letters);
    case 'outOfRange':
      return words.outOfRange(refusal.option, refusal.min, refusal.max);
    case 'severalGames':
      return words.severalGames(abridged(language, refusal.venueIds.map(channelMention), ' ', LIST_BUDGET));
    case 'initiatorOnly':
      return words[refusal.orModerator ? 'initiatorOrModerator' : 'initiatorOnly'](quoted(refusal.initiator));
    case 'sheetIncomplete':
      return lines(
        words.sheetIncomplete,
        refusal.missing.length > 0 && words.missing(listed(refusal.missing)),
        refusal.tooShort.length > 0 && words.tooShort(listed(refusal.tooShort)),
        refusal.wrongLetter.length > 0 && words.wrongLetter(refusal.letter, listed(refusal.wrongLetter)),
        ...refusal.otherLetter.map(
          ({ entry, name }) => `${quoted(entry)} ${wordsIn(language).reading.countsAs(quoted(name))}`,
        ),
      );
    default:
      return words[refusal.code];
  }
}
