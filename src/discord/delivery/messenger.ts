import {
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Upload } from '../views/screen.ts';
import type { Budget } from './budget.ts';
import type { Webhook } from './inbox.ts';
import type { Payload, PlainPayload } from './payload.ts';

/** A refusal that asking again would not mend. Any other failure is thrown. */
export type Obstacle =
  'messageGone' | 'channelGone' | 'forbidden' | 'archived' | 'blocked' | 'malformed' | 'noToken';

/** A message that an interaction's token reaches. `id` is its own, or `@original`. */
export interface AnswerAddress {
  webhook: Webhook;
  id: string;
}

export type Sent<Value> = { obstacle?: undefined; value: Value } | { obstacle: Obstacle };

export interface Posted {
  messageId: string;
  /** The fingerprint that the message carries. It differs from the one sent if the nonce brought back an earlier message. */
  fingerprint: number | undefined;
}

const OBSTACLES = new Map<number | string, Obstacle>([
  [RESTJSONErrorCodes.UnknownMessage, 'messageGone'],
  [RESTJSONErrorCodes.UnknownChannel, 'channelGone'],
  [RESTJSONErrorCodes.UnknownGuild, 'channelGone'],
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread, 'archived'],
  [RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration, 'blocked'],
  [RESTJSONErrorCodes.MessageBlockedByHarmfulLinksFilter, 'blocked'],
  [RESTJSONErrorCodes.InvalidFormBodyOrContentType, 'malformed'],
  [RESTJSONErrorCodes.CannotSendAnEmptyMessage, 'malformed'],
  [RESTJSONErrorCodes.RequestBodyContainsInvalidJSON, 'malformed'],
  [RESTJSONErrorCodes.InvalidWebhookToken, 'noToken'],
  [RESTJSONErrorCodes.UnknownWebhook, 'noToken'],
  [RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, 'noToken'],
]);

const UNAUTHORIZED = 401;

const withId = z.object({ id: z.string() });
const message = withId.extend({ components: z.array(z.object({ id: z.number().optional() })).optional() });

/** The bot's own messages, by id. No request relies on the client's caches. */
export class Messenger {
  readonly #rest: REST;
  readonly #log: Logger;

  readonly budget: Budget;
  readonly isOnServer: (id: string) => boolean;
  /** What Discord calls `/slf`, once that is registered. Mentions of its subcommands need it. */
  commandId: string | undefined;

  constructor(rest: REST, log: Logger, budget: Budget, isOnServer: (id: string) => boolean = () => false) {
    this.isOnServer = isOnServer;
    this.budget = budget;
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

  /** A further private message on an interaction's token, outside the global limit. Returns its id. */
  async followUp({ id, token }: Webhook, payload: Payload): Promise<string> {
    const body = { ...payload, flags: payload.flags | MessageFlags.Ephemeral };
    return withId.parse(await this.#rest.post(Routes.webhook(id, token), { body, auth: false })).id;
  }

  /** A public message on an interaction's token. Discord takes no nonce there. */
  postAnswer({ id, token }: Webhook, body: Payload | PlainPayload): Promise<Sent<Posted>> {
    return this.#outcomeOf(async () =>
      postedOf(await this.#rest.post(Routes.webhook(id, token), { body, auth: false })),
    );
  }

  editAnswer(
    { webhook, id }: AnswerAddress,
    payload: Payload,
    uploads: readonly Upload[],
  ): Promise<Sent<unknown>> {
    const route = Routes.webhookMessage(webhook.id, webhook.token, id);
    return this.#outcomeOf(() => this.#rest.patch(route, { ...editOf(payload, uploads), auth: false }));
  }

  removeAnswer({ webhook, id }: AnswerAddress): Promise<Sent<unknown>> {
    return this.#outcomeOf(() =>
      this.#rest.delete(Routes.webhookMessage(webhook.id, webhook.token, id), { auth: false }),
    );
  }

  openDm(userId: string): Promise<Sent<string>> {
    return this.#attempt(
      async () =>
        withId.parse(await this.#rest.post(Routes.userChannels(), { body: { recipient_id: userId } })).id,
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
      if (err.status === UNAUTHORIZED && !OBSTACLES.has(err.code)) throw err;
      const obstacle = OBSTACLES.get(err.code) ?? 'forbidden';
      this.#log[obstacle === 'malformed' ? 'error' : 'debug']({ err, obstacle }, 'Discord refused a message');
      return { obstacle };
    }
  }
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
