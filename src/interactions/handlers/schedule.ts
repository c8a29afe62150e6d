import {
  configureSchedule,
  endSchedule,
  resumeSchedule,
  scheduleScopeOf,
  type Wishes,
} from '../../app/schedule/manage.ts';
import { setReminder } from '../../app/schedule/reminders.ts';
import { retryPostIn, todayFor } from '../../app/schedule/today.ts';
import { inviteUrl } from '../../discord/client/client.ts';
import { type Answer, show } from '../../discord/delivery/answers/answer.ts';
import { CannotPost, explainFailure, permissionNames } from '../../discord/posting.ts';
import {
  noScheduleScreen,
  reminderNotice,
  todayScreen,
  turnOffQuestionScreen,
} from '../../discord/views/schedule/today.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';

const CHANGES = { moveHere: { movesHere: true }, noPack: { pack: null }, noRole: { roleId: null } };

export const scheduleHandlers = {
  daily: (context) => showToday(context),

  changeDaily: async (context, { change }) =>
    (await todayFor(context.app, context.caller)) ? configure(context, CHANGES[change]) : showToday(context),

  async resumeDaily(context) {
    await resumeSchedule(context.app, context.caller);
    return showToday(context);
  },

  async remind({ app, caller, origin }, { answer }) {
    await setReminder(app, caller, answer === 'yes');
    return show(reminderNotice(origin.language, answer === 'yes'));
  },

  async endDaily(context, { sure }) {
    const { language } = context.origin;
    scheduleScopeOf(context.caller);
    if (!sure) return show(turnOffQuestionScreen(language));
    await endSchedule(context.app, context.caller);
    return showToday(context, wordsIn(language).schedule.ended);
  },
} satisfies Partial<Handlers>;

export async function showToday(
  { app, caller, origin }: InteractionContext,
  notice?: string,
): Promise<Answer> {
  const today = await todayFor(app, caller);
  if (!today) return show(noScheduleScreen(origin.language, caller.moderates, notice));
  if (today.trouble && origin.botMayPost) await retryPostIn(app, caller);
  return show(todayScreen(origin.language, today, caller.venueId, notice));
}

export async function configure(context: InteractionContext, wishes: Wishes): Promise<Answer> {
  const { app, caller, origin } = context;
  await configureSchedule(app, caller, wishes, {
    language: origin.serverLanguage ?? origin.language,
    requireFit: () => requireOwnPosts(context),
  });
  return showToday(context, wordsIn(origin.language).schedule.saved);
}

/** No press comes at the set hour, so no token could carry the post. */
function requireOwnPosts({ origin, services }: InteractionContext): void {
  const { schedule, posting } = wordsIn(origin.language);
  if (origin.botIsAbsent) {
    const link = inviteUrl(origin.botId, { sendsMail: services.outbox.sendsMail });
    throw new CannotPost(`${schedule.cannotPost} ${posting.addMe(link)}`);
  }
  if (!origin.botMayPost)
    throw new CannotPost(
      `${schedule.cannotPost} ${posting.allowMe(permissionNames(origin.language, origin))}`,
    );
  // Discord does not say whether the bot is a member of a private thread.
  if (origin.barrier === 'privateThread') throw new CannotPost(schedule.noPrivateThread);
  if (origin.barrier) throw new CannotPost(explainFailure(origin, origin.caller.venueId, 'forbidden'));
}
