import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // No German country name starts with Q, X or Y, so nobody could call Stop.
  defaultLetters: [...'ABCDEFGHIJKLMNOPRSTUVWZ'],
  ownLetters: [],
  spellsOutUmlauts: true,
  articles: ['der', 'die', 'das', 'ein', 'eine', 'the'],
  kindWords: ['fluss', 'fluß', 'river', 'mount', 'mt', 'lake'],
  sameWords: [
    ['und', 'and', '&', '+'],
    ['sankt', 'st', 'saint'],
    ['mount', 'mt'],
    ['doktor', 'dr', 'doctor'],
    ['professor', 'prof'],
  ],
  sameSpellings: '(?<=.)ph>f (?<=.)th>t (?<=.)gh>g (?<=.)c(?=[aoulr])>k (?<=.)c(?=[ei])>z'.split(' '),
  soundAlikes: 'ä>e oi>eu a[iy]|ey>ei ie|ye>i v>f t?z>ts x|chs>ks dt|d$>t b$>p g$>k'.split(' '),
  plurals: '>e >en e>en el>eln er>ern >er >s in>innen um>en mann>manner'.split(' '),
  feminines: '>in e>in mann>frau'.split(' '),
  lookAlikes:
    'ast/aster bank/banker bar/bär besuch/besucher buch/buche buch/buchen burg/burger burg/bürger butt/butter dach/dachs dampf/dampfer ei/eis ei/eisen eis/eisen floß/flosse floß/flossen granat/granate grill/grille heft/hefter kamm/kammer keil/keiler kohl/kohle kuchen/küche kuchen/küchen laut/laute lein/leine loch/locher mandarin/mandarine met/meter not/note not/noten post/poster post/posten rahm/rahmen rap/raps reis/reise reis/reisen rind/rinde sage/säge schal/schale schon/schön spiel/spieler stuck/stück tablett/tablette tablett/tabletten tank/tanker toast/toaster topf/topfen urlaub/urlauber watt/watte zinn/zinne zinn/zinnen'.split(
      ' ',
    ),
  numberWords: 'eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn'.split(' '),
  linkingWords:
    'und oder von vom van de des dem den am an im in auf aus bei mit für zu zum zur of the and'.split(' '),
  typed: {
    and: ['und'],
    but: ['aber'],
    not: ['ohne', 'nicht'],
    except: ['außer', 'ausser', 'kein'],
    allLetters: ['alle', 'alle Buchstaben'],
    from: ['von'],
    to: ['bis'],
    categories: ['Kategorien'],
    categoryNames: [
      'Ding, Gegenstand, Farbe, Pflanze, Blume, Baum, Obst, Gemüse, Essen, Getränk, Marke, Automarke',
      'Film, Serie, Lied, Band, Buch, Sport, Sportart, Hobby, Promi, Nachname, Gewässer, Berg, See',
      'Städte, Länder, Staat, Staaten, Flüsse, Namen, Vorname, Vornamen, Tiere, Tierart, Tierarten',
      'Berufe, Job, Jobs, Hauptstädte, Sprachen, Mädchennamen, Frauenname, Frauennamen',
      'Weiblicher Vorname, Jungennamen, Jungsname, Männername, Männernamen, Männlicher Vorname, Vögel',
      'Vogelart, Säugetiere',
    ].flatMap((names) => names.split(', ')),
    phraseWords:
      'der die das den dem ein eine im am an auf aus von vom zum zur mit für oder was wo wenn warum'.split(
        ' ',
      ),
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
};
