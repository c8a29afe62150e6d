import { PermissionFlagsBits as Bits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, EPHEMERAL, field, many, modal, row, setUp } from './harness.ts';

const PLAY = { name: 'play', description: 'Play', integration_types: [0, 1], contexts: [0, 1, 2] };
const BOARD = { content: 'Board', components: [row(button('Join'))] };
const IN_CHATS = Bits.AttachFiles | Bits.EmbedLinks | Bits.MentionEveryone;
const file = (name) => ({ name, attachment: Buffer.from(name) });

/** Cy has installed the application and Di has not. Neither shares a server with the bot. */
async function friends(options = {}) {
  const stage = await setUp(options);
  const { discord, register, connect } = stage;
  await register([
    PLAY,
    { name: 'plain', description: 'For servers' },
    { name: 'own', description: 'For people', integration_types: [1], contexts: [0] },
  ]);
  const client = await connect();
  const [cy, di] = ['Cy', 'Di'].map((name) => discord.createPerson(name));
  cy.installApp();
  /** Starts a person's action and gives the interaction as discord.js has read it. */
  const arrive = (act) =>
    new Promise((resolve, reject) => {
      client.once('interactionCreate', resolve);
      act().catch(reject);
    });
  return { ...stage, client, cy, di, arrive };
}

function serverWithoutBot(discord, people) {
  const server = discord.createServer({ withBot: false });
  const place = server.createChannel('lounge');
  for (const person of people) server.addMember(person).goTo(place);
  return { server, place };
}

const PLACES = {
  'a DM between two people': ({ discord, cy, di }) => discord.createDm(cy, di),
  'a group DM': ({ discord, cy, di, ada }) => discord.createGroupDm([cy, di, ada]),
  'a server without the bot': ({ discord, cy, di }) => serverWithoutBot(discord, [cy, di]).place,
};

it('registers a command for people only as far as the application allows', async () => {
  const { discord, ada, connect, register } = await setUp({ userInstalls: false });
  const { application } = await connect();
  const types = async () => Object.keys((await application.fetch()).integrationTypesConfig);
  expect(await types()).toEqual(['0']);
  await expect(application.commands.set([PLAY])).rejects.toMatchObject({ code: 50035 });
  expect(() => ada.installApp()).toThrow('servers only');
  discord.userInstalls = true;
  expect(await types()).toEqual(['0', '1']);
  expect((await application.commands.set([PLAY])).first().integrationTypes).toEqual([0, 1]);
  expect((await register([{ ...PLAY, integration_types: [0] }])).code).toBe(50035);
});

it('offers a command by its integration types and contexts, and names the installations', async () => {
  const { discord, server, channel, ada, cy, arrive } = await friends();
  const owners = async (person, line) => {
    const { 0: guild, 1: user } = (await arrive(() => person.command(line))).authorizingIntegrationOwners;
    return [guild, user];
  };
  expect(await owners(cy, '/play')).toEqual([undefined, cy.id]);
  await expect(cy.command('/plain')).rejects.toThrow('shares no server');
  server.addMember(cy);
  expect(await owners(cy, '/play')).toEqual(['0', cy.id]);
  cy.goTo(channel);
  expect(await owners(cy, '/play')).toEqual([server.id, cy.id]);
  expect(await owners(cy, '/plain')).toEqual([server.id, undefined]);
  expect(await owners(cy, '/own')).toEqual([undefined, cy.id]);
  expect(await owners(ada, '/play')).toEqual([server.id, undefined]);
  await expect(ada.command('/own')).rejects.toThrow('does not offer');
  discord.createDm(cy, ada);
  await expect(cy.command('/own')).rejects.toThrow('not offered in DMs between people');
  await expect(cy.command('/plain')).rejects.toThrow('not in Cy and Ada');
  cy.uninstallApp();
  await expect(cy.command('/play')).rejects.toThrow('not in Cy and Ada');
});

it('describes each place as Discord does', async () => {
  const { discord, cy, di, arrive } = await friends();
  let channel: unknown;
  discord.onEvent((event) => {
    channel = event.data().channel;
  });
  const seen = async () => {
    const { context, guildId, member, appPermissions } = await arrive(() => cy.command('/play'));
    return [context, guildId, member !== null, appPermissions.bitfield];
  };
  expect(await seen()).toEqual([1, null, false, IN_CHATS | Bits.UseExternalEmojis]);
  discord.createDm(cy, di);
  expect(await seen()).toEqual([2, null, false, IN_CHATS]);
  expect(channel).toMatchObject({ type: 1, recipients: [{ id: di.id }] });
  discord.createGroupDm([di, cy], 'Family');
  expect(await seen()).toEqual([2, null, false, IN_CHATS]);
  expect(channel).toMatchObject({ type: 3, name: 'Family', owner_id: di.id });
  const { server } = serverWithoutBot(discord, [cy]);
  server.deny(cy, 'UseExternalEmojis');
  expect(await seen()).toEqual([0, server.id, true, IN_CHATS]);
});

it('sends what happens in a group DM to shard 0, and no message events', async () => {
  const { discord, cy, di, connect, arrive } = await friends();
  const heard = [];
  const client = await connect(undefined, {
    shards: [0, 1],
    shardCount: 2,
    intents: ['Guilds', 'DirectMessages'],
  });
  client.on('raw', ({ t }, shard) => heard.push([t, shard]));
  discord.createGroupDm([cy, di]);
  await (await arrive(() => cy.command('/play'))).reply(BOARD);
  await arrive(() => di.press('Join'));
  await expect.poll(() => heard).toEqual(many(2, () => ['INTERACTION_CREATE', 0]));
});

describe.each(Object.keys(PLACES))('in %s', (name) => {
  async function withBoard() {
    const stage = await friends();
    const place = PLACES[name](stage);
    const command = await stage.arrive(() => stage.cy.command('/play'));
    await command.reply(BOARD);
    return { ...stage, place, command, board: place.messages[0] };
  }

  it('only the installer has the command, but anybody presses and submits', async () => {
    const { cy, di, place, board, arrive } = await withBoard();
    await expect(di.command('/play')).rejects.toThrow('The bot is not in');
    const press = await arrive(() => di.press('Join'));
    await press.showModal(modal(field('City')));
    const submit = await arrive(() => di.submit({ City: 'Ulm' }));
    for (const each of [press, submit]) {
      expect([each.user.id, each.message.id]).toEqual([di.id, board.id]);
      expect([each.authorizingIntegrationOwners[0], each.authorizingIntegrationOwners[1]]).toEqual([
        undefined,
        cy.id,
      ]);
    }
    await submit.update('Ulm');
    await submit.followUp({ ...BOARD, content: 'Sheet', flags: EPHEMERAL });
    expect(place.messages.map(({ content }) => content)).toEqual(['Ulm']);
    expect([cy.messages.length, di.messages.length]).toEqual([1, 2]);
    const onSheet = await arrive(() => di.press('Join'));
    expect([onSheet.message.content, onSheet.authorizingIntegrationOwners[1]]).toEqual(['Sheet', cy.id]);
  });

  it('a public answer is not private', async () => {
    const { cy, client } = await withBoard();
    client.once('interactionCreate', (it) => it.reply('Hello'));
    expect((await cy.command('/play')).private).toBe(false);
  });

  it('channel routes are refused', async () => {
    const { client, place, board } = await withBoard();
    const channel = `/channels/${place.id}`;
    const message = `${channel}/messages/${board.id}`;
    const routes = [
      ['get', channel],
      ['post', `${channel}/messages`],
      ['post', `${channel}/invites`],
      ['get', message],
      ['patch', message],
      ['delete', message],
    ];
    for (const [method, path] of routes)
      await expect(client.rest[method](path, { body: BOARD })).rejects.toMatchObject({ code: 50001 });
  });

  it('a token reaches only its own messages, for 15 minutes', async () => {
    const { di, clock, place, board, command, arrive } = await withBoard();
    const extra = await command.followUp('Extra');
    const replied = await arrive(() => di.press('Join'));
    await replied.reply('Joined');
    await expect(replied.webhook.editMessage(board.id, 'No')).rejects.toMatchObject({ code: 10008 });
    await replied.deleteReply();
    clock.now += 14 * 60_000;
    const deferred = await arrive(() => di.press('Join'));
    await deferred.deferUpdate();
    await expect(deferred.deleteReply(extra.id)).rejects.toMatchObject({ code: 10008 });
    await command.editReply({ message: extra.id, content: 'Edited' });
    await command.deleteReply(extra.id);
    clock.now += 61_000;
    await expect(command.editReply('Late')).rejects.toMatchObject({ code: 50027 });
    await deferred.editReply({ content: 'Round 1', files: [file('a.png')] });
    await deferred.editReply({ attachments: [], files: [file('b.png')] });
    expect(place.messages).toMatchObject([
      { id: board.id, content: 'Round 1', attachments: [{ filename: 'b.png' }] },
    ]);
  });

  it('an interaction has five follow-ups, and a deleted one is not given back', async () => {
    const { command } = await withBoard();
    for (const flags of [0, EPHEMERAL, 0, 0]) await command.followUp({ content: 'More', flags });
    await command.deleteReply((await command.followUp('Fifth')).id);
    await expect(command.followUp('Sixth')).rejects.toMatchObject({ code: 40094 });
    expect((await command.editReply('Still')).content).toBe('Still');
  });

  it('a mention notifies those who are there, and at most 100 can be listed', async () => {
    const { cy, di, bob, command } = await withBoard();
    const content = [cy, di, bob].map(({ mention }) => mention).join(' ');
    await command.followUp({ content, allowedMentions: { users: [di.id, bob.id] } });
    expect([cy, di, bob].map(({ pings }) => pings.length)).toEqual([0, 1, 0]);
    const users = many(101, (index) => String(BigInt(di.id) + BigInt(index)));
    await expect(command.followUp({ content, allowedMentions: { users } })).rejects.toMatchObject({
      code: 50035,
    });
    await command.followUp({ content, allowedMentions: { users: users.slice(0, 100) } });
  });
});

it.each(['UseExternalApps', 'SendMessages'])(
  'makes answers ephemeral without %s, until the server installs the bot',
  async (permission) => {
    const { discord, cy, arrive } = await friends();
    const { server, place } = serverWithoutBot(discord, [cy]);
    server.deny(cy, permission);
    for (const answer of ['reply', 'deferReply']) {
      const command = await arrive(() => cy.command('/play'));
      expect(command.memberPermissions.has(permission)).toBe(false);
      const { interaction, resource } = await command[answer]({ ...BOARD, withResponse: true });
      expect(interaction.responseMessageEphemeral).toBe(true);
      expect(resource.message?.flags.has(EPHEMERAL)).toBe(answer === 'reply' ? true : undefined);
      await command.editReply(BOARD);
      expect((await command.followUp('More')).flags.has(EPHEMERAL)).toBe(true);
    }
    expect(place.messages).toEqual([]);
    server.addBot();
    const command = await arrive(() => cy.command('/play'));
    await command.reply(BOARD);
    for (const content of many(6, String)) await command.followUp(content);
    expect(place.messages).toHaveLength(7);
  },
);

it('uploads in a server without the bot need the person’s own permission', async () => {
  const { discord, cy, arrive } = await friends();
  serverWithoutBot(discord, [cy]).server.deny(cy, 'AttachFiles');
  const command = await arrive(() => cy.command('/play'));
  await expect(command.reply({ files: [file('a.png')] })).rejects.toMatchObject({ code: 50013 });
});

it('lets the bot write to an installer, and not to their friends', async () => {
  const { discord, client, cy, di } = await friends();
  discord.createGroupDm([cy, di]);
  await client.users.send(cy.id, 'Hello');
  expect(cy.dms).toHaveLength(1);
  await expect(client.users.send(di.id, 'Hello')).rejects.toMatchObject({ code: 50278 });
  cy.dmsClosed = true;
  await expect(client.users.send(cy.id, 'Hello')).rejects.toMatchObject({ code: 50007 });
});

it('a group’s buttons work for its members, while the installation lasts', async () => {
  const { discord, cy, di, bob, arrive } = await friends();
  const group = discord.createGroupDm([cy, di]);
  await (await arrive(() => cy.command('/play'))).reply(BOARD);
  group.remove(di);
  await expect(di.press('Join')).rejects.toThrow('no access');
  group.add(bob);
  expect((await arrive(() => bob.press('Join'))).channelId).toBe(group.id);
  cy.uninstallApp();
  await expect(bob.press('Join')).rejects.toThrow('The bot is not in Group');
  group.deleteMessage(group.messages[0]);
  expect(bob.messages).toEqual([]);
});
