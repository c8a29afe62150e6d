import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Saison · ${month}`,
  over: (month) => `### 🏆 La saison est finie · ${month}`,
  final: (days) => `Classement final après ${counted(days, 'jour', 'jours')}`,
  running: (days) =>
    `Après ${counted(days, 'jour', 'jours')}. Un jour compte dès que son résultat est définitif.`,
  noDayYet:
    'Aucun jour ne compte encore. Une manche du jour compte dès que son résultat est définitif, si au moins deux personnes l’ont jouée.',
  points: (points) => `**${counted(points, 'point', 'points')}**`,
  details: (days, wins) =>
    `${counted(days, 'jour joué', 'jours joués')} · ${counted(wins, 'victoire', 'victoires')}`,
  howItCounts: (first, rest) =>
    `Les premières places d’un jour rapportent ${first} points, et les autres ${rest}. Les jours à une seule personne ne comptent pas.`,
  prize: (role) => `Qui gagne la saison reçoit ${role}.`,
  roleGiven: (role) => `La première place garde ${role} jusqu’à la fin de la prochaine saison.`,
  roleNotGiven: (role) => `Je n’ai pas pu attribuer ${role}.`,
  unfitRole: (role) => `${role} ne peut pas être le rôle des vainqueurs.`,
  allowRoles: 'Autorise-moi à Gérer les rôles',
  auditLog: (month) => `Saison ${month} de la manche du jour`,
  trouble: {
    roleGone: 'Le rôle n’existe plus.',
    notAssignable: 'Discord le gère, donc personne ne peut l’attribuer.',
    hasPermissions: 'Il a des permissions que `@everyone` n’a pas, et un prix ne doit donner aucun pouvoir.',
    opensChannel: 'Un salon lui accorde des permissions propres, et un prix ne doit donner aucun pouvoir.',
    callerMayNot: 'Il te faut Gérer les rôles sur ce serveur pour le faire attribuer.',
    aboveCaller: 'Il n’est pas sous ton rôle le plus haut, tu ne pourrais donc pas l’attribuer toi-même.',
    botAbsent: 'Je ne suis pas membre de ce serveur. Un admin peut m’ajouter.',
    botMayNot: 'Il me manque la permission Gérer les rôles.',
    aboveBot:
      'Il n’est pas sous mon rôle le plus haut. Un admin peut monter le mien dans Paramètres du serveur → Rôles.',
    twoFactor:
      'Ce serveur exige la double authentification, et la personne qui héberge ce bot ne l’a pas activée.',
    winnerLeft: 'La personne qui a gagné n’est plus sur ce serveur.',
    refused: 'Discord a refusé. Vérifie que j’ai Gérer les rôles et que mon rôle est au-dessus de celui-ci.',
  },
};
