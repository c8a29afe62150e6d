import { describe, expect, test } from 'vitest';
import { defaultSettings, settingsFrom } from '../../src/game/settings.ts';
import { aliasesOf, entryKeyOf, startsWithLetter } from '../../src/game/text/key.ts';
import { parseLetters } from '../../src/game/text/letters.ts';
import { LANGUAGES, languageOf, localeOf, rulesOf, wordsIn } from '../../src/locales/index.ts';
import { counter } from '../../src/locales/plurals.ts';

// What the compiler cannot check in a language's folder.
describe.each(LANGUAGES)('%s', (language) => {
  const rules = rulesOf(language);

  test('is known to Intl, and no other language claims its Discord locales', () => {
    expect(Intl.PluralRules.supportedLocalesOf(language)).toEqual([language]);
    expect(new Set(localeOf(language).discordLocales.map(languageOf))).toEqual(new Set([language]));
  });

  test('counts by its own plural rules, and not by those of the folder it was copied from', async () => {
    const { INTL_LOCALE } = await import(`../../src/locales/${language}/counted.ts`);
    expect(new Intl.Locale(INTL_LOCALE).language).toBe(language);
  });

  test('keeps the letters of its alphabet apart, and draws only from them', () => {
    expect(parseLetters(rules.alphabet.join(' '), rules)).toEqual({
      ok: true,
      value: rules.alphabet,
      folded: [],
    });
    expect(rules.alphabet).toEqual(expect.arrayContaining([...rules.defaultLetters]));
    expect(rules.alphabet).toEqual(
      expect.arrayContaining(rules.ownLetters.map((each) => each.toUpperCase())),
    );
  });

  test('has the marks of the English playground texts', () => {
    const marksIn = (code: string) =>
      Object.entries(wordsIn(code).playground).map(([name, text]) => [
        name,
        String(text)
          .match(/\{\w+\}/g)
          ?.sort(),
      ]);
    expect(Object.fromEntries(marksIn(language))).toEqual(Object.fromEntries(marksIn('en')));
  });
});

test('plurals follow the language, and a missing form is found at once', () => {
  const counted = counter('pl', ['one', 'few', 'many']);
  expect([1, 2, 5, 22].map((count) => counted(count, 'runda', 'rundy', 'rund'))).toEqual([
    '1 runda',
    '2 rundy',
    '5 rund',
    '22 rundy',
  ]);
  expect(() => counter('pl', ['one', 'many'])).toThrow('"pl" needs the plural form "few"');
});

test('Portuguese counts zero in the plural', () => {
  expect([0, 1, 2].map(wordsIn('pt').picture.pointsOf)).toEqual(['0 pontos', '1 ponto', '2 pontos']);
});

describe('a language that the game is only handed', () => {
  const english = rulesOf('en');
  const other = {
    ...english,
    alphabet: [...'LŁNÑ'],
    defaultLetters: [...'LŁN'],
    ownLetters: ['ł', 'ñ'],
    articles: ['el'],
    packs: { classic: { name: 'Clásico', categories: { colour: 'Color', city: 'Ciudad' } } },
  };
  const rules = (language: string) => (language === 'en' ? english : other);

  test('keeps its own letters apart, and ignores the other marks', () => {
    expect(['Año', 'Łódź'].map((text) => entryKeyOf(text, other))).toEqual(['año', 'łodz']);
    expect(aliasesOf('el Ñandú', other)).toEqual(['elñandu', 'ñandu']);
    expect([...'NÑ'].map((letter) => startsWithLetter('Ñu', letter, other))).toEqual([false, true]);
    expect([...'NÑ'].map((letter) => startsWithLetter('Nube', letter, other))).toEqual([true, false]);
  });

  test('keeps a letter in a list even if it is also a word', () => {
    const typed = { ...english.typed, and: ['i'], to: ['a'] };
    expect(parseLetters('h i j a m', { ...other, typed })).toMatchObject({ ok: true, value: [...'HIJAM'] });
  });

  test('brings its classic categories and default letters, unless others were chosen', () => {
    const base = defaultSettings('en', rules);
    expect(settingsFrom({ language: 'xx' }, base, rules)).toMatchObject({
      categories: ['Color', 'Ciudad'],
      letters: [...'LŁN'],
    });
    const chosen = settingsFrom({ categories: 'City, Pokémon', letters: 'LN' }, base, rules);
    expect(settingsFrom({ language: 'xx' }, chosen, rules)).toMatchObject({
      categories: ['Ciudad', 'Pokémon'],
      letters: [...'LN'],
    });
  });
});
