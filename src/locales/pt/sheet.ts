import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Letra ${letter} · Rodada ${round}`,
  timeLeft: (time) => `faltam ${time}`,
  boxLabel: 'As outras categorias',
  boxHint: 'Uma por linha. Escreva depois dos dois-pontos.',
  yourSheet: 'Sua folha',
  wrongLetter: (letter) => `⚠️ tem que começar com ${letter}`,
  tooShort: '⚠️ curta demais',
  unclear: (text) => `⚠️ Não entendi de qual categoria é isto: ${text}`,
  tooLong: (names, limit) => `⚠️ Não salvei, porque passa de ${limit} caracteres: ${names}`,
  boxKept: 'Seu texto continua no formulário.',
  handedBack: 'Foi isto que você escreveu:',
  closeQuestion:
    '**Fechar a rodada para todo mundo?**\nÉ como um Stop: depois da tolerância, começa a avaliação.',
  skipQuestion: '**Pular esta letra?**\nTudo o que foi escrito com ela é apagado.',
  finishQuestion: (names) => `**Concluir a avaliação para todo mundo?**\nAinda avaliando: ${names}`,
  endQuestion: '**Encerrar a partida para todo mundo?**\nAs rodadas pontuadas ficam. Não dá para desfazer.',
  roundSum: (round, letter, points) =>
    `**Rodada ${round} · ${letter}** · ${counted(points, 'ponto', 'pontos')}`,
  total: (points) => `Total: **${points}**`,
  formPage: (page) => `Parte ${page}`,
  blank: 'Sem respostas',
  gaps: (names) => `Em branco: ${names}`,
};
