import {
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Upload } from '../../views/screen.ts';
import type { Webhook } from '../private/inbox.ts';
import type { Budget } from './budget.ts';
import type { Payload, PlainPayload } from './payload.ts';
import { RoleRequests } from './roles.ts';

/** A refusal that asking again would not mend. Any other failure is thrown. */
export type RequestFailure =
  'messageGone' | 'channelGone' | 'forbidden' | 'archived' | 'filtered' | 'malformed' | 'noToken';

/** A message that an interaction's token reaches. `id` is its own, or `@original`. */
export interface AnswerAddress {
  webhook: Webhook;
  id: string;
}

export type Sent<Value> = { failure?: undefined; value: Value } | { failure: RequestFailure };

export interface Posted {
  messageId: string;
  /** The fingerprint that the message carries. It differs from the one sent if the nonce brought back an earlier message. */
  fingerprint: number | undefined;
}

const FAILURES = new Map<number | string, RequestFailure>([
  [RESTJSONErrorCodes.UnknownMessage, 'messageGone'],
  [RESTJSONErrorCodes.UnknownChannel, 'channelGone'],
  [RESTJSONErrorCodes.UnknownGuild, 'channelGone'],
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread, 'archived'],
  [RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration, 'filtered'],
  [RESTJSONErrorCodes.MessageBlockedByHarmfulLinksFilter, 'filtered'],
  [RESTJSONErrorCodes.InvalidFormBodyOrContentType, 'malformed'],
  [RESTJSONErrorCodes.CannotSendAnEmptyMessage, 'malformed'],
  [RESTJSONErrorCodes.RequestBodyContainsInvalidJSON, 'malformed'],
  [RESTJSONErrorCodes.InvalidWebhookToken, 'noToken'],
  [RESTJSONErrorCodes.UnknownWebhook, 'noToken'],
  [RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, 'noToken'],
]);

const UNAUTHORIZED = 401;
/** How far the host's clock may be ahead of Discord's. */
const CLOCK_ERROR_MS = 30_000;
const REMEMBERED_DEAD_TOKENS = 1000;

const withId = z.object({ id: z.string() });
const message = withId.extend({ components: z.array(z.object({ id: z.number().optional() })).optional() });
const listed = z.array(
  withId.extend({
    author: z.object({ bot: z.boolean().optional() }),
    webhook_id: z.string().nullish(),
    components: z.unknown().optional(),
  }),
);

/** The bot's own messages, by id. No request relies on the client's caches. */
export class Messenger {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #deadTokens = new LRUCache<string, true>({ max: REMEMBERED_DEAD_TOKENS });

  readonly budget: Budget;
  readonly roles: RoleRequests;
  readonly isOnServer: (id: string) => boolean;
  /** What Discord calls `/slf`, once that is registered. Mentions of its subcommands need it. */
  commandId: string | undefined;

  constructor(rest: REST, log: Logger, budget: Budget, isOnServer: (id: string) => boolean = () => false) {
    this.isOnServer = isOnServer;
    this.budget = budget;
    this.roles = new RoleRequests(rest, budget);
    this.#rest = rest;
    this.#log = log;
  }

  /** Posting again with the same nonce brings back the first message rather than doubling it. */
  post(channelId: string, payload: Payload | PlainPayload, nonce: string): Promise<Sent<Posted>> {
    return this.#attempt(async () => {
      const body = { ...payload, nonce, enforce_nonce: true };
      return postedOf(await this.#rest.post(Routes.channelMessages(channelId), { body }));
    });
  }

  /**
   * The id of the bot's message with this button, among the first that were posted after a moment. Without Read Message
   * History, Discord lists none.
   */
  find(channelId: string, since: number, customId: string): Promise<Sent<string | undefined>> {
    const after = SnowflakeUtil.generate({ timestamp: since - CLOCK_ERROR_MS }).toString();
    const query = new URLSearchParams({ after, limit: '100' });
    return this.#attempt(async () => {
      const messages = listed.parse(await this.#rest.get(Routes.channelMessages(channelId), { query }));
      const hasButton = (components: unknown = []): boolean =>
        JSON.stringify(components).includes(`"${customId}"`);
      return messages.find((each) => each.author.bot && !each.webhook_id && hasButton(each.components))?.id;
    });
  }

  /** `uploads` take the place of the message's files. Without them, it keeps those it has. */
  edit(
    channelId: string,
    messageId: string,
    payload: Payload | PlainPayload,
    uploads?: readonly Upload[],
  ): Promise<Sent<unknown>> {
    return this.#attempt(() =>
      this.#rest.patch(Routes.channelMessage(channelId, messageId), editOf(payload, uploads)),
    );
  }

  remove(channelId: string, messageId: string): Promise<Sent<unknown>> {
    return this.#attempt(() => this.#rest.delete(Routes.channelMessage(channelId, messageId)));
  }

  /** A further private message on an interaction's token, outside the global limit. */
  postPrivateFollowUp(webhook: Webhook, payload: Payload): Promise<Sent<Posted>> {
    return this.postFollowUp(webhook, { ...payload, flags: payload.flags | MessageFlags.Ephemeral });
  }

  /** A further message on an interaction's token. Discord takes no nonce there. */
  async postFollowUp(webhook: Webhook, body: Payload | PlainPayload): Promise<Sent<Posted>> {
    const route = Routes.webhook(webhook.id, webhook.token);
    const sent = await this.#onToken(webhook, async () =>
      postedOf(await this.#rest.post(route, { body, auth: false })),
    );
    // The message that is gone is the token's own answer, without which it may take no follow-up.
    return sent.failure === 'messageGone' ? { failure: 'noToken' } : sent;
  }

  editAnswer(
    { webhook, id }: AnswerAddress,
    payload: Payload,
    uploads: readonly Upload[],
  ): Promise<Sent<unknown>> {
    const route = Routes.webhookMessage(webhook.id, webhook.token, id);
    return this.#onToken(webhook, () =>
      this.#rest.patch(route, { ...editOf(payload, uploads), auth: false }),
    );
  }

  removeAnswer({ webhook, id }: AnswerAddress): Promise<Sent<unknown>> {
    return this.#onToken(webhook, () =>
      this.#rest.delete(Routes.webhookMessage(webhook.id, webhook.token, id), { auth: false }),
    );
  }

  isDead({ token }: Webhook): boolean {
    return this.#deadTokens.has(token);
  }

  openDm(userId: string): Promise<Sent<string>> {
    return this.#attempt(
      async () =>
        withId.parse(await this.#rest.post(Routes.userChannels(), { body: { recipient_id: userId } })).id,
    );
  }

  async #onToken<Value>(webhook: Webhook, call: () => Promise<Value>): Promise<Sent<Value>> {
    if (this.isDead(webhook)) return { failure: 'noToken' };
    return this.#outcomeOf(() =>
      call().catch((err: unknown) => {
        if (meansDeadToken(err)) this.#deadTokens.set(webhook.token, true);
        throw err;
      }),
    );
  }

  async #attempt<Value>(call: () => Promise<Value>): Promise<Sent<Value>> {
    await this.budget.spend();
    return this.#outcomeOf(call);
  }

  async #outcomeOf<Value>(call: () => Promise<Value>): Promise<Sent<Value>> {
    try {
      return { value: await call() };
    } catch (err) {
      if (!(err instanceof DiscordAPIError)) throw err;
      // A bot token that was reset says nothing about this message, which is still owed.
      if (err.status === UNAUTHORIZED && !FAILURES.has(err.code)) throw err;
      const failure = FAILURES.get(err.code) ?? 'forbidden';
      this.#log[failure === 'malformed' ? 'error' : 'debug']({ err, failure }, 'Discord refused a message');
      return { failure };
    }
  }
}

/** Discord restricts a bot that goes on using a token after such an answer. */
export function meansDeadToken(err: unknown): boolean {
  const { InvalidWebhookToken, UnknownWebhook } = RESTJSONErrorCodes;
  return err instanceof DiscordAPIError && (err.code === InvalidWebhookToken || err.code === UnknownWebhook);
}

function postedOf(answer: unknown): Posted {
  const { id, components } = message.parse(answer);
  return { messageId: id, fingerprint: components?.[0]?.id };
}

function editOf(payload: Payload | PlainPayload, uploads: readonly Upload[] | undefined): RequestData {
  return {
    // A message that was posted plain takes Components V2 only if its content is emptied.
    body: {
      content: null,
      ...payload,
      attachments: uploads?.map(({ name }, id) => ({ id, filename: name })),
    },
    files: uploads?.map(({ name, data }) => ({ name, data })),
  };
}
