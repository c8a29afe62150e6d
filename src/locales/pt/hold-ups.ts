import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ${name} está com pressa! A partida segue ${when}.`,
  hurried: 'Pedi para o pessoal se apressar.',
  stalled: (name) => `Sem sinal de ${name} há três minutos. Quem está jogando pode **Assumir**.`,
  takeover: (name, initiator, when) =>
    `👑 ${name} assume ${when}, a não ser que ${initiator} aperte **Estou aqui**.`,
  claimed: (name, initiator, when) => `Se ${initiator} não responder até as ${when}, ${name} assume.`,
  inherited: (name) => `👑 ${name}, agora é você quem comanda a partida.`,
  declined: (names) => `📨 Folha atrasada recusada: ${names}. Só conta o que chegou a tempo.`,
  lateChange: (initiator) =>
    `Sua alteração chegou tarde. Vale a folha que você enviou antes, a não ser que ${initiator} aceite esta.`,
  tookOver: (name) => `👑 ${name} assumiu a liderança.`,
  decided: { yes: '✔️ Aceita.', no: 'Recusada. Só conta o que foi enviado a tempo.' },
  youLead: 'Você comanda a partida.',
  reopened: 'Eu estava fora quando o tempo acabou, então aqui vai mais um pouco.',
  idle: 'Ninguém mexe nela há 15 minutos, então você pode encerrar.',
  idleEnded: 'Essa partida acabou. Abra a sua com `/slf create`.',
  blocked:
    '⚠️ Não consigo postar no canal da partida. Continue jogando com `/slf status`. Quem comanda pode usá-lo em outro canal para continuar lá.',
  moved: 'A partida continua neste canal.',
  late: (initiator) =>
    `Sua folha chegou tarde. Ela só conta se ${initiator} aceitar antes de saírem os pontos.`,
  lateSheets: (names) => `📨 Com atraso, só conta se a folha for aceita: ${names}`,
  lateTitle: '### Folhas atrasadas\nQuem já confirmou avalia só as respostas novas.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s depois do fim do tempo`,
  admitted: (names) => `📨 Folha atrasada aceita: ${names}.`,
  newEntries: 'Respostas novas',
  newEntriesHow: 'O que você já marcou continua valendo. Confira estas e toque em **Confirmar**.',
};

export const hiding: Words['hiding'] = {
  title: '### Ocultar uma resposta',
  how: 'O texto é apagado da partida inteira, para sempre. Os pontos ficam.',
  entries: 'Respostas para ocultar',
  rounds: 'Outra rodada',
  round: (round) => `Rodada ${round}`,
  none: 'Não sobrou nada para ocultar nesta rodada.',
  done: '✔️ Não aparece mais.',
};
