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
  sameSpellings:
    'gr[ae]y>gray (?<=...)our>or (?<=..[tb])re$>er (?<=...)is(?=e$|er$|ation$)>iz (?<=.)ph>f doughnut>donut pyjama>pajama moustache>mustache yoghurt>yogurt aeroplane>airplane ^tyre>tire whiskey>whisky jewellery>jewelry (?<=trav|jew|couns|mod)ell(?=[eio])>el aluminium>aluminum (?<=al)ogue$>og (?<=def|off|lic)ence>ense ^mould>mold plough>plow programme$>program (?<=^p|^h|^an|orthop|encyclop)ae>e ^sceptic>skeptic ^cosy>cozy'.split(
      ' ',
    ),
  soundAlikes:
    'borough$>burgh e[ae]|ie|ei>i ow>ou x>ks gh(?=t)> [st]ion>shun (?<=...)[aou]r$>er (?<=[^aeiou])le$>el'.split(
      ' ',
    ),
  plurals:
    '>s s>ses x>xes z>zes ch>ches sh>shes o>oes y>ies f>ves fe>ves man>men ouse>ice oose>eese ooth>eeth oot>eet child>children person>people ctus>cti ngus>ngi eus>ei dius>dii pus>pi lus>li amus>ami terium>teria rva>rvae'.split(
      ' ',
    ),
  feminines: '>ess er>ress or>ress man>woman'.split(' '),
  lookAlikes: 'beet/boot bras/brass good/goods mean/means new/news short/shorts'.split(' '),
  numberWords: 'one two three four five six seven eight nine ten eleven twelve thirteen'.split(' '),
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
    categoryNames: [
      'Thing, Object, Place, Colour, Color, Plant, Flower, Tree, Fruit, Vegetable, Food, Drink, Brand',
      'Car, Film, Movie, Song, Band, Book, Sport, Hobby, Celebrity, Surname, Boy, Girl, State, Mountain',
      'Lake, Cities, Town, Towns, City or town, Town or city, City/Town, Town/City, Countries, Nation',
      'Nations, Rivers, Names, First name, First names, Given name, Given names, Forename, Forenames',
      'Animals, Professions, Job, Jobs, Occupation, Occupations, Career, Careers, Capitals, Capital city',
      'Capital cities, Languages, Girls’ names, Girl name, Girl names, Female name, Female names',
      'Woman’s name, Boys’ names, Boy name, Boy names, Male name, Male names, Man’s name, Birds, Mammals',
    ].flatMap((names) => names.split(', ')),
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
