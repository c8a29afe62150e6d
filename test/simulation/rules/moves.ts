import type { Action, Change } from '../../../src/game/action.ts';
import { printOfText } from '../../../src/game/text/print.ts';
import { layoutOf } from '../../../src/game/form.ts';
import { merge } from '../../../src/game/judging/conflicts.ts';
import { lastResult, liveRound } from '../../../src/game/roster.ts';
import type { Game, Person, Phase, Question } from '../../../src/game/state.ts';
import type { Random } from '../random.ts';
import { inventSheet } from '../words.ts';

interface Scene {
  random: Random;
  game: Game;
  people: Person[];
  /** The round under way, or the next. */
  round: number;
}

type Type = Action['type'];
type Fields<T extends Type> = Omit<Extract<Action, { type: T }>, 'type'>;

const nothing = () => ({});
const inRound = ({ round }: Scene) => ({ round });
const atSomeone = ({ random, people }: Scene) => ({ target: random.pick(people) });

/** How to make each action. The type asks for a line here whenever the game gains one. */
const MAKERS: { [T in Type]: (scene: Scene) => Fields<T> } = {
  join: nothing,
  leave: nothing,
  kick: atSomeone,
  handover: atSomeone,
  start: ({ round, random }) => ({ round, draw: random.next() }),
  end: ({ round, random }) => ({ afterRound: random.chance(0.8) ? round - 1 : undefined }),
  submit: (scene) => ({ round: scene.round, form: formIn(scene) }),
  stop: inRound,
  pass: inRound,
  close: inRound,
  mark: (scene) => ({ round: scene.round, ...changeIn(scene) }),
  confirm: inRound,
  finishRating: inRound,
  rule: (scene) => ({ round: scene.round, question: questionIn(scene), yes: scene.random.chance(0.5) }),
  undoRuling: (scene) => ({ round: scene.round, question: questionIn(scene, true) }),
  ruleRest: ({ round, random }) => ({ round, side: random.pick(['objections', 'suggestions'] as const) }),
  hurry: ({ round, game }) => ({ round, phase: game.stage.phase === 'rating' ? 'rating' : 'writing' }),
  takeOver: nothing,
  keepRole: nothing,
  endIdle: nothing,
  move: ({ random }) => ({ channelId: String(random.int(2, 3)) }),
  admit({ round, game, random }) {
    const { seat = 0, lateByMs = 0 } = random.pick(liveRound(game)?.late ?? []) ?? {};
    return { round, seat, lateByMs, yes: random.chance(0.8) };
  },
  correct: (scene) => ({ round: scene.round - 1, ...changeIn(scene) }),
  hide: ({ game, random }) => ({
    prints: random.some(linesIn(game).flat(), 0.2).map(({ key }) => printOfText(key)),
  }),
};

export const ACTION_TYPES = Object.keys(MAKERS) as Type[];

/** What someone who wants to play does in each phase. A repeat makes it likelier. */
export const SENSIBLE: Record<Phase, { anyone: Type[]; initiator: Type[] }> = {
  lobby: { anyone: ['join'], initiator: ['start'] },
  writing: {
    anyone: ['submit', 'submit', 'submit', 'submit', 'stop', 'pass', 'pass', 'hurry'],
    initiator: [],
  },
  grace: { anyone: ['submit', 'submit', 'pass'], initiator: ['admit'] },
  rating: { anyone: ['mark', 'mark', 'mark', 'mark', 'confirm', 'confirm', 'hurry'], initiator: ['admit'] },
  ruling: { anyone: ['takeOver'], initiator: ['rule', 'rule', 'rule', 'undoRuling', 'ruleRest', 'admit'] },
  scored: { anyone: ['join', 'takeOver'], initiator: ['start', 'start', 'correct', 'correct', 'hide'] },
  finished: { anyone: ['hide'], initiator: ['correct', 'correct'] },
};

export function makeAction(type: Type, random: Random, game: Game, people: Person[]) {
  return { type, ...MAKERS[type]({ random, game, people, round: game.scoredRounds + 1 }) } as Action;
}

function formIn({ random, game, round }: Scene) {
  const { categories, language } = game.settings;
  const prompt = { game: game.id, round, letter: liveRound(game)?.letter ?? 'M', language };
  const entries = inventSheet(random, prompt, categories.length);
  if (random.chance(0.01)) entries[0] = 'M'.repeat(51);
  const { single, boxed } = layoutOf(categories);
  const box = boxed.map((name, index) => `${name}: ${entries[single.length + index]}`).join('\n');
  return { fields: entries.slice(0, single.length), box };
}

function linesIn(game: Game) {
  return 'judging' in game.stage ? game.stage.judging.lines : (lastResult(game)?.lines ?? []);
}

function changeIn({ random, game }: Scene): { category: number; change: Change } {
  const category = random.int(0, Math.min(2, game.settings.categories.length - 1));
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
