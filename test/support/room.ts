import type { Action } from '../../src/game/action.ts';
import { advance, decide } from '../../src/game/decide.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import { newGame } from '../../src/game/new-game.ts';
import { defaultSettings, type Options, settingsFrom } from '../../src/game/settings.ts';
import type { Game } from '../../src/game/state.ts';
import { viewFor } from '../../src/game/view/game-view.ts';
import { rulesOf } from '../../src/locales/index.ts';

/** A large game through the rules alone. People go by their seats, and a refusal throws. */
export class Room {
  game: Game;
  now = 0;
  readonly #lists: Lists;

  constructor(names: string[], options: Partial<Options>, lists: Lists = []) {
    const settings = settingsFrom(
      { letters: 'M', grace: 0, ...options },
      defaultSettings('en', rulesOf),
      rulesOf,
    );
    const people = names.map((name, seat) => ({ userId: String(10n ** 18n + BigInt(seat)), name }));
    this.game = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people, this.now);
    this.#lists = lists;
  }

  actor(seat: number) {
    const { userId, name } = this.game.members[seat];
    return { userId, name, moderator: false };
  }

  viewOf(seat: number) {
    return viewFor(this.game, this.actor(seat));
  }

  act(seat: number, action: Action) {
    const { game, refusal } = decide(this.game, action, { ...this.#moment, actor: this.actor(seat) });
    if (refusal) throw new Error(`${action.type} of seat ${seat} was refused: ${refusal.code}`);
    this.game = game;
  }

  wait(seconds: number) {
    this.now += seconds * 1000;
    this.game = advance(this.game, this.#moment).game;
  }

  /** Starts the first round, and puts everybody's entries on their sheets. */
  write(entriesOf: (seat: number) => string[]) {
    this.act(0, { type: 'start', round: 1, draw: 0 });
    const { stage } = this.game;
    if (stage.phase !== 'writing') throw new Error('The round has not begun.');
    const sheets = stage.round.sheets.map((sheet) => ({ ...sheet, entries: entriesOf(sheet.seat) }));
    this.game = { ...this.game, stage: { ...stage, round: { ...stage.round, sheets } } };
  }

  /** Takes a share, strikes what `isWrong`, and confirms. Returns the share's texts. */
  rate(seat: number, isWrong: (text: string) => boolean = () => false) {
    this.act(seat, { type: 'takeShare', round: 1 });
    const { lines } = this.viewOf(seat).share;
    const struck = lines.filter(({ text }) => isWrong(text));
    this.act(seat, { type: 'strike', round: 1, fix: false, among: struck, struck });
    this.act(seat, { type: 'confirm', round: 1 });
    return lines.map(({ text }) => text);
  }

  get #moment() {
    return { now: this.now, rulesOf, advice: { lists: this.#lists, precedents: [] } };
  }
}
