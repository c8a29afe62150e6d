import type { App } from '../../app/app.ts';
import { MAIL_LIMITS } from '../../app/mail/settings.ts';
import { lines } from '../../discord/views/screen.ts';
import type { Game } from '../../game/state.ts';
import { wordsIn } from '../../locales/index.ts';
import { tallyMails } from '../../store/mail-tally.ts';

/** A warning if the game has just been made private, and mails went out with its public ID. */
export async function voidedMails({ db }: App, before: Game, game: Game): Promise<string | undefined> {
  if (before.settings.inviteOnly || !game.settings.inviteOnly) return undefined;
  // A mail that is still queued will be written with the new ID.
  const { sent, counted } = await tallyMails(db, game.id);
  if (sent === 0) return undefined;
  const words = wordsIn(game.settings.language).settings;
  const left = MAIL_LIMITS.game - counted;
  // If the game was private once before, some mails may hold its secret ID, and nothing records which.
  const warning = before.secretId === null ? words.mailsVoid : words.mailsMaybeVoid;
  return lines(warning(sent), words.inviteAgain, left < sent && words.mailsLeft(left));
}
