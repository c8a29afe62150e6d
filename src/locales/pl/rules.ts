import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLŁMNOPQRSTUVWXYZ'],
  // Polish words do not start with Q, V, X or Y.
  defaultLetters: [...'ABCDEFGHIJKLŁMNOPRSTUWZ'],
  ownLetters: ['ł'],
  spellsOutUmlauts: false,
  articles: ['the'],
  kindWords: ['rzeka', 'góra', 'gora', 'jezioro', 'mount', 'mt', 'rz', 'jez', 'wyspa'],
  sameWords: [
    ['i', 'and', '&', '+'],
    ['święty', 'swiety', 'święta', 'swieta', 'św', 'sw'],
    ['saint', 'st', 'sankt'],
    ['mount', 'mt'],
    ['doktor', 'dr', 'doctor'],
    ['profesor', 'prof'],
  ],
  sameSpellings: [],
  soundAlikes:
    'ó>u rz>ż ch>h (?<=[hkpt])ż|ż(?=k|$)|sz>x ą>on ę>en m(?=[bp])>n (?<=.)j(?=i)> dz$>c w(?=[cks]|$)|(?<=[kst])w>f d(?=k|$)>t b(?=k|$)>p g$>k c>ts'.split(
      ' ',
    ),
  plurals: '>y k>ki g>gi ek>ki ec>ce l>le j>je c>ce z>ze a>y ka>ki ga>gi ia>ie ja>je ca>ce o>a'.split(' '),
  feminines: '>ka a>ka rz>rka ik>iczka y>a i>a >ica'.split(' '),
  lookAlikes: ['mamba/mambo'],
  numberWords:
    'jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście'.split(
      ' ',
    ),
  linkingWords: 'i w we z ze na nad pod od do o'.split(' '),
  typed: {
    and: ['i', 'oraz'],
    but: ['ale'],
    not: ['bez', 'nie'],
    except: ['oprócz', 'oprocz', 'poza'],
    allLetters: ['wszystkie', 'wszystkie litery'],
    from: ['od'],
    to: ['do'],
    categories: ['kategorie'],
    categoryNames: [
      'Państwo, Państwa, Miasto, Miasta, Rzeka, Imię, Zwierzę, Roślina, Rzecz, Kolor, Zawód, Owoc',
      'Warzywo, Marka, Potrawa, Film, Serial, Sport, Kraj, Kraje, Rzeki, Imiona, Zwierzęta, Zawody',
      'Stolice, Języki, Imiona żeńskie, Imię damskie, Imiona męskie, Ptaki, Ssaki, Owoce',
      'Warzywo lub owoc, Owoce i warzywa, Owoc/Warzywo, Rośliny, Kolory, Rzeczy, Przedmiot, Przedmioty',
    ].flatMap((names) => names.split(', ')),
    phraseWords: 'w we z ze na do od dla lub albo co który która które którą gdzie'.split(' '),
    setPhrases: ['owoce?i?warzyw[ao]', 'filmy?i?seriale?', 'jedzeniei?picie', 'faunai?flora'],
    noLimit: ['nie', 'brak', 'bez', 'bez limitu'],
    seconds: ['sek'],
    minutes: ['min'],
    surprise: ['niespodz', 'zaskocz'],
    game: ['gra', 'gry'],
  },
};
