import type { Person, PrivateChat, TextChannel } from '../../../src/demo/stand-in/index.ts';
import type { Stage } from './stage.ts';

export interface Scene {
  stage: Stage;
  channel: TextChannel | PrivateChat;
  people: Person[];
  /** Ids of the messages that a moderator has deleted. */
  deleted: Set<string>;
}

/** What befalls a server. Each returns its remedy. */
const MISHAPS: Record<string, (scene: Scene) => () => void> = {
  databaseAway: () => () => {},
  deletedBoard({ channel, deleted }) {
    const board = channel.messages.at(-1);
    if (board) channel.deleteMessage(board);
    if (board) deleted.add(board.id);
    return () => {};
  },
  permissionsWithdrawn({ stage }) {
    const { general } = stage;
    const denied = stage.random.pick([['ViewChannel'], ['SendMessages', 'SendMessagesInThreads']] as const);
    general.denyBot(...denied);
    return () => general.allowBot(...denied);
  },
  archivedThread({ stage: { thread } }) {
    thread.archive();
    return () => thread.unarchive();
  },
  lockedThread({ stage: { thread } }) {
    thread.lock();
    return () => thread.unlock();
  },
  autoMod({ stage }) {
    stage.server.blockWords([stage.random.pick(['Bob', 'Mzq*', 'Kzq*'])]);
    return () => stage.server.blockWords([]);
  },
  closedDms({ people }) {
    const close = (isClosed: boolean) => {
      for (const person of people) person.dmsClosed = isClosed;
    };
    close(true);
    return () => close(false);
  },
};

const IN_GROUPS = ['databaseAway', 'closedDms'];

/** Begins and ends mishaps at random. */
export function stirMishaps(scene: Scene) {
  const { stage } = scene;
  for (const [name, begin] of Object.entries(MISHAPS)) {
    if (stage.group && !IN_GROUPS.includes(name)) continue;
    if (!stage.mishaps.has(name)) {
      if (stage.strikes(name, 0.25)) stage.mishaps.set(name, begin(scene));
    } else if (stage.random.chance(name === 'databaseAway' ? 0.6 : 0.2)) mend(stage, name);
  }
}

export function mend(stage: Stage, name: string) {
  stage.observer.trace?.(`  mended ${name}`);
  stage.mishaps.get(name)?.();
  stage.mishaps.delete(name);
}
