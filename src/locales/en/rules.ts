import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // Few answers start with Q, X or Y, and no country starts with X.
  defaultLetters: [...'ABCDEFGHIJKLMNOPRSTUVWZ'],
  ownLetters: [],
  spellsOutUmlauts: true,
  articles: ['the', 'a', 'an'],
  kindWords: ['river', 'mount', 'mt', 'lake'],
  sameWords: [
    ['and', '&', '+', 'n'],
    ['saint', 'st', 'sankt'],
    ['mount', 'mt'],
    ['doctor', 'dr'],
    ['mister', 'mr'],
    ['fort', 'ft'],
    ['junior', 'jr'],
  ],
  linkingWords: 'and or of in on at to for from with by upon n von van de'.split(' '),
  typed: {
    and: ['and'],
    but: ['but'],
    not: ['without', 'not'],
    except: ['except for', 'except', 'but', 'no'],
    allLetters: ['all', 'all letters'],
    from: ['from'],
    to: ['to', 'through'],
    categories: ['categories'],
    categoryNames:
      'Thing Object Place Colour Color Plant Flower Tree Fruit Vegetable Food Drink Brand Car Film Movie Song Band Book Sport Hobby Celebrity Surname Boy Girl State Mountain Lake'.split(
        ' ',
      ),
    phraseWords: 'a an the of in on at to for from with or that which who you'.split(' '),
    setPhrases: [
      'foods?(?:and)?(?:drink|beverage)s?',
      'fruits?(?:and)?veg[a-z]*',
      '(?:film|movie)s?(?:and)?(?:tv|tvshows?|television|series|shows?)',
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
};
