// What people can do to a server's schedule.

import type { Language } from '../../game/language.ts';
import { LIMITS } from '../../game/limits.ts';
import { refuse } from '../../game/refusal.ts';
import { serverOfScope } from '../../game/scope.ts';
import { cleanText, clip } from '../../game/text/clean.ts';
import { makePostsDue } from '../../store/daily-posts.ts';
import type { Db } from '../../store/database.ts';
import { readDefaults } from '../../store/presets.ts';
import { deleteSchedule, holdSchedule, type Schedule, saveSchedule } from '../../store/schedules.ts';
import { setSeasonPlace } from '../../store/seasons.ts';
import { lockServer, setZone, zoneOf } from '../../store/servers.ts';
import { moderatedScopeOf } from '../access.ts';
import type { App, Caller } from '../app.ts';
import { moveClosing } from '../daily/close.ts';
import { packOptions } from '../presets.ts';
import type { TimeOfDay, Zone } from '../time/calendar.ts';
import { firstSpan, movedClosing } from './timing.ts';
import { closeRound, open, owePost, prepare, withSchedule } from './turn.ts';

/** What is left out stays as it is, and null takes a pack or a role away. */
export interface Wishes {
  time?: TimeOfDay | undefined;
  zone?: Zone | undefined;
  pack?: string | null | undefined;
  roleId?: string | null | undefined;
  movesHere?: boolean;
}

export interface Place {
  /** For a server without default settings. */
  language: Language;
  /** Throws if the round cannot be shown where the caller is. */
  requireFit(): void;
}

export function serverScopeOf(caller: Caller): string {
  return serverOfScope(caller.scope) ? caller.scope : refuse({ code: 'schedule', reason: 'serverOnly' });
}

export function scheduleScopeOf(caller: Caller): string {
  serverScopeOf(caller);
  return moderatedScopeOf(caller);
}

/** Sets the daily round up, or changes it. One that is paused goes on. */
export async function configureSchedule(
  app: App,
  caller: Caller,
  wishes: Wishes,
  place: Place,
): Promise<void> {
  const scope = scheduleScopeOf(caller);
  await withSchedule(app, scope, async (before) => {
    const wanted = await scheduleFrom(app, caller, before, wishes, place);
    if (wishes.pack && wanted.pack !== null) await packOptions(app, scope, wanted.pack, wanted.language);
    if (!before || before.gameId === null) return begin(app, before, wanted);
    return change(app, before, before.gameId, wanted);
  });
}

async function scheduleFrom(
  app: App,
  { scope, venueId }: Caller,
  before: Schedule | undefined,
  wishes: Wishes,
  place: Place,
): Promise<Schedule> {
  const isAnew = wishes.time !== undefined && wishes.zone !== undefined;
  const movesHere = !before || isAnew || wishes.movesHere || before.trouble === 'channelGone';
  if (movesHere) place.requireFit();
  const time = wishes.time ?? before?.time;
  const zone = wishes.zone ?? (await zoneOf(app.db, scope));
  if (time === undefined || zone === undefined) refuse({ code: 'schedule', reason: 'needsTimeAndZone' });
  const now = new Date(app.clock.now());
  const kept = before ?? { ...UNUSED, scope, channelId: venueId, openedAt: now, closesAt: now };
  const channelId = movesHere ? venueId : kept.channelId;
  return {
    ...kept,
    time,
    zone,
    channelId,
    language: (await readDefaults(app.db, scope))?.language ?? before?.language ?? place.language,
    pack:
      wishes.pack === undefined
        ? kept.pack
        : wishes.pack && clip(cleanText(wishes.pack), 2 * LIMITS.packNameLength),
    roleId: wishes.roleId === undefined ? kept.roleId : wishes.roleId,
    trouble: channelId === kept.channelId ? kept.trouble : null,
  };
}

const UNUSED = {
  pack: null,
  roleId: null,
  gameId: null,
  previousId: null,
  postId: '',
  turnedOn: null,
  streak: 0,
  quietDays: 0,
  trouble: null,
  version: 0,
  dueAt: null,
  isRemoved: false,
};

async function begin(app: App, before: Schedule | undefined, wanted: Schedule): Promise<void> {
  const now = app.clock.now();
  const day = await prepare(app, wanted, firstSpan(wanted, now));
  await app.db.transaction(async (tx) => {
    if (!before) await lockServer(tx, wanted.scope, false);
    await hold(tx, wanted.scope, before);
    if (wanted.zone !== before?.zone) await setZone(tx, wanted.scope, wanted.zone);
    await open(tx, { ...wanted, turnedOn: null, quietDays: 0 }, day, now);
  });
}

async function change(app: App, before: Schedule, gameId: string, wanted: Schedule): Promise<void> {
  const { scope } = before;
  const now = app.clock.now();
  const isOpen = now < before.closesAt.getTime();
  const isRetimed = isOpen && (wanted.time !== before.time || wanted.zone !== before.zone);
  const closesAt = isRetimed ? new Date(movedClosing(before, wanted, now)) : before.closesAt;
  if (isRetimed) await moveClosing(app, gameId, closesAt.getTime());
  await app.db.transaction(async (tx) => {
    await hold(tx, scope, before);
    if (wanted.zone !== before.zone) await setZone(tx, scope, wanted.zone);
    await setSeasonPlace(tx, scope, wanted);
    await makePostsDue(tx, [before.postId]);
    const isMoved = isOpen && wanted.channelId !== before.channelId;
    const postId = isMoved
      ? await owePost(tx, wanted, { kind: 'opens', gameId, closedId: before.previousId }, now)
      : before.postId;
    await saveSchedule(tx, { ...wanted, postId, closesAt, dueAt: closesAt });
  });
}

/** Anybody may, and a second press changes nothing. */
export function resumeSchedule(app: App, caller: Caller): Promise<void> {
  return withSchedule(app, serverScopeOf(caller), async (schedule) => {
    if (!schedule) refuse({ code: 'schedule', reason: 'notSetUp' });
    if (schedule.gameId !== null) return;
    if (schedule.isRemoved || schedule.trouble === 'channelGone')
      refuse({ code: 'schedule', reason: 'needsChannel' });
    await begin(app, schedule, schedule);
  });
}

/** The open round is scored as it stands, and gets a last post if anybody has played it. */
export function endSchedule(app: App, caller: Caller): Promise<void> {
  return withSchedule(app, scheduleScopeOf(caller), async (schedule) => {
    if (!schedule) return;
    const { gameId } = schedule;
    const isPlayed = gameId !== null && (await closeRound(app, gameId)).length > 0;
    await app.db.transaction(async (tx) => {
      await hold(tx, schedule.scope, schedule);
      const last = { ...schedule, streak: schedule.streak + 1 };
      if (isPlayed) await owePost(tx, last, { kind: 'ends', gameId, closedId: gameId }, app.clock.now());
      else await makePostsDue(tx, [schedule.postId]);
      await deleteSchedule(tx, schedule.scope);
    });
  });
}

async function hold(tx: Db, scope: string, read: Schedule | undefined): Promise<void> {
  if (!(await holdSchedule(tx, scope, read))) refuse({ code: 'schedule', reason: 'changedMeanwhile' });
}
