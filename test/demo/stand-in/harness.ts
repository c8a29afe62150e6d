import { once } from 'node:events';
import { Client, GatewayIntentBits, MessageFlags } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../../src/demo/stand-in/index.ts';

export const V2 = MessageFlags.IsComponentsV2;
export const EPHEMERAL = MessageFlags.Ephemeral;

export const text = (content) => ({ type: 10, content });
export const button = (label, more = {}) => ({ type: 2, style: 2, label, custom_id: label, ...more });
export const row = (...components) => ({ type: 1, components });
export const v2 = (...components) => ({ flags: V2, components });
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const menu = (labels, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
  ...more,
});
export const field = (label, more = {}) => ({
  type: 18,
  label,
  component: { type: 4, style: 1, custom_id: label, ...more },
});
export const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });
export const option = (name, type, more = {}) => ({ name, type, description: name, ...more });

const COMMANDS = [
  { name: 'ping', description: 'Ping' },
  {
    name: 'shop',
    description: 'Shop',
    contexts: [0],
    options: [
      option('order', 1, {
        options: [
          option('item', 3, { required: true, autocomplete: true, max_length: 30 }),
          option('count', 4, { min_value: 1, max_value: 9 }),
          option('size', 3, { choices: [{ name: 'Large', value: 'l' }] }),
          option('for', 6),
        ],
      }),
    ],
  },
];

/** A stand-in with one server, two members and two commands, on a clock that the test moves. */
export async function setUp(options = {}) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const discord = await startStandIn({ now: () => clock.now, ...options });
  const clients = [];
  onTestFinished(async () => {
    for (const client of clients) await client.destroy();
    await discord.close();
  });
  const server = discord.createServer();
  const channel = server.createChannel('games');
  const ada = server.addMember('Ada');
  const bob = server.addMember('Bob');

  async function api(method, path, body?, token = discord.token) {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return {
      status: response.status,
      code: json?.code,
      body: json,
      headers: Object.fromEntries(response.headers),
    };
  }

  /** Starts a person's action and hands the test the bot's side of it. */
  function receive(act) {
    let payload: { id: string; token: string };
    const unsubscribe = discord.onEvent((event) => {
      payload = event.data();
    });
    const answer = act();
    answer.catch(() => {}); // Some tests leave an interaction unanswered on purpose.
    unsubscribe();
    const { id, token } = payload;
    return {
      payload,
      answer,
      callback: (type, data?, query = '') =>
        api('POST', `/interactions/${id}/${token}/callback${query}`, { type, data }),
      webhook: (method, path, body?) =>
        api(method, `/webhooks/${discord.applicationId}/${token}${path}`, body),
    };
  }

  async function connect(handle?, clientOptions = {}) {
    const client = new Client({
      intents: [GatewayIntentBits.Guilds],
      rest: { api: discord.apiUrl },
      ...clientOptions,
    });
    clients.push(client);
    if (handle) client.on('interactionCreate', handle);
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    return client;
  }

  const post = (body, to = channel) => api('POST', `/channels/${to.id}/messages`, body);
  const register = (commands) => api('PUT', `/applications/${discord.applicationId}/commands`, commands);
  await register(COMMANDS);
  return { discord, clock, server, channel, ada, bob, api, post, register, receive, connect };
}
