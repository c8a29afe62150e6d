import { refuse } from '../../game/refusal.ts';
import { SCHEDULE } from '../../game/schedule.ts';
import { countReminders, deleteReminder, hasReminder, saveReminder } from '../../store/reminders.ts';
import type { App, Caller } from '../app.ts';
import { serverScopeOf } from './manage.ts';
import { withSchedule } from './turn.ts';

export async function setReminder(app: App, caller: Caller, isWanted: boolean): Promise<void> {
  const { db, clock } = app;
  const scope = serverScopeOf(caller);
  if (!isWanted) return void (await deleteReminder(db, scope, caller.userId));
  await withSchedule(app, scope, async (schedule) => {
    if (!schedule) refuse({ code: 'schedule', reason: 'notSetUp' });
    const isFull = (await countReminders(db, scope)) >= SCHEDULE.reminders;
    if (isFull && !(await hasReminder(db, scope, caller.userId)))
      refuse({ code: 'schedule', reason: 'remindersFull' });
    await saveReminder(db, scope, caller.userId, clock.now());
  });
}
