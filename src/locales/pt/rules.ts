import type { Rules } from '../locale.ts';

export const rules: Rules = {
  alphabet: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  // Hardly a Portuguese word starts with K, W or Y, and no country starts with X.
  defaultLetters: [...'ABCDEFGHIJLMNOPQRSTUVZ'],
  ownLetters: [],
  spellsOutUmlauts: false,
  articles: ['o', 'a', 'os', 'as', 'um', 'uma'],
  kindWords: ['rio', 'monte', 'lago', 'lago de', 'lagoa', 'lagoa da', 'lagoa do', 'lagoa dos'],
  sameWords: [
    ['e', 'and', '&', '+'],
    ['são', 'sao', 'saint', 'st', 'sankt'],
    ['santa', 'sta'],
    ['santo', 'sto'],
    ['monte', 'mte', 'mount', 'mt'],
    ['doutor', 'dr', 'doctor'],
    ['doutora', 'dra'],
    ['senhor', 'sr'],
    ['senhora', 'sra'],
  ],
  linkingWords: 'de do da dos das e o a os as em no na com'.split(' '),
  typed: {
    and: ['e'],
    but: ['mas'],
    not: ['sem', 'não', 'nao'],
    except: ['exceto', 'menos', 'tirando'],
    allLetters: ['todas', 'tudo', 'todas as letras'],
    from: ['de', 'do'],
    to: ['a', 'à', 'ao', 'até', 'ate'],
    categories: ['categorias'],
    categoryNames:
      'Nome Sobrenome Animal Cidade País CEP Objeto Fruta Cor Profissão Comida Marca Carro Flor Filme Série Esporte Famoso'.split(
        ' ',
      ),
    phraseWords: 'o a os as um uma de do da dos das em no na com para ou que onde'.split(' '),
    setPhrases: [
      'frutas?e?(?:legume|verdura)s?',
      'comidas?e?bebidas?',
      'filmes?e?series?',
      'faunae?flora',
      'cidadeestadoe?pais',
    ],
    noLimit: ['não', 'nao', 'nenhum', 'sem', 'sem limite'],
    seconds: ['seg'],
    minutes: ['min'],
    surprise: ['surpr'],
    game: ['partida', 'jogo'],
  },
};
