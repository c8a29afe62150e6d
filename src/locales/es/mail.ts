import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Alguien',
  heading: 'Tutti Frutti',
  subject: (inviter) => `${inviter} te invita a jugar al Tutti Frutti`,
  invites: (inviter, server) =>
    `${inviter} te invita a una partida de Tutti Frutti (también llamado Basta o Stop) en ${server ? `el servidor de Discord “${server}”` : 'Discord'}.`,
  gameId: 'El ID de la partida es:',
  joinServer: (hours) =>
    `¿Aún no estás en el servidor? Únete primero. Este enlace vence en ${counted(hours, 'hora', 'horas')} como máximo:`,
  askForInvite: (inviter) => `¿Aún no estás en el servidor? ${inviter} puede ayudarte a entrar.`,
  openChannel: (channel) => `Abre el canal${channel && ` “${channel}”`}:`,
  join: 'Para unirte a la partida, envía allí este comando:',
  footer: (contact) =>
    `Alguien de Discord dio tu dirección a un bot de juegos solo para esta invitación. El bot la borra tras el envío y no manda recordatorios. Para denunciar correo no deseado, escribe a quien aloja el bot: ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**Enviando ${counted(count, 'correo', 'correos')}.** Te aviso del resultado.`,
  nothingQueued: '**No se envía ningún correo.**',
  unread: 'Esto no es una dirección de correo, así que queda fuera:',
  more: (count) => `y ${count} más`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Ya con invitación a esta partida:',
    game: `Sin enviar, porque una partida solo puede mandar ${counted(game, 'correo', 'correos')}:`,
    person: `Sin enviar, porque solo puedes mandar ${counted(person, 'correo', 'correos')} en 24 horas:`,
    server: `Sin enviar, porque un servidor solo puede mandar ${counted(server, 'correo', 'correos')} en 24 horas:`,
    recipient: `Sin enviar, porque una dirección recibe como máximo ${counted(recipient, 'invitación', 'invitaciones')} en 24 horas:`,
  }),
  noInvite: {
    initiatorMayNot:
      'El correo no lleva invitación al servidor, porque aquí te falta el permiso **Crear invitación**.',
    botMayNot:
      'El correo no lleva invitación al servidor, porque aquí me falta el permiso **Crear invitación**.',
    failed: 'El correo no lleva invitación al servidor, porque Discord no me dio ninguna.',
  },
  needsInvite: 'Quien no esté en este servidor también necesita una.',
  sendYourself:
    'Este bot no está configurado para enviar correos. Copia este texto y envíalo tú, con una invitación al servidor para quien aún no esté aquí:',
  sent: (count, all) => `**Correos enviados: ${count} de ${all}.**`,
  numbered: (number, hint) => `N.º ${number}: ${hint}`,
  waiting: (hours) =>
    `El servidor de correo está ocupado o no responde. Sigo intentándolo durante ${counted(hours, 'hora', 'horas')} y te aviso de nuevo, por MD si tarda mucho:`,
  failures: (hours) => ({
    badAddress: 'El servidor de correo rechazó la dirección. Revisa si está bien escrita:',
    refused: 'El servidor de correo se negó a enviar. Avisa a quien aloja el bot:',
    expired: `Envío cancelado, porque el servidor de correo no lo aceptó en ${counted(hours, 'hora', 'horas')}:`,
    gameOver: 'Sin enviar, porque la partida ya terminó:',
  }),
};
