import type { Locale } from '../locale.ts';
import { packs } from './packs.ts';
import { rules } from './rules.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'Deutsch',
  discordLocales: ['de'],
  words,
  rules: { ...rules, packs },
  listNames: {
    city: 'Stadt, Städte',
    country: 'Land, Länder, Staat, Staaten',
    river: 'Fluss, Flüsse',
    name: 'Name, Namen, Vorname, Vornamen',
    animal: 'Tier, Tiere, Tierart, Tierarten',
    profession: 'Beruf, Berufe, Job, Jobs',
    capital: 'Hauptstadt, Hauptstädte',
    language: 'Sprache, Sprachen',
    girl: 'Mädchenname, Mädchennamen, Frauenname, Frauennamen, Weiblicher Vorname',
    boy: 'Jungenname, Jungennamen, Jungsname, Männername, Männernamen, Männlicher Vorname',
    bird: 'Vogel, Vögel, Vogelart',
    mammal: 'Säugetier, Säugetiere',
  },
};
