import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'],
  // Hardly a fruit, colour or animal starts with K, Ñ, Q, W, X or Y.
  defaultLetters: [...'ABCDEFGHIJLMNOPRSTUVZ'],
  ownLetters: ['ñ'],
  spellsOutUmlauts: false,
  articles: ['el', 'la', 'los', 'las', 'un', 'una'],
  kindWords: ['río', 'rio', 'monte', 'lago', 'lago de', 'volcán', 'volcan'],
  sameWords: [
    ['y', 'e', 'and', '&', '+'],
    ['san', 'saint', 'st', 'sankt'],
    ['santa', 'sta'],
    ['santo', 'sto'],
    ['monte', 'mte', 'mount', 'mt'],
    ['doctor', 'dr'],
    ['doctora', 'dra'],
    ['señor', 'sr'],
    ['señora', 'sra'],
  ],
  linkingWords: 'de del y e el la los las en a al con'.split(' '),
  typed: {
    and: ['y', 'e'],
    but: ['pero'],
    not: ['sin', 'no'],
    except: ['excepto', 'menos', 'salvo', 'sin la', 'menos la', 'excepto la'],
    allLetters: ['todas', 'todo', 'todas las letras'],
    from: ['de', 'de la', 'desde', 'desde la'],
    to: ['a', 'a la', 'hasta', 'hasta la'],
    categories: ['categorías', 'categorias'],
    categoryNames:
      'Nombre Apellido País Ciudad Animal Color Fruta Verdura Cosa Objeto Comida Marca Flor Profesión Película Serie Deporte Famoso'.split(
        ' ',
      ),
    phraseWords: 'el la los las un una de del en con para por o u que donde'.split(' '),
    setPhrases: ['frutas?y?verduras?', 'comidas?y?bebidas?', 'peliculas?y?series?', 'floray?fauna'],
    noLimit: ['no', 'ninguno', 'sin', 'sin límite', 'sin limite'],
    seconds: ['seg'],
    minutes: ['min'],
    surprise: ['sorpr'],
    game: ['partida', 'juego'],
  },
};
