import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLŁMNOPQRSTUVWXYZ'],
  // Polish words do not start with Q, V, X or Y.
  defaultLetters: [...'ABCDEFGHIJKLŁMNOPRSTUWZ'],
  ownLetters: ['ł'],
  spellsOutUmlauts: false,
  articles: [],
  kindWords: ['rzeka', 'góra', 'gora', 'jezioro', 'mount', 'mt'],
  sameWords: [
    ['i', 'and', '&', '+'],
    ['święty', 'swiety', 'święta', 'swieta', 'św', 'sw'],
    ['saint', 'st', 'sankt'],
    ['mount', 'mt'],
    ['doktor', 'dr', 'doctor'],
    ['profesor', 'prof'],
  ],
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
    categoryNames:
      'Państwo Państwa Miasto Miasta Rzeka Imię Zwierzę Roślina Rzecz Kolor Zawód Owoc Warzywo Marka Potrawa Film Serial Sport'.split(
        ' ',
      ),
    phraseWords: 'w we z ze na do od dla lub albo co który która które którą gdzie'.split(' '),
    setPhrases: ['owoce?i?warzyw[ao]', 'filmy?i?seriale?', 'jedzeniei?picie', 'faunai?flora'],
    noLimit: ['nie', 'brak', 'bez', 'bez limitu'],
    seconds: ['sek'],
    minutes: ['min'],
    surprise: ['niespodz', 'zaskocz'],
    game: ['gra', 'gry'],
  },
};
