import { InteractionResponseType } from 'discord.js';
import type { Game } from '../../../src/game/state.ts';
import { type Coverage, ensure } from '../findings.ts';
import { keysIn } from '../words.ts';
import type { Visit } from './visit.ts';

/** Capitals that stand alone without giving a letter away: in timestamps, in the list of all letters, and as words. */
const HARMLESS = /<t:\d+:\w>|\p{Lu}(?: \p{Lu}\b)+|\b[AI](?= \p{Ll}|’)/gu;

/** In own time and on a day, a round's letter goes only to those whom Discord has shown their form. */
export class Letters {
  readonly #coverage: Coverage;
  readonly #wasShown: (visit: Visit) => boolean;
  /** The presses that were answered with a form, by `userId gameId round`. */
  readonly #forms = new Map<string, Visit[]>();
  /** All that was sent so far, since the simulation learns of a day only with the first change to it. */
  readonly #sent: string[] = [];

  constructor(coverage: Coverage, wasShown: (visit: Visit) => boolean) {
    this.#coverage = coverage;
    this.#wasShown = wasShown;
  }

  /** `viewer` is missing if anybody can read it. */
  sending(body: string, games: Game[], viewer: Visit | undefined) {
    this.#sent.push(body);
    const form = body.startsWith(`{"type":${InteractionResponseType.Modal},`)
      ? /do=submit&game=(\w+)&round=(\d+)/.exec(body)
      : null;
    if (form && viewer) {
      const name = `${viewer.userId} ${form[1]} ${form[2]}`;
      return void this.#forms.set(name, [...(this.#forms.get(name) ?? []), viewer]);
    }
    for (const game of games) {
      const { id, stage, settings } = game;
      if (stage.phase !== 'writing' || settings.pace !== 'own-time') continue;
      const knows = this.#forms.get(`${viewer?.userId} ${id} ${stage.round.number}`)?.some(this.#wasShown);
      if (knows) this.#coverage.count('letter:known');
      else this.#check(body, game, games);
    }
  }

  /** Nobody has had a form of this day yet. */
  foundDay(day: Game, games: Game[]) {
    for (const body of this.#sent.filter((each) => each.includes(day.id))) this.#check(body, day, games);
  }

  #check(body: string, { id, stage }: Game, games: Game[]) {
    if (!('round' in stage)) return;
    const { letter, number } = stage.round;
    const isOfAnother = games.some((other) => other.id !== id && other.usedLetters.includes(letter));
    const text = body.replaceAll('\\n', ' ').replace(HARMLESS, '');
    const hasLetter =
      !isOfAnother && new RegExp(`(?<![\\p{L}\\p{N}%-])${letter}(?![\\p{L}\\p{N}-])`, 'u').test(text);
    const hasEntry = keysIn(body).some((key) => key.includes(`${id.toLowerCase()}r${number}c`));
    ensure(
      !hasLetter && !hasEntry,
      'secret letter',
      () => `${letter} of game ${id} is given away in ${body}`,
    );
    this.#coverage.count('letter:secret');
  }
}
