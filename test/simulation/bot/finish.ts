import { isOwnTime } from '../../../src/game/pace.ts';
import { findMember, isInitiator, playing, playingSides } from '../../../src/game/roster.ts';
import type { Game } from '../../../src/game/state.ts';
import { dueAt } from '../../../src/game/time.ts';
import { ensure } from '../findings.ts';
import type { Random } from '../random.ts';
import { auditMessages } from './audit.ts';
import { MINUTE, SECOND } from './course.ts';
import type { Scene } from './mishaps.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

/** Skips the sweeps that would find nothing. */
export function untilDue({ clock }: Stage, game: Game | undefined) {
  const due = (game && dueAt(game)) ?? Number.POSITIVE_INFINITY;
  const isPatient = !!game && isOwnTime(game) && Number.isFinite(due);
  return Math.min(Math.max(due - clock.now(), SECOND), isPatient ? due : 3 * MINUTE);
}

export function whoStays(random: Random, players: Player[], game: Game) {
  const able = players.filter(({ person }) => findMember(game, person.id)?.status !== 'kicked');
  return [...new Set([random.pick(able), ...random.some(able, 0.3)])];
}

/** The controls that lead on, gentlest first. Ending the game is not among them. */
const WAYS_ON =
  'join start pass confirm admit rule late resolve hurry finishRating close rate askClose takeOver'.split(
    ' ',
  );

/** Those who stay ask for the status and press what it offers, to the end of the game or of a round. */
export async function finish(
  scene: Scene,
  id: string,
  staying: Player[],
  lastRound = Number.POSITIVE_INFINITY,
) {
  const { stage } = scene;
  const now = () => stage.ledger.referees.get(id)?.game as Game;
  const isOver = () => now().stage.phase === 'finished' || now().scoredRounds >= lastRound;
  for (let turn = 0; !isOver(); turn += 1) {
    ensure(turn < 30, 'stuck', () => `those who stayed cannot get past ${now().stage.phase}`);
    // A host needs somebody to play.
    if (playingSides(now()).length === playing(now(), 'computer').length && turn > 0)
      staying.push(new Player(stage, stage.newcomer('Eve')));
    for (const player of staying) {
      player.person.goTo({ id: now().venueId });
      if (now().secretId && !findMember(now(), player.person.id)) player.join(now());
      await stage.scheduler.run();
      if (isOwnTime(now()) && now().stage.phase === 'writing') await player.write();
      const pressed = new Set<string>();
      player.type('status');
      for (;;) {
        await stage.scheduler.run();
        stage.throwIfFailed();
        const fresh = player.offered.filter(
          (control) => !pressed.has(control.id) && !/fix=/.test(control.id),
        );
        const control = WAYS_ON.map((kind) => fresh.find((each) => each.kind === kind)).find(Boolean);
        if (!control || isOver()) break;
        pressed.add(control.id);
        player.use(control);
      }
    }
    const waitsForOthers = !staying.some(({ person }) => isInitiator(now(), { userId: person.id }));
    const isHeldUp = !isOver() && (waitsForOthers || turn > 2);
    await stage.wait(isHeldUp ? untilDue(stage, now()) : SECOND);
    await stage.scheduler.run();
    // In a group, what the days of own time have done shows only with the next press.
    if (stage.random.chance(0.2) && !(stage.group && isOwnTime(now()))) await auditMessages(scene);
  }
}
