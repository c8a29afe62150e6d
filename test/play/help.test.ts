import { expect, test } from 'vitest';
import { LANGUAGES, localeOf, wordsIn } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { openLobby, pressInMore, privateMessagesOf } from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

/** The first screen, and then each topic of its menu. */
async function allTopics(person, first) {
  const [{ placeholder, options }] = first.message.menus;
  const answers = [first];
  for (const { label } of options) answers.push(await person.choose(placeholder, [label]));
  return answers;
}

test('help begins with how to play, and its topics take turns in one private message', async () => {
  const { ada, member } = await gameEvening();
  const help = await ada.command('/slf help');
  expect(help.private).toBe(true);
  expect(help.message.plain).toMatch(/slf create.*Join.*Start.*Write.*Stop!.*Pass.*Confirm.*20.*10.*5/s);
  expect((await ada.choose('More topics', ['Computers'])).text).toContain('**Add computer**');
  expect((await ada.choose('More topics', ['Teams and guests'])).text).toContain('**Add guest**');
  expect((await ada.choose('More topics', ['How to play'])).text).toBe(help.text);
  expect(privateMessagesOf(ada)).toHaveLength(1);

  for (const value of ['gone', 'constructor'])
    expect((await ada.forge('do=help', { values: [value], on: help.message })).text).toBe(help.text);
  await ada.choose('More topics', ['Privacy']);
  expect((await ada.press('My data')).text).toContain('Your data');
  expect((await member('Dirk', { locale: 'de' }).command('/slf help')).text).toContain('Buchstabe');
});

test.each(LANGUAGES)('the topics name every command and option, and no other (%s)', async (language) => {
  const { ada, discord } = await gameEvening({ locale: localeOf(language).discordLocales[0] });
  const subcommands = discord.commands[0].options;
  const texts = (await allTopics(ada, await ada.command('/slf help'))).map(({ text }) => text);
  const namedIn = (text) => new Set([...text.matchAll(/<\/slf (\w+):/g)].map(([, name]) => name));
  const all = new Set(subcommands.map(({ name }) => name));
  expect(new Set(texts).size).toBe(Object.keys(wordsIn('en').helpTopics).length);
  expect(namedIn(texts.at(-1))).toEqual(all);
  expect(namedIn(texts.join())).toEqual(all);
  const options = [...texts.join().matchAll(/`(.+?)`/g)].map(([, name]) => name);
  const named = subcommands.filter(({ name }) => name === 'create' || name === 'daily');
  expect(named.flatMap((each) => each.options.map(({ name }) => name))).toEqual(
    expect.arrayContaining(options),
  );
});

test('somebody without commands is led to buttons in every topic and language', async () => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  PLACES['a group'](evening);
  await openLobby([ada, bob]);
  for (const language of LANGUAGES) {
    const { labels, helpTopics } = wordsIn(language);
    bob.setLocale(localeOf(language).discordLocales[0]);
    const answers = await allTopics(bob, await pressInMore(bob, 'Help'));
    const textOf = (topic) => answers[Object.keys(helpTopics).indexOf(topic)].text;
    expect(answers.map(({ text }) => text).join()).not.toMatch(/slf|`/);
    expect(textOf('play')).toMatch(new RegExp(`^1\\. .*${labels.join}`, 'm'));
    for (const topic of ['results', 'moderating', 'commands'])
      expect(textOf(topic)).toContain(`**${labels.more}**`);
  }
});
