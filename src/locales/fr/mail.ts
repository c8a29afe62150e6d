import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const invitationMail: Words['invitationMail'] = {
  somebody: 'Quelqu’un',
  heading: 'Petit Bac',
  subject: (inviter) => `${inviter} t’invite à faire un Petit Bac`,
  invites: (inviter, server) =>
    `${inviter} t’invite à une partie de Petit Bac sur ${server ? `le serveur Discord « ${server} »` : 'Discord'}.`,
  gameId: 'Voici l’ID de la partie :',
  joinServer: (hours) =>
    `Pas encore sur le serveur ? Rejoins-le d’abord. Ce lien expire dans ${counted(hours, 'heure', 'heures')} :`,
  askForInvite: (inviter) => `Pas encore sur le serveur ? ${inviter} peut t’aider à y entrer.`,
  openChannel: (channel) => `Ouvre le salon${channel && ` « ${channel} »`} :`,
  join: 'Pour rejoindre la partie, envoie cette commande dans le salon :',
  footer: (contact) =>
    `Une personne sur Discord a donné ton adresse à un bot de jeu pour cette seule invitation. Le bot l’efface après l’envoi, et il n’y aura pas de relance. Pour signaler un e-mail indésirable, contacte l’hébergeur du bot : ${contact}`,
};

export const mail: Words['mail'] = {
  queued: (count) => `**J’envoie ${counted(count, 'e-mail', 'e-mails')}.** Je te tiens au courant.`,
  nothingQueued: '**Aucun e-mail ne part.**',
  unread: 'Ignoré, car ce n’est pas une adresse :',
  more: (count) => `et ${counted(count, 'autre', 'autres')}`,
  skipped: ({ game, person, server, recipient }) => ({
    invited: 'Invitation déjà envoyée pour cette partie :',
    game: `Pas d’envoi, car une partie est limitée à ${counted(game, 'e-mail', 'e-mails')} :`,
    person: `Pas d’envoi, car tu as droit à ${counted(person, 'e-mail', 'e-mails')} en 24 heures :`,
    server: `Pas d’envoi, car un serveur a droit à ${counted(server, 'e-mail', 'e-mails')} en 24 heures :`,
    recipient: `Pas d’envoi, car une adresse reçoit au plus ${counted(recipient, 'invitation', 'invitations')} en 24 heures :`,
  }),
  noInvite: {
    initiatorMayNot:
      'L’e-mail ne contient pas d’invitation au serveur, car il te manque ici la permission **Créer une invitation**.',
    botMayNot:
      'L’e-mail ne contient pas d’invitation au serveur, car il me manque ici la permission **Créer une invitation**.',
    failed: 'L’e-mail ne contient pas d’invitation au serveur, car Discord ne m’en a pas donné.',
  },
  needsInvite: 'Les personnes qui ne sont pas sur ce serveur ont aussi besoin d’une invitation au serveur.',
  sendYourself:
    'Ce bot n’est pas configuré pour envoyer des e-mails. Copie ce texte et envoie-le toi-même, avec une invitation au serveur pour qui n’y est pas encore :',
  sent: (count, all) => `**${counted(count, 'e-mail envoyé', 'e-mails envoyés')} sur ${all}.**`,
  numbered: (number, hint) => `N° ${number} : ${hint}`,
  waiting: (hours) =>
    `Le serveur de messagerie est occupé ou injoignable. Je réessaie pendant ${counted(hours, 'heure', 'heures')} et je te tiens au courant, par MP si c’est long :`,
  failures: (hours) => ({
    badAddress: 'Le serveur de messagerie a refusé l’adresse. Vérifie son orthographe :',
    refused: 'Le serveur de messagerie a refusé l’envoi. Préviens l’hébergeur du bot :',
    expired: `Envoi abandonné, car le serveur de messagerie ne l’a pas accepté en ${counted(hours, 'heure', 'heures')} :`,
    gameOver: 'Pas d’envoi, car la partie est terminée :',
  }),
};
