import {
  type Answer,
  type CommandInput,
  type Form,
  type MessageSnapshot,
  type Person,
  Unanswered,
} from '../../../src/demo/stand-in/index.ts';
import type { Game } from '../../../src/game/state.ts';
import { isFinal } from '../../../src/interactions/double-taps.ts';
import { ensure } from '../findings.ts';
import type { Random } from '../random.ts';
import { ADDRESS, inventSheet } from '../words.ts';
import { optionsOf } from './deeds.ts';
import { listedOnDay } from './lists.ts';
import type { Stage } from './stage.ts';

/** The commands that players type now and then. A new one takes a line here. */
const COMMANDS: Record<string, (random: Random, people: Person[]) => CommandInput> = {
  status: () => ({}),
  join: () => ({}),
  leave: () => ({}),
  start: () => ({}),
  stop: () => ({}),
  end: () => ({}),
  hide: () => ({}),
  help: () => ({}),
  privacy: () => ({}),
  stats: (random, people) => ({ player: random.pick(people) }),
  leaderboard: () => ({}),
  history: () => ({}),
  packs: () => ({}),
  create: () => ({ categories: 'City', rounds: 1 }),
  invite: (random, people) =>
    random.chance(0.7) ? { players: random.pick(people).mention } : { emails: ADDRESS },
  kick: (random, people) => ({ player: random.pick(people) }),
  handover: (random, people) => ({ player: random.pick(people) }),
};

/** How much a player who wants to get on is drawn to a control that they have not used yet. */
const WISHES: Record<string, number> = {
  ...{ download: 5, askForget: 10, forget: 30 },
  ...{ pastGame: 20, pastRound: 10, export: 10, skip: 1, mySheet: 2, paperTable: 10 },
  ...{ join: 6, write: 20, stop: 3, pass: 2, hurry: 2, takeOver: 2 },
  ...{ rate: 4, category: 30, mark: 8, pick: 8, strike: 3, confirm: 10 },
  ...{ strikeLines: 20, favour: 40, more: 8 },
  ...{ switchTeam: 3, nameTeam: 1, shuffle: 1, addGuest: 1, finishTyping: 20 },
};
const INITIATORS_WISHES: Record<string, number> = {
  ...WISHES,
  ...{ join: 0, start: 6, resolve: 4, rule: 12, undo: 12, ruleRest: 2, finishRating: 1, keepRole: 5 },
  ...{ late: 30, admit: 30, admitAll: 30, hideMenu: 20, hide: 60, move: 20, close: 20 },
  ...{ settings: 5, set: 4, typeSettings: 2, computers: 1, askRemove: 1, remove: 10 },
};

/** How often each kind of player acts, and how likely each of their whims is. */
export const TEMPERS = {
  prompt: { pace: 4, explores: 0.05, types: 0.03, doubles: 0.02, dawdles: 0.1, stale: 0.01 },
  slow: { pace: 2, explores: 0.03, types: 0.03, doubles: 0, dawdles: 0.75, stale: 0.1 },
  absent: { pace: 0.3, explores: 0, types: 0.1, doubles: 0, dawdles: 0.5, stale: 0.3 },
  doubleClicking: { pace: 3, explores: 0.05, types: 0.03, doubles: 0.5, dawdles: 0.1, stale: 0.15 },
  curious: { pace: 3, explores: 0.5, types: 0.1, doubles: 0.05, dawdles: 0.1, stale: 0.05 },
  hostile: { pace: 2, explores: 0.3, types: 0.4, doubles: 0.1, dawdles: 0.1, stale: 0.2 },
};

export interface Control {
  message: MessageSnapshot;
  id: string;
  /** What it is for, as its label tells a person. */
  kind: string;
}

/** Someone who acts on what their own screen shows. */
export class Player {
  readonly #stage: Stage;
  readonly #used = new Set<string>();
  readonly #seen: Control[] = [];
  #lastAnswer: MessageSnapshot | undefined;
  #unanswered = 0;
  readonly person: Person;
  readonly temper: (typeof TEMPERS)['prompt'];

  constructor(stage: Stage, person: Person, temper = TEMPERS.prompt) {
    this.#stage = stage;
    this.person = person;
    this.temper = temper;
    stage.privateMessages.follow(person);
  }

  /** The controls on the last answer that they got or, if the bot has removed that, on what came in its place. */
  get offered() {
    const answer = this.#lastAnswer;
    const isGone =
      answer?.ephemeral &&
      ![...this.person.messagesIn({ id: answer.channelId })].some(({ id }) => id === answer.id);
    return controlsOn(isGone ? this.#newestPrivate : answer);
  }

  get #newestPrivate() {
    return this.person.messages.findLast(({ ephemeral }) => ephemeral);
  }

  get isWaiting() {
    return this.#unanswered > 0 || this.person.form !== undefined;
  }

  /** Begins one action and does not wait for it. */
  move(people: Person[], leads: boolean, moreWishes: Record<string, number> = {}) {
    const { random } = this.#stage;
    const { person, temper } = this;
    if (person.form) return random.chance(temper.dawdles) ? undefined : this.#fillIn(person.form);
    const visible = [...person.messages, ...person.dms];
    const board = person.messages.findLast(({ ephemeral }) => !ephemeral);
    const answer = visible.find(({ id }) => id === this.#lastAnswer?.id);
    const current = [...new Set([board, answer, this.#newestPrivate, person.dms.at(-1)])].flatMap(controlsOn);
    this.#seen.push(...current);
    if (random.chance(temper.types)) {
      const [name, input] = random.pick(Object.entries(COMMANDS));
      return this.type(name, input(random, people));
    }
    const wishes = { ...(leads ? INITIATORS_WISHES : WISHES), ...moreWishes };
    const wishFor = ({ id, kind }: Control) => (id.includes('sure=') ? 10 : (wishes[kind] ?? 0));
    const isOver = (control: Control) =>
      this.#used.has(control.id) || (!leads && control.id.includes('fix='));
    const control =
      (random.chance(temper.stale) && random.pick(this.#seen.slice(-40))) ||
      (random.chance(temper.explores) &&
        random.pick(random.chance(0.7) ? current : visible.flatMap(controlsOn))) ||
      random.weighted(current, (each) => (isOver(each) ? 0 : wishFor(each)));
    if (!control) return this.#whileWaiting(leads);
    this.use(control, random.chance(temper.doubles));
    if (random.chance(temper.doubles)) this.use(control, true);
  }

  type(name: string, input: CommandInput = {}) {
    this.#stage.observer.coverage.count(`command:${name}`);
    this.#await(this.person.command(`/slf ${name}`, input));
  }

  /** Uses a control of this kind on the last answer or else on the newest board that has one, and says whether there was one. */
  tap(kind: string) {
    const { random } = this.#stage;
    const boards = this.person.messages.filter(({ ephemeral }) => !ephemeral).reverse();
    const [control] = [this.offered, ...boards.map(controlsOn)].flatMap(
      (controls) =>
        random.pick(controls.filter((each) => each.kind === kind && !each.id.includes('fix='))) ?? [],
    );
    if (control) this.use(control);
    if (control && random.chance(this.temper.doubles)) this.use(control, true);
    return !!control;
  }

  async tapAndWait(kind: string) {
    this.tap(kind);
    await this.#stage.scheduler.drain();
  }

  /** Uses any control of the newest board. */
  async tapBoard() {
    const { random, scheduler } = this.#stage;
    this.use(random.pick(controlsOn(this.person.messages.findLast(({ ephemeral }) => !ephemeral))));
    await scheduler.drain();
  }

  /** Uses a button of the daily round, on its post or under its command. */
  async tapOnToday(kind: string) {
    const { random, scheduler } = this.#stage;
    this.#lastAnswer = undefined;
    if (random.chance(0.3)) this.type('daily');
    await scheduler.drain();
    await this.tapAndWait(kind);
  }

  deleteData() {
    return this.#tapThrough('privacy', ['askForget', 'forget']);
  }

  hideEntry() {
    return this.#tapThrough('hide', ['hide']);
  }

  async #tapThrough(command: string, kinds: string[]) {
    this.type(command);
    await this.#stage.scheduler.drain();
    for (const kind of kinds) await this.tapAndWait(kind);
  }

  submit(fields: Record<string, string>) {
    this.#await(this.person.submit(fields));
  }

  /** For calm times: types a command and waits for its answer. */
  async ask(name: string, input: CommandInput = {}) {
    return this.#answerTo(() => this.type(name, input));
  }

  /** For calm times: uses a control of the last answer, if it has one of that kind. */
  async press(kind: string) {
    const control = this.#stage.random.pick(this.offered.filter((each) => each.kind === kind));
    return control && this.#answerTo(() => this.use(control));
  }

  /** For calm times: strikes each `category.line` as well that the last answer offers. */
  async strike(...lines: string[]) {
    for (const { message, id } of this.offered.filter(({ kind }) => kind === 'strikeLines')) {
      const struck = optionsOf(message.components, id).filter(
        (each) => each.default || lines.includes(each.value),
      );
      const values = struck.map(({ value }) => value);
      if (lines.some((line) => values.includes(line)))
        await this.#answerTo(() => this.#await(this.person.forge(id, { on: message, values })));
    }
  }

  /** For calm times: fills in the form and passes. */
  async write() {
    await this.openForm();
    this.handIn();
    await this.#stage.scheduler.drain();
    await this.press('pass');
  }

  /** For calm times: opens a form from the last answer, if that offers one of this kind, and fills it in. */
  async fillForm(kind: string) {
    const control = this.offered.find((each) => each.kind === kind);
    if (control) this.use(control);
    await this.#stage.scheduler.drain();
    this.handIn();
    await this.#stage.scheduler.drain();
  }

  /** For calm times: presses Write. */
  async openForm() {
    await this.ask('status');
    const control = this.offered.find(({ kind }) => kind === 'write');
    if (control) this.use(control);
    await this.#stage.scheduler.drain();
  }

  /** For calm times: writes a fitting word for every category, on every page. */
  async fillSheet() {
    await this.openForm();
    this.handIn(true);
    while (this.isWaiting) {
      await this.#stage.scheduler.drain();
      this.turnPage(true);
    }
  }

  /** Fills in the form that is open, and does not wait for the answer. */
  handIn(isCareful?: boolean) {
    if (this.person.form) this.#fillIn(this.person.form, isCareful);
  }

  /** One step on through a form of several pages, once the last step is answered. */
  turnPage(isCareful?: boolean) {
    if (this.#unanswered > 0) return;
    if (this.person.form) return this.handIn(isCareful);
    const next = this.offered.find(({ id }) => /^do=write.*page=[1-9]/.test(id) && !this.#used.has(id));
    if (next) this.use(next);
  }

  /** As someone does who was given the ID. */
  join(game: Game) {
    this.type('join', game.secretId ? { id: game.secretId } : {});
  }

  /** A hasty press may be taken for a double tap. */
  use({ message, id, kind }: Control, isHasty = false) {
    const { random, observer, clock } = this.#stage;
    if (!isHasty && isFinal(id)) clock.linger();
    observer.coverage.count(`control:${kind}`);
    this.#used.add(id);
    const menu = message.menus.find(({ customId }) => customId === id);
    const label = message.buttons.find(({ customId }) => customId === id)?.label;
    if (label !== undefined) return this.#await(this.person.forge(id, { on: message }));
    if (kind === 'strikeLines' || kind === 'favour') {
      // By value, since entries of different categories can read the same.
      const all = optionsOf(message.components, id);
      const tapped = [random.pick(all), random.pick(all)];
      const ticked =
        kind === 'favour' ? [tapped[0]] : all.filter((each) => !!each.default !== tapped.includes(each));
      return this.#await(this.person.forge(id, { on: message, values: ticked.map(({ value }) => value) }));
    }
    // Many rounds would only make the evening long, and the model knows the spelling of two languages.
    const options = (menu?.options ?? []).filter(({ label }, index) =>
      id.includes('option=language')
        ? /English|Deutsch/.test(label)
        : index < 2 || !id.includes('option=rounds'),
    );
    const choice = menu?.kind === 'user' ? this.person : random.pick(options).label;
    this.#await(this.person.choose(menu?.placeholder ?? '', [choice], { on: message }));
  }

  async #answerTo(act: () => void) {
    const before = this.#lastAnswer;
    act();
    await this.#stage.scheduler.drain();
    this.#stage.throwIfFailed();
    const answer = this.#lastAnswer;
    ensure(answer && answer !== before, 'one answer', () => `${this.person.name} got none`);
    return answer;
  }

  #whileWaiting(leads: boolean) {
    if (!this.#stage.random.chance(leads ? 0.4 : 0.08)) return;
    this.#used.clear();
    this.type('status');
  }

  #fillIn(form: Form, isCareful?: boolean) {
    const { random } = this.#stage;
    const at = new URLSearchParams(form.customId);
    const texts = form.fields.filter(({ kind }) => kind !== 'menu');
    if (at.get('do') !== 'submit') {
      const typed = texts.map(({ label, value, maxLength }) => [
        label,
        random.pick([value || '1', '2', 'Dog']).slice(0, maxLength),
      ]);
      const chosen = form.fields.flatMap(({ label, options }) =>
        options.length > 0 ? [[label, random.pick(options)]] : [],
      );
      return this.#await(this.person.submit(Object.fromEntries([...typed, ...chosen])));
    }
    const game = this.#stage.ledger.referees.get(at.get('game') ?? '')?.game;
    const letter = texts[0].placeholder?.[0] ?? '';
    const prompt = {
      game: at.get('game') ?? '',
      round: Number(at.get('round')),
      letter,
      language: game?.settings.language ?? 'en',
      habit: this.#stage.habit,
      isCareful,
      listed: game?.daily && listedOnDay(game, letter),
    };
    const entries = inventSheet(random, prompt, 12);
    // Members of a team leave some fields as their form shows them.
    const isInTeam = !!game?.settings.teams;
    const filled = texts.map(({ kind, label, value }, index) => [
      label,
      kind === 'line'
        ? isInTeam && !isCareful && random.chance(0.35)
          ? value
          : entries[index]
        : value
            .split('\n')
            .map((line, row) => `${line.split(':')[0]}: ${entries[index + row]}`)
            .join('\n'),
    ]);
    this.submit(Object.fromEntries(filled));
  }

  #await(action: Promise<Answer>) {
    this.#unanswered += 1;
    action
      .finally(() => {
        this.#unanswered -= 1;
      })
      .then(
        ({ message }) => {
          this.#lastAnswer = message ?? this.#lastAnswer;
        },
        (error) => {
          // Whether an answer was owed is for the ledger to say.
          if (!(error instanceof Unanswered || /takes no commands/.test(error.message)))
            this.#stage.fail(error);
        },
      );
  }
}

/** The referee's model is of a live game that somebody leads. */
const CHANGES_WAY = /^do=(way|pace)&/;

function controlsOn(message: MessageSnapshot | undefined): Control[] {
  if (!message) return [];
  return [...message.buttons, ...message.menus].flatMap(({ customId: id, disabled }) =>
    id && !disabled && !CHANGES_WAY.test(id) ? { message, id, kind: /do=(\w+)/.exec(id)?.[1] ?? id } : [],
  );
}
