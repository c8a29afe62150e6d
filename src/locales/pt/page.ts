import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Seu nome',
  reclaim: 'Já tenho um lugar',
  ownName: 'Se for você, aperte “Já tenho um lugar”.',
  asked: (name) => `Você pediu o lugar de ${name}.`,
  compare: 'Quem comanda a partida aprova no Discord. Diga este número:',
  declined: 'Seu pedido foi recusado. Você pode entrar com outro nome.',
  claim: (name) => `Este link é para ${name}. Escrever aqui em vez de no Discord?`,
  startsByItself: 'A partida começa sozinha.',
  scan: 'Escaneie para jogar no celular',
  unknown: 'Este link não abre nenhuma partida, ou não vale mais. Peça outro a quem comanda.',
  forgotten: 'Seus dados foram apagados. Valeu por jogar!',
  replaced:
    'Este navegador não tem mais lugar na partida. Abra o link dela para entrar ou pedir seu lugar de volta.',
  tooManyTabs: 'Esta partida está aberta em abas demais. Continue em uma mais recente ou recarregue esta.',
  outdated: 'Isso está desatualizado. A página já mostra como está a partida.',
  full: `A partida está lotada. Cabem ${LIMITS.players} pessoas ao mesmo tempo, e ${LIMITS.seats} no total.`,
  tooFast: 'Está chegando coisa demais ao mesmo tempo. Espere um pouco e tente de novo.',
  offline: 'Sem conexão. Tentando de novo …',
  notSent: 'A conexão caiu. Se nada mudou, aperte de novo.',
  saving: 'Salvando …',
  saved: 'Salvo',
  unsaved: 'Fica neste celular até a conexão voltar',
  notCounted: 'Isto não chegou a tempo, então não conta:',
  sendLate: 'Enviar como folha atrasada',
  timeLeft: 'Tempo restante',
  elapsed: 'Tempo decorrido',
  lastChance: 'O que você escrever agora ainda conta.',
  strikeHow: 'Toque em uma resposta para riscá-la. Toque em = se for igual a outra.',
  tableHow: 'Conversem. Toque na sua resposta para riscá-la, ou em = se for igual a outra.',
  hurry: (name) => `⏰ ${name} pede pressa!`,
  finished: (count, all) => `Terminaram: ${count} de ${all}`,
  standings: 'Placar',
  awaitAgain: 'Deixe esta página aberta. Se jogarem de novo, seu lugar vai junto.',
  leaveQuestion: 'Sair da partida? Seus pontos ficam, e você pode voltar.',
  stored:
    '**Guardo**, desta partida: o nome que você digitou, horários, suas respostas e pontos. Eles aparecem no canal da partida no Discord, nos outros celulares e no telão. As avaliações só ficam até a rodada ser pontuada. Uma resposta que foi julgada fica lá como precedente. Se só você a escreveu, ela é apagada com seus dados.',
  kept: (days) =>
    `Um cookie me diz que este lugar é seu, e não faz mais nada. Por ${days} dias depois da partida, você pode ver seus resultados e apagar seus dados aqui. Depois disso, fale com quem hospeda o bot.`,
  question:
    'Apagar seus dados?\nSeu nome e suas respostas são apagados desta partida e das anteriores de onde veio seu lugar, e você sai da partida. As outras pessoas ficam com os pontos delas.\nNão dá para desfazer.',
  linked: 'Você joga aqui com sua conta do Discord. `/slf privacy` no Discord mostra e apaga os dados dela.',
  disconnect: 'Desconectar este navegador',
  disconnected: 'Este navegador deixou o lugar. Valeu por jogar!',
};
