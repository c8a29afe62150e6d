import { z } from 'zod';
import { memberId } from '../game/state.ts';

const message = z.object({
  /** Which board this is, such as the lobby or the record of round 2. */
  key: z.string(),
  channelId: z.string(),
  messageId: z.string(),
  /** A hash of what it shows; null if that is not known. */
  fingerprint: z.int().nullable(),
  /** It is a record that will not change again. */
  settled: z.boolean(),
  /** The files last drawn for it, and whether it holds them. A picture `isOwed` once a change has taken it away. */
  picture: z.object({ name: z.string(), attached: z.boolean(), isOwed: z.boolean().optional() }).optional(),
  /** It is to get no picture, since the server's filter blocked some of its text, or it is gone. */
  textOnly: z.boolean().optional(),
  /** The round whose forms may have been opened from it, whatever it has shown since. */
  formRound: z.int().optional(),
});
export type ShownMessage = z.infer<typeof message>;

const dm = z.object({
  userId: z.string(),
  round: z.int(),
  /** Null if the player does not take DMs. */
  sent: z
    .object({ channelId: z.string(), messageId: z.string(), fingerprint: z.int().nullable() })
    .nullable(),
});
export type ShownDm = z.infer<typeof dm>;

const invitation = z.object({
  channelId: z.string(),
  /** The seat of whoever invited. */
  from: memberId,
  /** Those whom it mentions. */
  userIds: z.array(z.string()),
  fingerprint: z.int(),
});
export type ShownInvitation = z.infer<typeof invitation>;

/** A message that pings those for whom a board had no room. */
const call = z.object({
  /** The phase and round that it calls to. */
  turn: z.string(),
  seats: z.array(memberId),
  nonce: z.string(),
  /** Null until it is posted. */
  sent: z.object({ channelId: z.string(), messageId: z.string(), fingerprint: z.int() }).nullable(),
});
export type ShownCall = z.infer<typeof call>;

/** What Discord shows of a game. */
export const shownSchema = z.object({
  boards: z.array(message),
  dm: dm.nullable(),
  /** Whom a DM is being posted to. It may have arrived, though no answer has said so. */
  postingDm: dm.omit({ sent: true }).optional(),
  /** A claim's board is being posted. It may have arrived, though no answer has said so. */
  postingClaim: z.boolean().optional(),
  /** By message id. Commands add to these during a delivery, so `saveShown` leaves them as they are stored. */
  invitations: z.record(z.string(), invitation).optional(),
  /** The game's revision when its records were last drawn. */
  revision: z.int(),
  /** The bot cannot post in the channel, so the boards travel on the tokens of players' interactions. */
  byTokens: z.boolean(),
  /** The channel is gone, or the bot may not post there. */
  blocked: z.boolean(),
  /** How many boards and DMs were posted. The next one's nonce is made from this. */
  posts: z.object({ boards: z.int(), dms: z.int() }),
  /** In own time and autoplay, the key of the last board that has pinged anybody. */
  called: z.string().optional(),
  calls: z.array(call).optional(),
});
export type Shown = z.infer<typeof shownSchema>;

export const NOTHING_SHOWN: Shown = {
  boards: [],
  dm: null,
  revision: 0,
  byTokens: false,
  blocked: false,
  posts: { boards: 0, dms: 0 },
};
