import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, EPHEMERAL, field, menu, modal, row, setUp, text, V2, v2 } from './harness.ts';

describe('the real discord.js client', () => {
  it('goes from a command through a button and a form to an update', async () => {
    const { discord, ada, bob, connect } = await setUp();
    await connect(async (interaction) => {
      if (interaction.isChatInputCommand()) {
        const components = [text('**Your** turn'), row(button('Write'))];
        await interaction.reply({ flags: V2 | EPHEMERAL, components, withResponse: true });
      } else if (interaction.isButton()) {
        const size = { type: 18, label: 'Size', component: menu(['Small', 'Large']) };
        await interaction.showModal(
          modal(text('Hint'), field('City'), field('River', { value: 'Main' }), size),
        );
      } else {
        const { fields } = interaction;
        const typed = ['City', 'River'].map((id) => fields.getTextInputValue(id));
        await interaction.update(v2(text([...typed, ...fields.getStringSelectValues('menu')].join())));
      }
    });

    const reply = await ada.command('/ping');
    expect(reply).toMatchObject({ kind: 'reply', private: true, text: '**Your** turn' });
    expect(String(reply.message)).toBe('Your turn\n[Write]\n(only you can see this)');
    expect(bob.messages).toEqual([]);
    expect((await ada.press('Write')).kind).toBe('form');
    expect(ada.form.fields.map(({ value }) => value)).toEqual(['', 'Main', '']);
    const update = await ada.submit({ City: 'Mainz', Size: 'Large' });

    expect(update).toMatchObject({ kind: 'update', private: true, text: 'Mainz,Main,large' });
    expect(ada.form).toBeUndefined();
    expect(ada.messages).toEqual([update.message]);
    expect(reply.message.text).toBe('**Your** turn');
    expect(discord.refused).toEqual([]);
  });

  it('learns who acted, where, and with which options', async () => {
    const { discord, bob, connect } = await setUp();
    let seen: unknown;
    await connect(async (interaction) => {
      const { options, member, guild } = interaction;
      if (interaction.isAutocomplete())
        return interaction.respond([{ name: options.getFocused(), value: 'x' }]);
      seen = {
        locales: [interaction.locale, interaction.guildLocale],
        names: [member.displayName, interaction.user.globalName],
        features: guild.features,
        moderator: interaction.memberPermissions.has('ManageMessages'),
        maySend: interaction.appPermissions.has('SendMessages'),
        options: [options.getSubcommand(), options.getString('size'), options.getUser('for').globalName],
      };
      await interaction.deferReply();
      await interaction.editReply('Ordered');
    });
    const server = discord.createServer({ locale: 'fr', community: true });
    server.createChannel('shop').denyBot('SendMessages');
    const cy = server.addMember('Cy', { locale: 'de', nick: 'C', permissions: ['ManageMessages'] });

    expect((await cy.autocomplete('/shop order', 'item', 'te')).choices).toEqual([
      { name: 'te', value: 'x' },
    ]);
    expect((await cy.command('/shop order', { item: 'tea', size: 'Large', for: bob })).text).toBe('Ordered');
    expect(seen).toEqual({
      locales: ['de', 'fr'],
      names: ['C', 'Cy'],
      features: ['COMMUNITY'],
      moderator: true,
      maySend: false,
      options: ['order', 'l', 'Bob'],
    });
  });

  it('uploads files, which an edit keeps or drops', async () => {
    const { channel, connect } = await setUp();
    const client = await connect();
    const files = [{ name: 'card.png', attachment: Buffer.from('picture') }];
    const gallery = { type: 12, items: [{ media: { url: 'attachment://card.png' } }] };
    const sent = await client.channels.cache.get(channel.id).send({ ...v2(gallery), files });

    await sent.edit(v2(text('Kept'), gallery));
    expect(Buffer.from(channel.messages[0].attachments[0].data).toString()).toBe('picture');
    await expect(sent.edit({ ...v2(gallery), attachments: [] })).rejects.toThrow('ATTACHMENT_NOT_FOUND');
    await sent.edit({ ...v2(text('Dropped')), attachments: [] });
    expect(channel.messages[0].attachments).toEqual([]);

    const large = [{ name: 'large.bin', attachment: Buffer.alloc(10 * 1024 * 1024 + 1) }];
    await expect(sent.channel.send({ files: large })).rejects.toMatchObject({ code: 40005 });
    channel.denyBot('AttachFiles');
    await expect(sent.channel.send({ files })).rejects.toMatchObject({ code: 50013 });
  });

  it('gets each server on its own shard and DMs on shard 0', async () => {
    const { discord, ada, connect } = await setUp({ shards: 2 });
    const second = discord.createServer();
    const elsewhere = second.createChannel('elsewhere');
    second.addMember(ada);
    const answerAs = (shard) => (interaction) => interaction.reply(`shard ${shard}`);
    const [client] = await Promise.all(
      [0, 1].map((shard) => connect(answerAs(shard), { shards: [shard], shardCount: 2 })),
    );

    expect((await ada.command('/ping')).text).toBe('shard 0');
    ada.goTo(elsewhere);
    expect((await ada.command('/ping')).text).toBe('shard 1');
    await client.users.send(ada.id, v2(row(button('Rule'))));
    expect(await ada.press('Rule')).toMatchObject({ text: 'shard 0', private: true });
    expect(ada.dms).toHaveLength(2);
    expect(discord.refused).toEqual([]);
  });

  it('hears of messages only with the intent for them', async () => {
    const { ada, post, connect } = await setUp();
    const guildsOnly = await connect((interaction) => interaction.reply('Pong'));
    const listening = await connect(undefined, {
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    });
    const events = [];
    guildsOnly.on('raw', ({ t }) => events.push(t));

    const [[message]] = await Promise.all([once(listening, 'messageCreate'), post({ content: 'Hello' })]);
    await ada.command('/ping');

    expect(message.content).toBe('Hello');
    expect(events).toEqual(['INTERACTION_CREATE']);
  });
});
