import type { Locale } from '../locale.ts';
import { packs } from './packs.ts';
import * as words from './words.ts';

export const locale: Locale = {
  name: 'Deutsch',
  discordLocales: ['de'],
  words,
  rules: {
    alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    // No German country name starts with Q, X or Y, so nobody could call Stop.
    defaultLetters: [...'ABCDEFGHIJKLMNOPRSTUVWZ'],
    ownLetters: [],
    articles: ['der', 'die', 'das', 'ein', 'eine'],
    linkingWords:
      'und oder von vom van de des dem den am an im in auf aus bei mit für zu zum zur of the and'.split(' '),
    packs,
    typed: {
      and: ['und'],
      but: ['aber'],
      not: ['ohne', 'nicht'],
      except: ['außer', 'ausser', 'kein'],
      allLetters: ['alle', 'alle Buchstaben'],
      to: ['bis'],
      categories: ['Kategorien'],
      phraseWords: 'der die das ein eine im am an auf aus von vom zum zur mit für oder'.split(' '),
      setPhrases: [
        'flora(?:und)?fauna',
        'essen(?:und)?trinken',
        'obst(?:und)?gemuese',
        'filme?(?:und)?(?:fernsehen|serien?|tv)',
        'kunst(?:und)?kultur',
        'haus(?:und)?garten',
      ],
      noLimit: ['kein', 'keins', 'keine', 'aus', 'ohne', 'ohne Limit'],
      seconds: ['sek'],
      minutes: ['min'],
      surprise: ['überrasch'],
      game: ['Spiel'],
    },
  },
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
