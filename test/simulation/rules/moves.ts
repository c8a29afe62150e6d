import { entryFormShape } from '../../../src/discord/views/form-shape.ts';
import type { Action, Change } from '../../../src/game/action.ts';
import { categoriesIn } from '../../../src/game/categories.ts';
import { layoutOf, pageCount } from '../../../src/game/form.ts';
import { merge } from '../../../src/game/judging/conflicts.ts';
import { builtInPacks } from '../../../src/game/packs.ts';
import { findMember, lastResult, liveRound, occupants, playing, sheetOf } from '../../../src/game/roster.ts';
import type { Options } from '../../../src/game/settings.ts';
import type { Game, LineRef, Person, Phase, Question } from '../../../src/game/state.ts';
import { makeGameId } from '../../../src/game/text/game-id.ts';
import { hashOfText } from '../../../src/game/text/hash.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { houseRuleOptions, seatOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { inventSheet } from '../words.ts';
import type { BROWSER_ACTIONS } from './browsers.ts';
import { linesIn } from './precedents.ts';

/** Those who play one game after another on a server. */
export interface Party {
  people: Person[];
  /** The share of common words in what they write. */
  habit: number;
}

interface Scene extends Party {
  random: Random;
  game: Game;
  actor: Person;
  /** The round under way, or the next. */
  round: number;
}

/** The actions of a daily round are made in `daily.ts`, and those about browsers in `browsers.ts`. */
type Type = Exclude<Action['type'], 'enterDay' | 'rateDay' | (typeof BROWSER_ACTIONS)[number]>;
type Fields<T extends Type> = Omit<Extract<Action, { type: T }>, 'type'>;

const nothing = () => ({});
const inRound = ({ round }: Scene) => ({ round });
const atSomeone = ({ random, people }: Scene) => ({ target: random.pick(people) });

/** How to make each action. The type asks for a line here whenever the game gains one. */
const MAKERS: { [T in Type]: (scene: Scene) => Fields<T> } = {
  join: ({ random }) => ({ invited: random.chance(0.5) }),
  leave: nothing,
  kick: atSomeone,
  handover: atSomeone,
  switchTeam: ({ random, game }) => ({ team: random.pick(playing(game, 'team'))?.seat ?? 0 }),
  nameTeam: ({ random, game, actor }) => ({
    team: findMember(game, actor.userId)?.side ?? 0,
    name: random.pick(['Owls', 'owls!', '@here', '*'.repeat(32), 'x'.repeat(33), '']),
  }),
  shuffle: ({ random }) => ({ draw: random.next() }),
  addGuest: ({ random }) => ({ name: random.pick(['Oma', 'Opa', '@here', '']) }),
  remove: ({ random, game }) => ({
    seat: random.pick(occupants(game).filter(({ kind }) => kind !== 'person'))?.seat ?? 0,
  }),
  start: ({ round, random }) => ({ round, draw: random.next() }),
  end: ({ round, random }) => ({
    afterRound: random.chance(0.8) ? round - 1 : undefined,
    askFirst: random.chance(0.5),
  }),
  open: (scene) => ({ round: scene.round, guest: guestIn(scene) }),
  formShown: ({ round, game }) => ({ round, lettersDrawn: game.usedLetters.length }),
  submit: (scene) => ({
    round: scene.round,
    lettersDrawn: scene.game.usedLetters.length,
    guest: guestIn(scene),
    ...formIn(scene),
  }),
  skip: ({ round, game, random }) => ({
    round,
    lettersDrawn: game.usedLetters.length,
    draw: random.next(),
    askFirst: random.chance(0.3),
  }),
  configure: ({ random }) => ({ options: optionsFrom(random), spareId: makeGameId(random.next) }),
  finishTyping: (scene) => ({ round: scene.round, guest: guestIn(scene) ?? 0 }),
  stop: inRound,
  pass: inRound,
  close: ({ round, game }) => ({ round, withoutGuests: game.stage.phase === 'typing' }),
  mark: (scene) => ({ round: scene.round, ...changeIn(scene) }),
  strike({ round, game, random, actor }) {
    const fix = lastResult(game) !== undefined;
    const view = viewFor(game, { ...actor, moderator: false });
    const { categories = [] } = (fix ? view.lastMarks : view.marks) ?? {};
    const isOffered = (ref: LineRef) =>
      categories[ref.category]?.lines[ref.line]?.isMarkable || random.chance(0.02);
    const among = random.some(refsIn(game).filter(isOffered), 0.8);
    return { round: fix ? round - 1 : round, fix, among, struck: random.some(among, 0.3) };
  },
  takeShare: inRound,
  favour: ({ round, game, random }) => ({
    round,
    favourite: (random.chance(0.9) && random.pick(refsIn(game).slice(0, 6))) || null,
  }),
  confirm: (scene) => ({ round: scene.round, seen: editionFor(scene) }),
  finishRating: ({ round, random }) => ({ round, askFirst: random.chance(0.3) }),
  rule: (scene) => ({ round: scene.round, question: questionIn(scene), yes: scene.random.chance(0.5) }),
  undoRuling: (scene) => ({ round: scene.round, question: questionIn(scene, true) }),
  ruleRest: ({ round, random }) => ({
    round,
    side: random.pick(['objections', 'suggestions', 'own'] as const),
  }),
  hurry: ({
    round,
    game: {
      stage: { phase },
    },
  }) => ({ round, phase: phase === 'rating' || phase === 'typing' ? phase : 'writing' }),
  takeOver: nothing,
  keepRole: nothing,
  endIdle: nothing,
  move: ({ random }) => ({ venueId: String(random.int(2, 3)) }),
  admit({ round, game, random }) {
    const { seat = 0, lateByMs = 0 } = random.pick(liveRound(game)?.late ?? []) ?? {};
    return { round, seat, lateByMs, yes: random.chance(0.8) };
  },
  admitAll: ({ round, game, random }) => ({
    round,
    upTo: random.pick(liveRound(game)?.late ?? [])?.number ?? 0,
  }),
  correct: (scene) => ({ round: scene.round - 1, ...changeIn(scene) }),
  hide: ({ game, random }) => ({
    hashes: [
      ...random.some(linesIn(game).flat(), 0.2).map(({ key }) => key),
      ...random.some(game.addedSides, 0.5).flatMap(({ given }) => given?.name ?? []),
    ].map(hashOfText),
  }),
};

export const ACTION_TYPES = Object.keys(MAKERS) as Type[];

/** What someone who wants to play does in each phase. A repeat makes it likelier. */
export const SENSIBLE: Record<Phase, { anyone: Type[]; initiator: Type[] }> = {
  lobby: { anyone: ['join', 'switchTeam', 'nameTeam'], initiator: ['start', 'configure', 'shuffle'] },
  writing: {
    anyone: ['open', 'open', 'submit', 'submit', 'submit', 'submit', 'stop', 'pass', 'pass', 'hurry', 'skip'],
    initiator: ['close'],
  },
  grace: { anyone: ['open', 'submit', 'submit', 'pass'], initiator: ['admit', 'admitAll'] },
  typing: {
    anyone: ['open', 'submit', 'submit', 'submit', 'finishTyping', 'hurry'],
    initiator: ['admit', 'admitAll', 'close'],
  },
  rating: {
    anyone: ['mark', 'mark', 'mark', 'strike', 'favour', 'confirm', 'confirm', 'hurry'],
    initiator: ['admit', 'admitAll'],
  },
  ruling: {
    anyone: ['takeOver'],
    initiator: ['rule', 'rule', 'rule', 'undoRuling', 'ruleRest', 'admit', 'admitAll'],
  },
  scored: {
    anyone: ['join', 'takeOver'],
    initiator: ['start', 'start', 'correct', 'correct', 'strike', 'hide', 'configure'],
  },
  finished: { anyone: ['hide'], initiator: ['correct', 'correct', 'strike'] },
};

export function makeAction(type: Type, random: Random, game: Game, party: Party, actor: Person) {
  return { type, ...MAKERS[type]({ random, game, actor, ...party, round: game.scoredRounds + 1 }) } as Action;
}

/** One or two, as a menu or the form changes them. */
function optionsFrom(random: Random): Options {
  const option = (): Options =>
    random.pick<Options>([
      { rounds: random.int(0, 4) },
      { timeout: random.pick([null, 1, 10, 60]) },
      { grace: random.pick([0, 10]) },
      { scoring: random.pick(['silent', 'table'] as const) },
      { language: random.pick(['en', 'de'] as const) },
      { letters: random.pick(['DM', 'DMT']) },
      { form: random.pick(['box', 'pages'] as const) },
      { host: random.chance(0.5) },
      { private: random.chance(0.5) },
      houseRuleOptions(random, 3),
      { teams: 0, computers: 0, ...seatOptions(random) },
      { fresh: random.int(0, 2) },
      { pack: random.pick(builtInPacks(rulesOf('en'))).categories },
    ]);
  return { ...option(), ...(random.chance(0.3) && option()) };
}

function guestIn({ random, game }: Scene) {
  const guest = random.pick(playing(game, 'guest'));
  return guest && random.chance(game.stage.phase === 'typing' ? 0.9 : 0.25) ? guest.seat : undefined;
}

/** Members of a team leave some fields as their form shows them. */
function sheetIn({ random, game, actor }: Scene, invented: string[]) {
  const [player, round] = [findMember(game, actor.userId), liveRound(game)];
  if (!player || !round || player.side === player.seat) return invented;
  const form = sheetOf(round, player.side)?.memberForms.find(({ member }) => member === player.seat);
  return invented.map((text, category) => (random.chance(0.35) ? (form?.entries[category] ?? '') : text));
}

function formIn(scene: Scene) {
  const { random, game, round, habit } = scene;
  const { language } = game.settings;
  const categories = categoriesIn(game);
  const prompt = { game: game.id, round, letter: liveRound(game)?.letter ?? 'M', language, habit };
  const entries = sheetIn(scene, inventSheet(random, prompt, categories.length));
  if (random.chance(0.01)) entries[0] = 'M'.repeat(51);
  const page = random.int(0, pageCount(entryFormShape(game)) - 1);
  const { first, single, boxed } = layoutOf(entryFormShape(game), page);
  const box = boxed.map((name, index) => `${name}: ${entries[single.length + index]}`).join('\n');
  return { page, form: { size: 5, fields: entries.slice(first, first + single.length), box } };
}

/** What the Confirm button of a freshly opened panel carries. */
function editionFor({ game, actor }: Scene) {
  return viewFor(game, { ...actor, moderator: false }).marks?.edition;
}

function refsIn(game: Game): LineRef[] {
  return linesIn(game).flatMap((lines, category) => lines.map((_, line) => ({ category, line })));
}

function changeIn({ random, game }: Scene): { category: number; change: Change } {
  const category = random.int(0, Math.min(2, Math.max(1, linesIn(game).length) - 1));
  const ids = [...(linesIn(game)[category] ?? []).keys()];
  const anyLine = () => (random.chance(0.02) ? 99 : (random.pick(ids) ?? 0));
  if (random.chance(0.15)) return { category, change: { struck: random.some(ids, 0.4) } };
  const to = random.pick(['struck', 'alone', { partner: anyLine() }] as const);
  return { category, change: { line: anyLine(), to } };
}

function questionIn({ random, game: { stage } }: Scene, isRuled = false): Question {
  const unasked = { category: 0, line: 0, other: null };
  if (stage.phase !== 'ruling') return unasked;
  const ruled = stage.judging.rulings.map(({ question }) => question);
  return random.pick(isRuled ? ruled : merge(stage.judging).conflicts) ?? unasked;
}
