// Crashes at moments that chance seldom hits. The simulation's audit finds any board that is left over.
import { expect, test } from 'vitest';
import { isPost } from '../process/venue.ts';
import { DATABASE_KINDS, type DatabaseKind } from '../support/databases.ts';
import { catchUp, MINUTE, onStage, SECOND } from './bot/course.ts';
import { finish } from './bot/finish.ts';
import type { Scene } from './bot/mishaps.ts';
import { Player } from './bot/player.ts';
import { unusedDatabase } from './database.ts';
import { Coverage } from './findings.ts';

/** Ada has opened a lobby, and Bob has joined it. */
async function inLobby(kind: DatabaseKind, play: (scene: Scene, players: Player[]) => Promise<void>) {
  const coverage = new Coverage();
  await onStage(3, await unusedDatabase(kind), { coverage }, false, async (stage) => {
    const people = ['Ada', 'Bob'].map((name) => stage.server.addMember(name));
    for (const person of people) person.goTo(stage.general);
    const [ada, bob] = people.map((person) => new Player(stage, person));
    await ada.ask('create', { categories: 'City', letters: 'KM' });
    await bob.ask('join');
    const scene = { stage, people, channel: stage.general, deleted: new Set<string>() };
    await play(scene, [ada, bob]);
    await catchUp(scene);
  });
  expect(coverage.of('limit:orphanedBoard')).toBe(0);
}

test.runIf(DATABASE_KINDS.includes('server'))(
  'a process that could not renew its lease at the start notes the boards that it posts',
  () =>
    inLobby('server', async ({ stage }, [ada]) => {
      stage.mishaps.set('databaseAway', () => {});
      stage.restart();
      await stage.scheduler.drain();
      stage.mishaps.clear();
      await ada.ask('start');
      await stage.wait(3 * MINUTE);
    }),
);

test('a claim that is posted at the moment of a crash goes, though it is called off before the retry', () =>
  inLobby('embedded', async (scene, [ada, bob]) => {
    const { stage } = scene;
    await finish(scene, stage.ledger.games[0].id, [ada, bob], 1);
    await stage.wait(3 * MINUTE);
    await bob.ask('status');
    stage.discord.faults.decide = (request) => void (isPost(request) && stage.kill());
    await bob.tapAndWait('takeOver');
    expect(stage.general.messages.at(-1)?.plain).toContain('Bob takes over');
    stage.discord.faults.decide = undefined;
    stage.revive();
    await ada.ask('join');
    expect(stage.ledger.games[0].takeover).toBeNull();
    await stage.wait(SECOND);
  }));
