import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // Players of the Petit Bac usually leave out K, Q, W, X, Y and Z.
  defaultLetters: [...'ABCDEFGHIJLMNOPRSTUV'],
  ownLetters: [],
  spellsOutUmlauts: false,
  articles: ['le', 'la', 'les', 'un', 'une', "l'"],
  kindWords: ['fleuve', 'rivière', 'riviere', 'mont', 'mt', 'lac', 'lac de', 'lac du', "lac d'"],
  sameWords: [
    ['et', 'and', '&', '+'],
    ['saint', 'st', 'sankt'],
    ['sainte', 'ste'],
    ['mont', 'mt', 'mount'],
    ['docteur', 'dr', 'doctor'],
    ['monsieur', 'mr'],
    ['madame', 'mme'],
  ],
  linkingWords: "de du des et le la les en à au aux sur d' l'".split(' '),
  typed: {
    and: ['et'],
    but: ['mais'],
    not: ['sans', 'pas'],
    except: ['sauf', 'excepté', 'hormis'],
    allLetters: ['tout', 'toutes', 'toutes les lettres'],
    from: ['de'],
    to: ['à', 'a', "jusqu'à", 'jusqu’à'],
    categories: ['catégories'],
    categoryNames:
      'Prénom Nom Pays Ville Animal Métier Fruit Légume Couleur Objet Marque Fleur Plante Sport Film Série Célébrité'.split(
        ' ',
      ),
    phraseWords: 'le la les un une de du des en à au aux dans avec pour ou qui que où'.split(' '),
    setPhrases: ['fruits?(?:et)?legumes?', 'films?(?:et)?series?', 'faune(?:et)?flore'],
    noLimit: ['non', 'aucun', 'aucune', 'sans', 'sans limite'],
    seconds: ['sec'],
    minutes: ['min'],
    surprise: ['surpr'],
    game: ['partie', 'jeu'],
  },
};
