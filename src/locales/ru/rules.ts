import type { Rules } from '../locale.ts';

const VOWEL = '[аеёиоуыэюя]';

export const rules: Rules = {
  // Ё counts as Е, and no word starts with Ъ or Ь.
  alphabet: [...'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЭЮЯ'],
  // No country starts with Ж, Щ or Ы, and hardly an animal or a profession with Й.
  defaultLetters: [...'АБВГДЕЗИКЛМНОПРСТУФХЦЧШЭЮЯ'],
  ownLetters: ['й'],
  spellsOutUmlauts: false,
  articles: ['the'],
  kindWords: ['река', 'гора', 'озеро', 'город', 'г', 'р', 'оз', 'остров'],
  sameWords: [
    ['и', 'and', '&', '+'],
    ['святой', 'святая', 'св'],
    ['санкт', 'сент', 'сен'],
    ['доктор', 'др'],
    ['профессор', 'проф'],
  ],
  sameSpellings: '(?<=.)э>е'.split(' '),
  soundAlikes: [
    ...'[ьъ]> (?<=[жшчщ])ё>о (?<=[жшц])ы>и (?<=[чщ])я>а (?<=[чщ])ю>у [тд][сц]>ц сч>щ (?<=[сз])[тд](?=н)>'.split(
      ' ',
    ),
    // A vowel may be unstressed if the word has another one. The last letter is left alone, since it tells words apart.
    ...['о>а', '[ея]>и'].map((rule) => `(?=.*${VOWEL}.*${VOWEL}|(?<=${VOWEL}.*)..)${rule}`),
    // Only before a vowel or a sonorant can a voiced consonant be told from its voiceless twin.
    ...'б>п в>ф г>к д>т ж>ш з>с'.split(' ').map((rule) => `(?!.${VOWEL}|.[влмнр])${rule}`),
  ],
  plurals:
    '>ы к>ки г>ги х>хи ж>жи ш>ши ч>чи щ>щи ь>и й>и я>и а>ы ка>ки га>ги ха>хи ша>ши о>а ок>ки ец>цы'.split(
      ' ',
    ),
  feminines: '>ка >ица >иха >ша ь>ьница ик>ица ец>ица ый>ая ий>ая ой>ая'.split(' '),
  lookAlikes: 'гольф/гольфы манта/манто самба/самбо'.split(' '),
  numberWords:
    'один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать'.split(' '),
  linkingWords: 'и в во на из с со у о по под над'.split(' '),
  typed: {
    and: ['и'],
    but: ['но'],
    not: ['без', 'не'],
    except: ['кроме'],
    allLetters: ['все', 'всё', 'все буквы'],
    from: ['от', 'с'],
    to: ['до', 'по'],
    categories: ['категории'],
    categoryNames: [
      'Город, Страна, Река, Имя, Фамилия, Животное, Растение, Цветок, Профессия, Предмет, Цвет, Еда',
      'Фрукт, Овощ, Марка, Фильм, Сериал, Писатель, Города, Страны, Государство, Реки, Имена, Животные',
      'Профессии, Столицы, Языки, Женские имена, Имя девочки, Мужские имена, Имя мальчика, Птицы',
      'Млекопитающие, Фрукты, Фрукт или ягода, Овощ или фрукт, Овощи и фрукты, Фрукт/Овощ, Растения',
      'Цвета',
    ].flatMap((names) => names.split(', ')),
    phraseWords: 'в во на из с со для или что где который которая которое которые'.split(' '),
    setPhrases: ['овощи?и?фрукты?', 'фрукты?и?овощи?', 'фильмы?и?сериалы?', 'едаи?напитки', 'флораи?фауна'],
    noLimit: ['нет', 'без', 'выкл', 'без лимита', 'без ограничения'],
    seconds: ['с'],
    minutes: ['м'],
    surprise: ['сюрприз', 'удиви'],
    game: ['игра', 'игры'],
  },
};
