import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // Players of the Petit Bac usually leave out K, Q, W, X, Y and Z.
  defaultLetters: [...'ABCDEFGHIJLMNOPRSTUV'],
  ownLetters: [],
  spellsOutUmlauts: false,
  articles: ['le', 'la', 'les', 'un', 'une', "l'", 'the'],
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
  sameSpellings: '(?<=.)ph>f ^clef>clé ^cuiller$>cuillère'.split(' '),
  soundAlikes:
    'ç>s ti(?=on)>si e?au>o m(?=[bp])>n en(?![aeiouyéèn])>an [ae]?[iy]n(?![aeiouyéèn])>in [ae][iî]|ées?$>é ill>y œu|(?<=...)es?$>eu (?<=...)[dstx]$> x>ks'.split(
      ' ',
    ),
  plurals: '>s u>ux al>aux ail>aux'.split(' '),
  feminines: '>e er>ere eur>euse teur>trice en>enne on>onne if>ive t>tte eux>euse e>esse'.split(' '),
  lookAlikes: 'cour/cours foi/fois'.split(' '),
  numberWords: 'un deux trois quatre cinq six sept huit neuf dix onze douze treize'.split(' '),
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
    categoryNames: [
      'Prénom, Nom, Pays, Ville, Animal, Métier, Fruit, Légume, Couleur, Objet, Marque, Fleur, Plante',
      'Sport, Film, Série, Célébrité, Villes, Rivière ou fleuve, Fleuve/Rivière, Cours d’eau, Fleuve',
      'Fleuves, Rivière, Rivières, Prénoms, Animaux, Métiers, Profession, Professions, Capitales, Langues',
      'Prénom de fille, Prénom fille, Prénom de garçon, Prénom garçon, Oiseaux, Mammifères, Fruits',
      'Fruits ou légumes, Fruits et légumes, Fruit/Légume, Couleurs',
    ].flatMap((names) => names.split(', ')),
    phraseWords: 'le la les un une de du des en à au aux dans avec pour ou qui que où'.split(' '),
    setPhrases: ['fruits?(?:et)?legumes?', 'films?(?:et)?series?', 'faune(?:et)?flore'],
    noLimit: ['non', 'aucun', 'aucune', 'sans', 'sans limite'],
    seconds: ['sec'],
    minutes: ['min'],
    surprise: ['surpr'],
    game: ['partie', 'jeu'],
  },
};
