import type { Answer, MessageSnapshot, Person } from '../../src/demo/stand-in/index.ts';
import { HUMAN_SECOND_MS } from '../../test/support/human-second.ts';
import { labelsOn, letterOn, standingsOn } from '../../test/support/moves.ts';
import type { Options } from './options.ts';
import { pause, sleepUntil } from './pace.ts';
import { forked, type Random } from './random.ts';
import type { Session } from './session.ts';
import { CATEGORIES, pointsFor, type Sheet, typedInto, writeSheets } from './sheets.ts';
import { Lost } from './tally.ts';
import type { Venue } from './venue.ts';

const CATEGORY_COUNT = 6;
/** Of those who have not yet pressed a new board's button, half do so in this time. */
const HALF_LIFE_SECONDS = 2;
/** They send their sheet in the two seconds around the end of the writing. */
const SHARE_OF_LAST_MOMENT = 0.2;
/** Every rater strikes these. */
const SHARE_OF_BAD_WORDS = 0.05;
const STRIKE_MENU = 'Strike entries';
const ATTEMPTS = 3;

/** The people of one autoplay game. Each acts at their own moment, whatever the others are waiting for. */
export class Hall {
  readonly #session: Session;
  readonly #options: Options;
  readonly #random: Random;
  readonly #venue: Venue;
  readonly #people: Person[];
  readonly #totals: number[];

  constructor(session: Session, options: Options) {
    this.#session = session;
    this.#options = options;
    this.#random = forked(session.random);
    this.#venue = session.venues.take();
    this.#people = Array.from({ length: options.people }, (_, seat) =>
      this.#venue.server.addMember(`P${seat + 1}`),
    );
    this.#totals = this.#people.map(() => 0);
  }

  async play(): Promise<void> {
    const { rounds, writing } = this.#options;
    const [initiator] = this.#people;
    const categories = CATEGORIES.slice(0, CATEGORY_COUNT).join(', ');
    await this.#act(initiator, 0, () =>
      initiator.command('/slf create', { autoplay: true, rounds, timeout: writing, categories }),
    );
    const lobby = await this.#boardWith('Start');
    await this.#act(initiator, HUMAN_SECOND_MS / 1000, () => initiator.press('Start', { on: lobby }));
    for (let round = 1; round <= rounds; round++) await this.#playRound(round);
    await this.#checkPlaces(await this.#boardWith('Play again'));
  }

  async #playRound(round: number): Promise<void> {
    const writing = await this.#boardWith('Write', round);
    const sheets = writeSheets(this.#people.length, CATEGORY_COUNT, letterOn(writing), this.#random);
    const bad = new Set([...new Set(sheets.flat())].filter(() => this.#random() < SHARE_OF_BAD_WORDS));
    const written = this.#all((person, seat, random) => this.#write(person, writing, sheets[seat], random));
    const [rating] = await Promise.all([this.#boardWith('Rate', round), written]);
    const strikes = (await this.#all((person, _, random) => this.#rate(person, rating, bad, random))).flat();

    // It takes two raters to strike a word.
    const struck = new Set(strikes.filter((word, index) => strikes.indexOf(word) !== index));
    if (bad.size > 0 && struck.size === 0) throw new Error('No bad word was dealt to two raters.');
    for (const [seat, sheet] of sheets.entries()) this.#totals[seat] += pointsFor(sheet, sheets, struck);
  }

  async #write(person: Person, on: MessageSnapshot, sheet: Sheet, random: Random): Promise<void> {
    const { writing } = this.#options;
    const seconds =
      random() < SHARE_OF_LAST_MOMENT ? writing - 1 + 2 * random() : writing * (0.5 + 0.5 * random());
    const sendsAt = performance.now() + seconds * 1000;
    const { form } = await this.#act(person, this.#reaction(random), () => person.press('Write', { on }));
    await this.#act(person, Math.max(0, sendsAt - performance.now()) / 1000, () =>
      person.submit(typedInto(form, sheet), { form }),
    );
  }

  /** Returns the words that they have struck. */
  async #rate(person: Person, on: MessageSnapshot, bad: Set<string>, random: Random): Promise<string[]> {
    const current = (): MessageSnapshot | undefined =>
      person.messages.findLast((each) => labelsOn(each).includes('Confirm'));
    await this.#act(person, this.#reaction(random), () => person.press('Rate', { on }));
    const options = current()?.menus[0]?.options ?? [];
    const wordOf = (label: string): string => label.split(' ').at(-1) ?? '';
    // A made-up word may be struck from the start, and the raters put that right.
    const labels = options.map(({ label }) => label).filter((label) => bad.has(wordOf(label)));
    const differs = options.some(({ label, selected }) => selected !== labels.includes(label));
    await pause(this.#options.reading * (0.5 + random()));
    if (differs) await this.#act(person, 0, () => person.choose(STRIKE_MENU, labels, { on: current() }));
    await this.#act(person, HUMAN_SECOND_MS / 1000, () => person.press('Confirm', { on: current() }));
    return labels.map(wordOf);
  }

  /** The board shows only the leaders, so everybody looks up their own total. */
  async #checkPlaces(on: MessageSnapshot): Promise<void> {
    await this.#all(async (person, seat, random) => {
      await this.#act(person, this.#reaction(random), () => person.press('My place', { on }));
      const shown = person.messages.findLast(({ ephemeral }) => ephemeral) ?? on;
      const total = this.#totals[seat];
      const place = 1 + this.#totals.filter((other) => other > total).length;
      const right = `${place}. ${person.name} ${total} `;
      if (!standingsOn(shown).some((line) => line.startsWith(right)))
        throw new Error(`Wrong scores. It should say "${right}", and ${person.name} sees:\n${shown}`);
    });
  }

  #all<T>(act: (person: Person, seat: number, random: Random) => Promise<T>): Promise<T[]> {
    return Promise.all(this.#people.map((person, seat) => act(person, seat, forked(this.#random))));
  }

  /** In seconds. Even the slowest presses in the first third of the writing. */
  #reaction(random: Random): number {
    const seconds = -Math.log2(1 - random()) * HALF_LIFE_SECONDS;
    return seconds % Math.min(this.#options.writing / 3, 10 * HALF_LIFE_SECONDS);
  }

  /** Whoever gets no answer tries again, and the lost answer counts as late. */
  async #act(person: Person, inSeconds: number, act: () => Promise<Answer>): Promise<Answer> {
    for (let attempt = 1, due = performance.now() + inSeconds * 1000; ; attempt++) {
      await sleepUntil(due);
      try {
        return await this.#session.tally.time(due, person, act);
      } catch (error) {
        if (!(error instanceof Lost) || attempt === ATTEMPTS) throw error;
        due = performance.now() + HUMAN_SECOND_MS;
      }
    }
  }

  #boardWith(label: string, round?: number): Promise<MessageSnapshot> {
    return this.#venue.until(
      (board) => labelsOn(board).includes(label) && (!round || board.text.includes(`Round ${round} of`)),
      this.#people[0],
    );
  }
}
