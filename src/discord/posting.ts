// Whether a board can be posted where an interaction came from, and what its person is told if it cannot.
import { userMention } from '@discordjs/builders';
import type { Outcome } from '../app/snapshot.ts';
import type { Language } from '../game/language.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { inviteUrl } from './client/client.ts';
import type { DeliveryFailure } from './delivery/boards/queue.ts';
import type { Origin } from './origin.ts';
import { lines, type Screen, screen, small } from './views/screen.ts';

/** Where an interaction came from, and the game that it has led to. */
export interface Encounter {
  origin: Origin;
  outcome: Outcome | undefined;
}

/** Its message is for the person, and in their language. */
export class CannotPost extends Error {}

/** Refuses to bring a game into a channel where nobody else would see its board. */
export function requirePostable(origin: Origin): void {
  if (origin.botMayPost || origin.answersArePublic) return;
  throw new CannotPost(missingPermissions(origin) ?? wordsIn(origin.language).refusal.boardWouldBePrivate);
}

export function requirePublicAnswers({ answersArePublic, language }: Origin): void {
  if (!answersArePublic) throw new CannotPost(wordsIn(language).refusal.cannotShare);
}

/** Whether this interaction's token should carry the game's board, since the bot cannot post it. */
export function boardsNeedToken({ origin, outcome }: Encounter, { assumeBlocked = false } = {}): boolean {
  if (outcome?.game.venueId !== origin.caller.venueId || !origin.answersArePublic) return false;
  const { game, snapshot } = outcome;
  if (snapshot.shown.byTokens) return true;
  const isBlocked = assumeBlocked || snapshot.shown.blocked;
  // A look at a past game must not put its boards out of the bot's reach for good.
  if (game.stage.phase === 'finished' && snapshot.version <= snapshot.shownVersion && !isBlocked)
    return false;
  return !origin.botMayPost || (isBlocked && origin.barrier !== undefined);
}

export function travelsOnTokens(encounter: Encounter): boolean {
  return encounter.outcome?.snapshot.shown.byTokens || boardsNeedToken(encounter);
}

/** Tells whoever opens a game that travels on tokens what that means, and how later games can do without. */
export function tokensNote(
  origin: Origin,
  game: GameView,
  { sendsMail }: { sendsMail: boolean },
): string | false {
  if (origin.botMayPost) return false;
  const { language } = game.settings;
  const words = wordsIn(language).posting;
  const remedy = origin.botIsAbsent
    ? words.addMe(inviteUrl(origin.botId, { sendsMail }))
    : origin.botLacks.length > 0 && words.allowMe(permissionNames(language, origin));
  return small(remedy ? `${words.byTokens} ${remedy}` : words.byTokens);
}

/** Says why no board appears. */
export function postingWarning(encounter: Encounter, game: GameView): string | undefined {
  const { language } = game.settings;
  const origin = { ...encounter.origin, language };
  const blocked = encounter.outcome?.snapshot.shown.blocked;
  const isHere = origin.caller.venueId === game.venueId;
  if (boardsNeedToken(encounter)) return undefined;
  if (isHere && (missingPermissions(origin) || (blocked && origin.barrier)))
    return `⚠️ ${explainFailure(origin, game.venueId, 'forbidden')}`;
  if (isHere && origin.botIsAbsent) return `⚠️ ${wordsIn(language).posting.notOnYourPresses}`;
  return blocked ? wordsIn(language).holdUp.blocked : undefined;
}

/** For whoever has just opened a game here or moved it here. */
export function noBoardScreen(origin: Origin, failure: DeliveryFailure): Screen {
  const words = wordsIn(origin.language).posting;
  const mayOpen = failure === 'forbidden' || failure === 'archived';
  const outlook = failure === 'delayed' ? 'retried' : mayOpen ? 'follows' : 'stuck';
  const cause = explainFailure(origin, origin.caller.venueId, failure);
  return screen('urgent', [lines(words.noBoard, cause, words.outlook[outlook])]);
}

/** The cause of a failed post in that channel, with its remedy. */
export function explainFailure(origin: Origin, channelId: string, failure: DeliveryFailure): string {
  const { cannotPost } = wordsIn(origin.language).posting;
  const bot = userMention(origin.botId);
  // An interaction says nothing about any channel but its own.
  if (failure !== 'forbidden' || origin.caller.venueId !== channelId) return cannotPost[failure]();
  return missingPermissions(origin) ?? cannotPost[origin.barrier ?? failure](bot);
}

/** No admin can allow anything to a bot that is not on the server. */
function missingPermissions(origin: Origin): string | undefined {
  if (origin.botLacks.length === 0 || origin.botIsAbsent) return undefined;
  return wordsIn(origin.language).refusal.missingPermissions(permissionNames(origin.language, origin));
}

export function permissionNames(language: Language, { botLacks }: Origin): string {
  return botLacks.map((name) => `**${wordsIn(language).refusal.permission[name]}**`).join(', ');
}
