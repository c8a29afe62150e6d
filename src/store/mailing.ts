import { z } from 'zod';
import { LANGUAGES } from '../game/language.ts';

/** How many mails. All but the game's are counted over the last 24 hours. */
export const MAIL_LIMITS = { game: 50, person: 50, server: 200, recipient: 3 } as const;
export const MAIL_HOURS = { trying: 12, serverInvite: 24 } as const;

/** Why an address gets no mail. */
export const HOLDS = ['invited', 'game', 'person', 'server', 'recipient'] as const;
export type Hold = (typeof HOLDS)[number];

export const FAILURES = ['badAddress', 'refused', 'expired', 'gameOver'] as const;
export type Failure = (typeof FAILURES)[number];

/** `number` is the place in the initiator's list. With the `hint`, it names an address that is deleted. */
const recipient = z.discriminatedUnion('state', [
  z.object({ number: z.int(), state: z.literal('waiting'), address: z.string() }),
  z.object({ number: z.int(), state: z.literal('sent') }),
  z.object({ number: z.int(), state: z.enum(FAILURES), hint: z.string() }),
]);

const serverInvite = z.discriminatedUnion('state', [
  z.object({ state: z.literal('wanted'), channelId: z.string() }),
  z.object({ state: z.literal('made'), code: z.string() }),
  z.object({ state: z.enum(['initiatorMayNot', 'botMayNot', 'failed']) }),
]);

/** The mails that one command asked for. */
export const mailingSchema = z.object({
  recipients: z.array(recipient),
  names: z.object({ server: z.string(), channel: z.string() }),
  serverInvite,
  language: z.enum(LANGUAGES),
  /** The way to a private answer, while that is open. */
  webhook: z.object({ id: z.string(), token: z.string() }).optional(),
  /** The initiator has heard that some mails are late. */
  toldOfDelay: z.boolean(),
});

export type Mailing = z.infer<typeof mailingSchema>;
export type Recipient = z.infer<typeof recipient>;
export type Waiting = Extract<Recipient, { state: 'waiting' }>;
export type ServerInvite = z.infer<typeof serverInvite>;

/** What became of an address when it was handed in. */
export interface Admission {
  number: number;
  address: string;
  hold: Hold | undefined;
}

export function waitingIn({ recipients }: Mailing): Waiting[] {
  return recipients.filter((each) => each.state === 'waiting');
}
