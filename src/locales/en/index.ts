import type { Locale } from '../locale.ts';
import { packs } from './packs.ts';
import { rules } from './rules.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'English',
  discordLocales: ['en-US', 'en-GB'],
  words,
  rules: { ...rules, packs },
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
