import type { Action } from '../../../src/game/action.ts';
import { advance, type Decision, decide, forget } from '../../../src/game/decide.ts';
import { areSecret } from '../../../src/game/events.ts';
import { newGame } from '../../../src/game/new-game.ts';
import { findMember, liveRound, memberAt, sheetOf } from '../../../src/game/roster.ts';
import { defaultSettings, settingsFrom } from '../../../src/game/settings.ts';
import type { Actor } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { viewFor } from '../../../src/game/view/game-view.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure, type Observer } from '../findings.ts';
import { houseRuleOptions } from '../house-rules.ts';
import type { Random } from '../random.ts';
import { ACTION_TYPES, makeAction, SENSIBLE } from './moves.ts';
import { checkSecret } from './views.ts';

export const BROWSER_ACTIONS = [
  'joinByLink',
  'askForSeat',
  'answerSeatRequest',
  'voidLink',
  'makeOwnLink',
  'spendOwnLink',
  'write',
  'type',
] as const;

const SECOND = 1000;
const NAMES = ['Mia', 'mia', 'Tom', 'Oma', 'P0', ''];
const PLAYING =
  'join leave switchTeam nameTeam write type pass stop skip hurry takeShare mark strike favour confirm';

/** A game with browsers. Its model knows only which browser was given which seat, and who typed what. */
export function playBrowsers(random: Random, { coverage, trace }: Observer) {
  const people = Array.from({ length: random.int(1, 3) }, (_, index) => ({
    userId: String(100 + index),
    name: `P${index}`,
    moderator: false,
  }));
  const party = { people, habit: 0 };
  const options = {
    ...houseRuleOptions(random, 3),
    ...random.pick([{}, {}, { pace: 'own-time' as const }, { autoplay: true }]),
    categories: 'One, Two',
    fresh: 0,
    rounds: 2,
    teams: random.pick([0, 0, 2]),
    scoring: random.pick(['silent', 'table'] as const),
  };
  const settings = settingsFrom(options, defaultSettings('en', rulesOf), rulesOf);
  let game = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, people, 0);
  let [now, serial] = [0, 0];
  const holders = ['holder-a', 'holder-b', 'holder-c', 'holder-d'];
  /** By user ID, the browser that may act for them. */
  const given = new Map<string, string>();
  /** By holder, the user whom it last acted for, which it goes on trying after it has lost the seat. */
  const claimed = new Map<string, string>();
  const authors = new Map<string, { side: number; round: number }>();

  function become({ game: after, events }: Decision) {
    if (areSecret(events)) checkSecret(game, after);
    game = after;
    const { stage } = game;
    const leader = memberAt(game, game.initiator);
    const isLed = stage.phase === 'finished' || leader.status === 'playing';
    ensure(isLed && !leader.inBrowser, 'stuck', () => `${leader.name} leads`);
    for (const { userId, holder } of game.members)
      ensure(holder === given.get(userId), 'seat', () => `${holder} has the seat of ${userId}`);
    ensure(!JSON.stringify(viewFor(game, people[0])).includes('holder-'), 'seat', () => 'a view has a hash');
  }

  function act(actor: Actor, action: Action, onAccepted = () => {}) {
    const decision = decide(game, action, { actor, now, rulesOf });
    trace?.(
      `${now} ${actor.userId} ${actor.holder} ${JSON.stringify(action)}: ${decision.refusal?.code ?? 'ok'}`,
    );
    coverage.count(decision.refusal ? `refusal:${decision.refusal.code}` : `action:${action.type}`);
    if (!decision.refusal) onAccepted();
    become(decision);
    return !decision.refusal;
  }

  function give(userId: string, holder: string) {
    given.set(userId, holder);
    claimed.set(holder, userId);
  }

  function atTheDoor(holder: string) {
    const stranger = { userId: `browser-${++serial}`, name: random.pick(NAMES), moderator: false, holder };
    const owner = random.pick(people);
    const dice = random.next();
    if (dice < 0.6) act(stranger, { type: 'joinByLink' }, () => give(stranger.userId, holder));
    else if (dice < 0.9) act(stranger, { type: 'askForSeat', name: stranger.name, number: 100 });
    else if (act(owner, { type: 'makeOwnLink', hash: `link ${serial}` })) {
      const spend = { type: 'spendOwnLink', hash: `link ${serial}` } as const;
      if (!act({ ...owner, holder }, spend, () => give(owner.userId, holder))) return;
      ensure(!act({ ...owner, holder }, spend), 'seat', () => 'a one-time link was used twice');
    }
  }

  function typeIn(actor: Actor) {
    const round = liveRound(game);
    const member = findMember(game, actor.userId);
    const sheet = round && member && sheetOf(round, member.side);
    const [category, text] = [random.int(0, 1), `${round?.letter}word${++serial}x`];
    const fields = [{ category, text, was: sheet?.entries[category] }];
    const late = random.chance(0.1);
    const { stage } = game;
    const isWaiting = stage.phase === 'grace' && stage.ending.byMember !== member?.seat;
    const mustCount =
      isWaiting && sheet && member.status === 'playing' && given.get(actor.userId) === actor.holder;
    const at = { round: game.scoredRounds + 1, lettersDrawn: game.usedLetters.length };
    const isTaken = act(actor, { type: 'type', ...at, fields, late });
    ensure(isTaken || !mustCount, 'in time', () => `${text} was refused while the round waited`);
    if (!isTaken || late) return;
    authors.set(text, { side: member.side, round: round.number });
    ensure(game.stage.phase === stage.phase, 'in time', () => 'typing has ended a phase');
    ensure(sheetOf(liveRound(game), member.side).entries[category] === text, 'kept', () => `${text} is lost`);
  }

  function inASeat(holder: string) {
    const actor = { userId: claimed.get(holder), name: '', moderator: false, holder };
    const { phase } = game.stage;
    const writes = phase === 'writing' || phase === 'grace';
    if (random.chance(writes ? 0.55 : 0.05)) return typeIn(actor);
    const type = random.pick(
      random.chance(0.2) || phase === 'finished' ? ACTION_TYPES : SENSIBLE[phase].anyone,
    );
    const action: Action =
      type === 'open'
        ? { type: 'write', round: game.scoredRounds + 1 }
        : makeAction(type, random, game, party, actor);
    act(actor, action, () => {
      const isAllowed = given.get(actor.userId) === holder && PLAYING.split(' ').includes(action.type);
      ensure(isAllowed, 'seat', () => `${holder} has done ${action.type}`);
    });
  }

  function onDiscord(actor: Actor) {
    const request = random.pick(game.seatRequests ?? []);
    if (request && random.chance(0.5)) {
      const yes = random.chance(0.6);
      return act(
        actor,
        { type: 'answerSeatRequest', seat: request.seat, number: request.number, yes },
        () => {
          const isDue = !request.isDeclined && memberAt(game, game.initiator).userId === actor.userId;
          ensure(isDue, 'seat', () => `${actor.name} has answered a request`);
          if (yes) give(memberAt(game, request.seat).userId, request.holder);
        },
      );
    }
    if (random.chance(0.03))
      return act(actor, { type: 'voidLink', edition: game.linkEdition ?? 0, removes: random.chance(0.5) });
    const { anyone, initiator } = SENSIBLE[game.stage.phase];
    const types = random.chance(0.05) ? (['leave', 'kick', 'handover'] as const) : [...anyone, ...initiator];
    const everybody = { ...party, people: game.members.filter(({ userId }) => userId) };
    act(
      actor,
      makeAction(random.pick(types.filter((type) => type !== 'configure')), random, game, everybody, actor),
    );
  }

  function wait(ms: number) {
    const until = now + ms;
    for (let due = dueAt(game); due !== undefined && due <= until; due = dueAt(game)) {
      now = Math.max(now, due);
      become(advance(game, { now, rulesOf }));
    }
    now = until;
  }

  function checkSecrecy() {
    if (game.stage.phase !== 'writing' && game.stage.phase !== 'grace') return;
    for (const [userId, holder] of given) {
      const view = viewFor(game, { userId, holder, name: '', moderator: false });
      const shown = JSON.stringify(view);
      for (const [text, { side, round }] of authors) {
        const mayRead = round <= game.scoredRounds || side === view.viewer.side;
        ensure(mayRead || !shown.includes(text), 'secret entry', () => `${holder} has ${text}`);
      }
    }
  }

  for (const holder of random.some(holders, 0.7)) atTheDoor(holder);
  for (let turns = random.int(20, 150); turns > 0 && game.stage.phase !== 'finished'; turns--) {
    const holder = random.pick(holders);
    const dice = random.next();
    if (dice < 0.01 && given.size > 0) {
      const userId = random.pick([...given.keys()]);
      given.delete(userId);
      become(forget(game, userId, { now, rulesOf }));
    } else if (dice < 0.12) wait(random.pick([SECOND, 4 * SECOND, 40 * SECOND]));
    else if (dice < 0.4) onDiscord(random.pick(people));
    else if (claimed.has(holder) && dice < 0.95) inASeat(holder);
    else atTheDoor(holder);
    checkSecrecy();
  }
  wait(10 * 24 * 3600 * SECOND);
  const later = advance(game, { now: now + 60 * 24 * 3600 * SECOND, rulesOf }).game;
  if (game.stage.phase === 'finished')
    ensure(!JSON.stringify(later).includes('holder-'), 'seat', () => 'a browser is remembered for good');
}
