import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: 'Sem Discord? Escaneie o código ou abra o link, digite um nome e jogue pelo navegador. Qualquer pessoa com o link pode entrar.',
  sameNetwork: 'Só funciona na mesma rede do bot, como o seu Wi-Fi.',
  qrCode: 'Código QR do link',
  noQrCode: 'Não consegui anexar o código QR.',
  mayNotAttach: 'Para o código QR, preciso de **Anexar arquivos** aqui.',
  screenHow: 'Abra este link em uma TV ou um projetor. Ele mostra só o que todos podem ver.',
  ownHow:
    'Lá há um campo para cada categoria, cada palavra é salva enquanto você digita, e você vê um Stop na hora.',
  ownOnce: (time) => `⚠️ Este link é o seu próprio lugar, então não o repasse. Ele vale uma vez, por ${time}.`,
  ownReplaces: 'Ele substitui o navegador que você usa agora.',
  disconnected: 'Nenhum navegador tem mais o seu lugar nesta partida.',
  voidQuestion:
    '**Anular o link?**\nNinguém mais entra por ele, nem a partir de um e-mail. O telão também vai precisar do link novo. Quem tem lugar continua, a não ser que você expulse.',
  cameBy: (names) => `Entraram por este link: ${names}`,
  voided: 'O link antigo não vale mais.',
  asked: (names) => `🔑 Alguém pede um lugar de volta: ${names}`,
  compare:
    'Aprove só se a pessoa certa mostrar ou disser o número que está na tela dela. O navegador antigo então perde o lugar.',
  request: (name, number) => `**${name}** · número **${number}**`,
  approved: (name) => `${name} tem o lugar de volta.`,
  declined: 'Recusado. Esse navegador não pode pedir de novo.',
  noRequests: 'Ninguém está pedindo um lugar.',
  notCounted: 'Uma partida só conta para o ranking se você jogou contra alguém com conta no Discord.',
  mail: 'Você não precisa de conta no Discord. Abra este link, digite seu nome e jogue pelo navegador:',
  mailAtHome:
    'Você não precisa de conta no Discord. Quando estiver no mesmo Wi-Fi do bot, abra este link, digite seu nome e jogue pelo navegador:',
  mailOtherwise: 'Ou jogue no Discord, assim.',
  privacy: `**Navegadores:** se você escreve em um navegador, um hash do cookie dele fica com a partida até ${SEAT_DAYS} dias depois do fim. Quem joga pelo navegador vê seu nome e suas palavras, e o telão também os mostra.`,
  help: {
    title: labels.phones,
    text: [
      `Sem Discord? **${labels.phones}** mostra um código QR. Quem escaneia digita um nome e joga pelo navegador, com a marca 📱. Não pode comandar e não tem estatísticas.`,
      `Com **${labels.ownLink}**, você também escreve lá. **${labels.bigScreen}** dá um link para a TV.`,
      'Perdeu o lugar? Abra o link e digite o mesmo nome. Quem comanda a partida aprova.',
      `Os botões ficam em **${labels.phones}** antes do início, e depois em **${labels.more}**.`,
    ],
  },
};
