import type { Action } from '../../src/game/action.ts';
import { computerEntries } from '../../src/game/computers.ts';
import { advance, decide } from '../../src/game/decide.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import type { Language } from '../../src/game/language.ts';
import { newGame } from '../../src/game/new-game.ts';
import { scoredEntries, sumOf } from '../../src/game/record.ts';
import { lastResult, liveRound, occupants } from '../../src/game/roster.ts';
import { defaultSettings, LEVELS, type Level } from '../../src/game/settings.ts';
import { type Game, sideId } from '../../src/game/state.ts';
import { dueAt } from '../../src/game/time.ts';
import { rulesOf } from '../../src/locales/index.ts';

/**
 * The model of an adult. They take 6 to 18 seconds for each category, think of an answer in 80% of those that
 * have one, and take a famous one 60% of the time, and else any that is well known. With a full sheet they call
 * Stop, and otherwise they pass. They use the grace, and all their answers are accepted.
 */
const MODEL = { seconds: { min: 6, max: 18 }, fills: 0.8, famous: 0.6 };

export interface Showing {
  level: Level;
  /** Alone against the model: the share of games won, a draw counting half, and both sides' average points. */
  beatsModel: number;
  points: number;
  modelPoints: number;
  /** At a table with the model and the level below: the share of games with more points than that level. */
  beatsBelow: number | undefined;
}

type Random = () => number;

/** Plays games with the default settings through the rules, with no Discord and no database. */
export function compareLevels(language: Language, lists: Lists, games: number, random: Random): Showing[] {
  return LEVELS.map((level, rank) => {
    const below = LEVELS[rank - 1];
    const play = (rival?: Level): number[][] =>
      Array.from({ length: games }, () => new Table(language, lists, random, level, rival).play());
    const mean = (all: number[][], of: (points: number[]) => number): number =>
      all.reduce((sum, points) => sum + of(points), 0) / games;
    const duels = play();
    return {
      level,
      beatsModel: mean(duels, ([model = 0, own = 0]) => (Math.sign(own - model) + 1) / 2),
      points: mean(duels, ([, own = 0]) => own),
      modelPoints: mean(duels, ([model = 0]) => model),
      beatsBelow: below && mean(play(below), ([, rival = 0, own = 0]) => Number(own > rival)),
    };
  });
}

/** A game has one level, so a computer of another sits in a person's seat, and its sheet is submitted for it. */
class Table {
  readonly #lists: Lists;
  readonly #random: Random;
  readonly #rival: Level | undefined;
  readonly #people: string[];
  #game: Game;
  #now = 0;

  constructor(language: Language, lists: Lists, random: Random, level: Level, rival: Level | undefined) {
    this.#lists = lists;
    this.#random = random;
    this.#rival = rival;
    this.#people = rival ? ['model', 'rival'] : ['model'];
    const settings = { ...defaultSettings(language, rulesOf), computers: 1, level };
    const people = this.#people.map((name) => ({ userId: name, name }));
    this.#game = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people, 0);
  }

  /** The points by seat: the model's, the rival's if there is one, and the computer's. */
  play(): number[] {
    const entries = Array.from({ length: this.#game.settings.rounds }, (_, index) => {
      this.#playRound(index + 1);
      const result = lastResult(this.#game);
      if (!result) throw new Error(`A round ended in the phase ${this.#game.stage.phase}.`);
      return scoredEntries(result);
    }).flat();
    return occupants(this.#game).map(({ seat }) => sumOf(entries.filter((entry) => entry.seat === seat)));
  }

  #playRound(round: number): void {
    this.#act('model', { type: 'start', round, draw: this.#random() });
    const thoughts = this.#modelThoughts();
    this.#writeUntil(Math.max(...thoughts.map(({ at }) => at)));
    const { stage } = this.#game;
    const until = stage.phase === 'grace' ? stage.deadline : this.#now;
    const entries = thoughts.map(({ at, text }) => (at <= until ? text : ''));
    const stops = stage.phase === 'writing' && !entries.includes('');
    this.#submit('model', round, entries);
    if (stops) this.#act('model', { type: 'stop', round });
    if (this.#rival) this.#submit('rival', round, this.#rivalEntries(this.#rival));
    if (this.#game.stage.phase === 'writing') this.#everyone({ type: 'pass', round });
    if (this.#game.stage.phase === 'rating') this.#everyone({ type: 'confirm', round });
  }

  #modelThoughts(): { at: number; text: string }[] {
    const letter = liveRound(this.#game)?.letter ?? '';
    const { min, max } = MODEL.seconds;
    let at = this.#now;
    return this.#lists.map((list) => {
      at += (min + (max - min) * this.#random()) * 1000;
      const famous = this.#random() < MODEL.famous ? (list?.famousFor(letter) ?? []) : [];
      const choices = famous.length > 0 ? famous : (list?.wellKnownFor(letter) ?? []);
      const text = choices[Math.floor(this.#random() * choices.length)] ?? '';
      return { at, text: this.#random() < MODEL.fills ? text : '' };
    });
  }

  #rivalEntries(level: Level): string[] {
    const { stage, settings } = this.#game;
    if (!('round' in stage)) return [];
    const until = stage.phase === 'grace' ? stage.ending.at : Number.POSITIVE_INFINITY;
    const game = { ...this.#game, settings: { ...settings, level } };
    // It chooses without regard to the computer, as a person would.
    return computerEntries({ ...game, addedSides: [] }, stage.round, sideId.parse(1), this.#lists, until);
  }

  /** Lets time pass, unless the computer calls Stop. */
  #writeUntil(end: number): void {
    while (this.#game.stage.phase === 'writing' && this.#now < end) {
      this.#now = Math.min(end, dueAt(this.#game) ?? end);
      this.#game = advance(this.#game, this.#moment()).game;
    }
  }

  #submit(name: string, round: number, fields: string[]): void {
    this.#act(name, { type: 'submit', round, form: { size: fields.length, fields, box: '' } });
  }

  #everyone(action: Action): void {
    for (const name of this.#people) this.#act(name, action);
  }

  #act(name: string, action: Action): void {
    const actor = { userId: name, name, moderator: false };
    const { game, refusal } = decide(this.#game, action, { ...this.#moment(), actor });
    if (refusal) throw new Error(`The ${name}'s ${action.type} was refused: ${refusal.code}`);
    this.#game = game;
  }

  #moment() {
    return { now: this.#now, rulesOf, advice: { lists: this.#lists, precedents: [] } };
  }
}
