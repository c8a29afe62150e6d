import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `no seu tempo, ${seconds} s por folha`,
  title: 'Escreva quando puder',
  secret: (time) => `**Escrever** mostra a letra e liga o seu próprio relógio: ${time}.`,
  yourTurn: (names) => `Falta jogar: ${names}`,
  until: (when) => `Se faltar alguém, a rodada segue assim mesmo ${when}.`,
  write: (time) => `**Escrever** mostra a letra e liga o seu relógio. Você tem ${time}.`,
  opened: (round) => `Saíram os pontos da rodada ${round}, e a próxima está aberta.`,
  running: (when) => `Seu relógio corre até ${when}. **Escrever** abre o formulário de novo.`,
  gaps: (when) => `Dá para **Editar** até ${when}. **Passo** entrega a folha como está.`,
  written: '✔️ Sua folha foi entregue. A avaliação começa quando todo mundo tiver escrito.',
  timeOver: 'Seu tempo nesta rodada acabou. A avaliação começa quando todo mundo tiver escrito.',
  guestsAfter: 'Seus convidados escrevem no papel junto com você. Digite as folhas deles depois da sua.',
  interrupted: (names) =>
    `Eu estava fora quando o tempo acabou, ${names}. Envie o formulário de novo, ou aperte **Escrever** para ter um relógio novo.`,
  late: (names) =>
    `Sua folha chegou depois do seu tempo. Ela só conta se for aceita antes de saírem os pontos. Quem decide: ${names}`,
  lateChange: (names) =>
    `Sua mudança chegou depois do seu tempo. Vale a folha enviada antes, a não ser que esta seja aceita. Quem decide: ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} de atraso`,
  lapsed: '⏱️ As 48 horas passaram, então a rodada segue com o que tem. A maioria decide.',
  stalled: (name) => `Sem sinal de ${name} há dois dias. Quem está jogando pode **Assumir**.`,
  idle: 'Ninguém mexe nela há dois dias, então você pode encerrar.',
  endScores: 'A rodada em andamento é pontuada do jeito que está.',
  endDrops: 'A rodada em andamento não é pontuada, porque ainda falta gente escrever.',
  untouched: 'Ninguém jogou por uma semana, então a partida acabou.',
  withoutStop: 'Com cada um no seu tempo não tem Stop, então as regras da casa sobre o Stop não valem.',
  noStopInOwnTime: 'Com cada um no seu tempo não tem Stop. Cada pessoa escreve no próprio relógio.',
  waitsInOwnTime:
    'Nesta partida cada um joga no seu tempo, e ninguém é apressado nem pulado. Ela espera 48 horas e depois segue sozinha.',
  ownTimeOver: 'Seu tempo nesta rodada acabou. Vale o que você enviou a tempo.',
  rivalOnly: 'Quem decide sobre uma folha atrasada é um adversário, nunca quem a enviou nem o seu time.',
  ownSheetFirst:
    'O formulário de um convidado mostra a letra. Aperte primeiro **Escrever** para a sua própria folha.',
  correctionOver:
    'Dá para corrigir uma rodada até saírem os pontos da próxima, e a última por dois dias. Esse prazo acabou.',
};
