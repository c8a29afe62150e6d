import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // J, K, W, X and Y occur only in foreign words, and few answers start with H or Q.
  defaultLetters: [...'ABCDEFGILMNOPRSTUVZ'],
  ownLetters: [],
  spellsOutUmlauts: false,
  articles: ['il', 'lo', 'la', 'i', 'gli', 'le', 'un', 'uno', 'una', "l'", "un'", "dell'"],
  kindWords: ['fiume', 'monte', 'lago', 'lago di', "lago d'", 'lago del'],
  sameWords: [
    ['e', 'ed', 'and', '&', '+'],
    ['san', 's', 'saint', 'st', 'sankt'],
    ['santa', 'sta'],
    ['monte', 'mte', 'mount', 'mt'],
    ['dottor', 'dottore', 'dott', 'dr', 'doctor'],
    ['signor', 'signore', 'sig'],
  ],
  linkingWords: "di del della dei degli delle da e ed il lo la i gli le in a al con d' l' dell'".split(' '),
  typed: {
    and: ['e', 'ed'],
    but: ['ma'],
    not: ['senza', 'non'],
    except: ['tranne', 'eccetto', 'meno', 'escluse'],
    allLetters: ['tutte', 'tutto', 'tutte le lettere'],
    from: ['da', 'dalla'],
    to: ['a', 'alla', 'fino a', 'fino alla'],
    categories: ['categorie'],
    categoryNames:
      'Nomi Nome Cose Cosa Città Animali Animale Frutta Verdura Colori Colore Mestieri Fiori Piante Marche Cibo Film Serie Sport Cantanti'.split(
        ' ',
      ),
    phraseWords: 'il lo la i gli le un una di del della da in con per o che dove'.split(' '),
    setPhrases: [
      'fruttae?verdura',
      'cib[oi]e?bevande',
      'filme?serie(?:tv)?',
      'florae?fauna',
      'fiorie?(?:frutta|piante)',
    ],
    noLimit: ['no', 'nessuno', 'senza', 'senza limite'],
    seconds: ['sec'],
    minutes: ['min'],
    surprise: ['sorpr'],
    game: ['partita', 'gioco'],
  },
};
