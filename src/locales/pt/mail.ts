import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Alguém',
  heading: 'Stop (Adedonha)',
  subject: (inviter) => `${inviter} convida você para jogar Stop (Adedonha)`,
  invites: (inviter, server) =>
    `${inviter} convida você para uma partida de Stop (Adedonha) no ${server ? `servidor “${server}” do Discord` : 'Discord'}.`,
  gameId: 'O ID da partida é:',
  joinServer: (hours) =>
    `Ainda não está no servidor? Entre nele primeiro. Este link expira em até ${counted(hours, 'hora', 'horas')}:`,
  askForInvite: (inviter) => `Ainda não está no servidor? ${inviter} pode ajudar você a entrar.`,
  openChannel: (channel) => `Abra o canal${channel && ` “${channel}”`}:`,
  join: 'Para entrar na partida, envie este comando lá:',
  footer: (contact) =>
    `Alguém no Discord passou seu endereço a um bot de jogo só para este convite. O bot apaga o endereço depois do envio e não manda lembretes. Para denunciar e-mail indesejado, fale com quem hospeda o bot: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Enviando ${counted(count, 'e-mail', 'e-mails')}.** Depois eu conto como foi.`,
  nothingQueued: '**Nenhum e-mail será enviado.**',
  unread: 'Não é endereço de e-mail, então ficou de fora:',
  more: (count) => `e mais ${count}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Já com convite para esta partida:',
    game: `Não enviei, porque uma partida só pode mandar ${counted(game, 'e-mail', 'e-mails')}:`,
    person: `Não enviei, porque você só pode mandar ${counted(person, 'e-mail', 'e-mails')} em 24 horas:`,
    server: `Não enviei, porque um servidor só pode mandar ${counted(server, 'e-mail', 'e-mails')} em 24 horas:`,
    recipient: `Não enviei, porque um endereço recebe no máximo ${counted(recipient, 'convite', 'convites')} em 24 horas:`,
  }),
  noInvite: {
    initiatorMayNot:
      'O e-mail vai sem convite para o servidor, porque você não tem a permissão **Criar convite** aqui.',
    botMayNot:
      'O e-mail vai sem convite para o servidor, porque eu não tenho a permissão **Criar convite** aqui.',
    failed: 'O e-mail vai sem convite para o servidor, porque o Discord não me deu nenhum.',
  },
  needsInvite: 'Quem não está neste servidor também precisa de um.',
  sendYourself:
    'Este bot não está configurado para enviar e-mail. Copie este texto e envie por conta própria, com um convite do servidor para quem ainda não está aqui:',
  sent: (count, all) => `**E-mails enviados: ${count} de ${all}.**`,
  numbered: (number, hint) => `Nº ${number}: ${hint}`,
  waiting: (hours) =>
    `O servidor de e-mail está ocupado ou fora do ar. Vou tentar por ${counted(hours, 'hora', 'horas')} e aviso de novo, por DM se demorar:`,
  failures: (hours) => ({
    badAddress: 'O servidor de e-mail recusou o endereço. Confira se está escrito certo:',
    refused: 'O servidor de e-mail recusou o envio. Avise quem hospeda o bot:',
    expired: `Desisti, porque o servidor de e-mail não aceitou em ${counted(hours, 'hora', 'horas')}:`,
    gameOver: 'Não enviei, porque a partida acabou:',
  }),
};
