import type { Rules } from '../locale.ts';

export const rules: Rules = {
  // Ё counts as Е, and no word starts with Ъ or Ь.
  alphabet: [...'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЭЮЯ'],
  // No country starts with Ж, Щ or Ы, and hardly an animal or a profession with Й.
  defaultLetters: [...'АБВГДЕЗИКЛМНОПРСТУФХЦЧШЭЮЯ'],
  ownLetters: ['й'],
  spellsOutUmlauts: false,
  articles: [],
  kindWords: ['река', 'гора', 'озеро'],
  sameWords: [
    ['и', 'and', '&', '+'],
    ['святой', 'святая', 'св'],
    ['санкт', 'сент', 'сен'],
    ['доктор', 'др'],
    ['профессор', 'проф'],
  ],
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
    categoryNames:
      'Город Страна Река Имя Фамилия Животное Растение Цветок Профессия Предмет Цвет Еда Фрукт Овощ Марка Фильм Сериал Писатель'.split(
        ' ',
      ),
    phraseWords: 'в во на из с со для или что где который которая которое которые'.split(' '),
    setPhrases: ['овощи?и?фрукты?', 'фрукты?и?овощи?', 'фильмы?и?сериалы?', 'едаи?напитки', 'флораи?фауна'],
    noLimit: ['нет', 'без', 'выкл', 'без лимита', 'без ограничения'],
    seconds: ['с'],
    minutes: ['м'],
    surprise: ['сюрприз', 'удиви'],
    game: ['игра', 'игры'],
  },
};
