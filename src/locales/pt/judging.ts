import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Sua avaliação', table: 'Seus pontos' },
  how: {
    silent: 'Tudo certo? **Confirmar**. Se não, risque respostas ou abra uma categoria.',
    table: 'Tudo certo? **Confirmar**. Se não, abra uma categoria e pontue sua resposta.',
  },
  readOn: 'Há mais respostas a seguir.',
  confirmCovers: '**Confirmar** vale para todas as páginas e categorias, mesmo as que você não abriu.',
  nothingWritten: 'Ninguém escreveu nada.',
  signs: {
    doubtful: 'duvidosa, veja o link',
    duplicate: 'repetida',
    struck: 'riscada',
    precedent: 'decidida',
  },
  strikeLines: 'Riscar respostas',
  wrongLetter: (letter) => `não começa com ${letter}`,
  letterOnly: 'só uma letra',
  nearMiss: (text) => `parecida com ${text}`,
  strikeMenu: 'Riscar várias de uma vez',
  whichPartner: (text) => `**${text}** é o mesmo que…`,
  others: (lines) => `Também tem: ${lines}`,
  correcting: 'Corrigir os pontos',
  correctingHow: 'Risque respostas ou abra uma categoria. Cada mudança vale na hora e aparece no painel.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ ${counted(open, 'impasse', 'impasses')} para resolver`,
  isValid: (text) => `## **${text}** vale?`,
  areSame: (text, other) => `## **${text}** e **${other}** são a mesma coisa?`,
  isHiddenValid: '## A resposta oculta fica com os pontos?',
  isSameAsHidden: (text) => `## A resposta oculta era o mesmo que **${text}**?`,
  areHiddenSame: '## As duas respostas ocultas eram a mesma coisa?',
  suggested: (answer) => `Sugestão: ${answer}`,
  own: (answer) => `Sua avaliação: ${answer}`,
  coming: 'A seguir:',
  withheld: (names) => `As respostas ficam ocultas, pois ainda pode chegar um formulário de: ${names}`,
  tally: (objected, agreed) => `Objeções: ${objected} de ${objected + agreed}.`,
  all: 'Ou resolva tudo o que falta:',
  done: (round) => `Você não tem mais nada para resolver na rodada ${round}.`,
};
