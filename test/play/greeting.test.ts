import { expect, test } from 'vitest';
import type { ServerOptions } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';

/** A server with three text channels that is about to add the bot. */
async function newServer(options: ServerOptions = {}) {
  const evening = await gameEvening();
  const server = evening.discord.createServer({ ...options, commandsOnly: true });
  const voice = server.createVoiceChannel('talk');
  const [rules, general, welcome] = ['rules', 'general', 'welcome'].map((name) => server.createChannel(name));
  /** The bot takes events in order, so its answer shows that it has dealt with all before. */
  async function greetedIn() {
    await evening.ada.command('/slf help');
    return [voice, rules, general, welcome].flatMap(({ name, messages }) => messages.map(() => name));
  }
  return { ...evening, server, rules, general, welcome, greetedIn };
}

test('a server that adds the bot is told how to begin, in its system channel', async () => {
  const { server, welcome, greetedIn } = await newServer();
  server.setSystemChannel(welcome);
  server.addBot();
  expect(await greetedIn()).toEqual(['welcome']);
  expect(welcome.messages[0].plain).toMatch(/\/slf create.*Join.*Start.*\/slf help/s);
});

test('a German server is told in German', async () => {
  const { server, rules, greetedIn } = await newServer({ locale: 'de', community: true });
  server.addBot();
  expect(await greetedIn()).toEqual(['rules']);
  expect(rules.messages[0].plain).toContain('Mitspielen');
});

test('where the system channel is closed to the bot, the first open text channel serves', async () => {
  const { server, rules, welcome, greetedIn } = await newServer();
  server.setSystemChannel(welcome);
  welcome.denyBot('ViewChannel');
  rules.reserve('SendMessages');
  server.addBot();
  expect(await greetedIn()).toEqual(['general']);
});

test('where it may post nowhere, it does not try', async () => {
  const { server, rules, general, welcome, discord, greetedIn } = await newServer();
  for (const channel of [rules, general, welcome]) channel.denyBot('SendMessages');
  server.addBot();
  expect(await greetedIn()).toEqual([]);
  expect(discord.refused).toEqual([]);
});

test('it says so once: not again for a repeated event, after an outage or at a start', async () => {
  const { server, discord, greetedIn, skip, restart } = await newServer();
  discord.gateway.delivery = 'twice';
  server.addBot();
  await greetedIn();
  // By then Discord has forgotten the nonce, which would hide a second post.
  await skip(3600);
  server.startOutage();
  server.endOutage();
  await greetedIn();
  await restart(3600);
  expect(await greetedIn()).toEqual(['rules']);
});
