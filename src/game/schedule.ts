export const SCHEDULE = {
  quietDaysToPause: 3,
  reminders: 1000,
  /** This many mentions leave room for a line of text within the 2,000 characters of a plain message. */
  mentionsPerMessage: 75,
  /** Nobody tells the bot who has left a server, so a reminder lapses when its person does not play. */
  reminderDays: 30,
} as const;

/** Why the last post did not appear as it should. */
export const POST_TROUBLES = [
  'channelGone',
  'forbidden',
  'archived',
  'filtered',
  'mentionsFiltered',
] as const;
export type PostTrouble = (typeof POST_TROUBLES)[number];

export type ScheduleRefusal = {
  code: 'schedule';
  reason:
    | 'serverOnly'
    | 'needsTimeAndZone'
    | 'notSetUp'
    | 'remindersFull'
    | 'needsChannel'
    | 'changedMeanwhile';
};
