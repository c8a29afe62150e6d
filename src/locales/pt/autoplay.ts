import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'anda sozinha',
  starts: (when) => `⏱️ A partida começa sozinha ${when}. Também dá para entrar depois.`,
  startsAt: (when) => `A próxima rodada começa sozinha às ${when}.`,
  anybody: 'Qualquer pessoa pode jogar: é só tocar em **Escrever**.',
  invitedOnly: 'Quem tem convite joga tocando em **Escrever**.',
  sheetIn: (when) =>
    `Sua folha vale como está. Você pode **Editar** até ${when}, e então começa a avaliação.`,
  writeNext: 'Depois da avaliação sai outra letra. Aí toque em **Escrever** para jogar.',
  typingEnds: (when) => `⏱️ A rodada segue ${when}`,
  ratingEnds: (when) => `A avaliação termina às ${when}, e a maioria decide.`,
  nextRound: (when) => `⏱️ A próxima rodada começa ${when}. Aí toque em **Escrever** para jogar.`,
  unwritten: 'Ninguém escreveu nada na última rodada, então a partida acabou.',
  withoutStop: 'Uma partida que anda sozinha não tem Stop, então as regras da casa sobre o Stop não valem.',
  runsByItself:
    'Esta partida anda sozinha. Cada rodada dura o tempo todo, para que qualquer pessoa ainda possa entrar.',
  lateInAutoplay: 'Isto chegou depois do tempo, então não vale. O que você enviou a tempo vale.',
  autoplayInOwnTime:
    'Com `autoplay` todo mundo escreve junto, então não combina com `pace: own-time`. Uma partida no seu tempo já anda sozinha.',
  correctionOver:
    'Uma rodada pode ser corrigida até a seguinte ser pontuada, e a última por dez minutos. Esse tempo acabou.',
};
