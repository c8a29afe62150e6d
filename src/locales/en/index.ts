import type { Locale } from '../locale.ts';
import { packs } from './packs.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'English',
  discordLocales: ['en-US', 'en-GB'],
  words,
  rules: {
    alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    // Few answers start with Q, X or Y, and no country starts with X.
    defaultLetters: [...'ABCDEFGHIJKLMNOPRSTUVWZ'],
    ownLetters: [],
    articles: ['the', 'a', 'an'],
    linkingWords: 'and or of in on at to for from with by upon n von van de'.split(' '),
    packs,
    typed: {
      and: ['and'],
      but: ['but'],
      not: ['without', 'not'],
      except: ['except for', 'except', 'but', 'no'],
      allLetters: ['all', 'all letters'],
      to: ['to'],
      categories: ['categories'],
      phraseWords: 'a an the of in on at to for from with or that you'.split(' '),
      setPhrases: [
        'foods?(?:and)?(?:drink|beverage)s?',
        'fruits?(?:and)?veg[a-z]*',
        '(?:film|movie)s?(?:and)?(?:tv|tvshows|television|series|shows)',
        'arts?(?:and)?(?:crafts?|culture|literature)',
        'rock(?:and)?(?:roll|pop)',
        'flora(?:and)?fauna',
      ],
      noLimit: ['none', 'no', 'off', 'no limit'],
      seconds: ['sec'],
      minutes: ['min'],
      surprise: ['surprise'],
      game: ['game'],
    },
  },
  listNames: {
    city: 'City, Cities, Town, Towns, City or town, Town or city, City/Town, Town/City',
    country: 'Country, Countries, Nation, Nations',
    river: 'River, Rivers',
    name: 'Name, Names, First name, First names, Given name, Given names, Forename, Forenames',
    animal: 'Animal, Animals',
    profession: 'Profession, Professions, Job, Jobs, Occupation, Occupations, Career, Careers',
    capital: 'Capital, Capitals, Capital city, Capital cities',
    language: 'Language, Languages',
    girl: 'Girl’s name, Girls’ names, Girl name, Girl names, Female name, Female names, Woman’s name',
    boy: 'Boy’s name, Boys’ names, Boy name, Boy names, Male name, Male names, Man’s name',
    bird: 'Bird, Birds',
    mammal: 'Mammal, Mammals',
  },
};
