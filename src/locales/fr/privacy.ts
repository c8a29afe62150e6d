import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

/** Names the kinds of which there are any, as in "2 parties et 1 invitation". */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## Tes données',
  stored:
    '**Enregistré** pour chaque partie que tu rejoins : ton ID Discord et ton nom d’affichage, le serveur et le salon, les horaires, tes réponses et tes points. Les votes ne sont gardés que jusqu’au décompte de la manche.',
  rulings:
    '**Décisions et exclusions :** une réponse qui a été tranchée est gardée sur place comme précédent. Si personne d’autre ne l’a écrite, elle est effacée avec tes données. En cas d’exclusion, une empreinte à clé de ton ID reste jusqu’à la fin de la partie, même si tu effaces tes données.',
  company:
    '**Invités et équipes :** les noms et les réponses des invités que tu ajoutes font partie de tes données. Les réponses que tu as écrites pour une équipe aussi.',
  invitations:
    '**Invitations :** si on t’invite par une mention, c’est enregistré avec la partie. Une adresse e-mail que tu me donnes est effacée dès que son e-mail, qui indique ton nom, est envoyé ou abandonné. Contre le spam, des empreintes à clé de cette adresse et de ton ID restent jusqu’à ce que la partie soit finie et qu’un jour ait passé, même si tu effaces tes données.',
  leaderboards:
    '**Les saisons et les classements partagés** gardent ton ID, ta place et tes chiffres, pour que je puisse en retirer ton nom. Tu en disparais quand tu effaces tes données, ou quand ta dernière partie sur ce serveur est effacée.',
  use: '**Utilisé** seulement pour le jeu et ses résultats, que les autres peuvent voir sur ce serveur, ou dans ce MP ou ce groupe. Rien n’est vendu, rien n’est transmis à part les invitations par e-mail, et je ne lis pas tes discussions.',
  kept: (days, afterRemoval) =>
    `**Conservé** ${days === undefined ? 'jusqu’à ce que tu l’effaces' : `${counted(days, 'jour', 'jours')} après la fin d’une partie`}, et au plus ${counted(afterRemoval, 'jour', 'jours')} après mon retrait du serveur.`,
  backups: (days) =>
    days === undefined
      ? 'Les sauvegardes de l’hébergeur peuvent garder plus longtemps les données effacées. Demande-lui combien de temps.'
      : `Les sauvegardes gardent les données effacées pendant au plus ${counted(days, 'jour', 'jours')}.`,
  withoutServer:
    'Pour cette commande, il faut que nous ayons un serveur en commun, ou que je sois dans tes applications. Sinon, demande tes données ou leur effacement à l’hébergeur.',
  contact: (contact) => `Signale les problèmes ou les abus à l’hébergeur : ${contact}`,
  noContact: 'Signale les problèmes ou les abus à la personne qui m’a ajouté ici.',
  question:
    '### Effacer tes données ?\nTon nom et toutes tes réponses sont effacés de chaque partie, où qu’elle ait été jouée, ainsi que des tableaux et des invitations que je peux encore modifier. Tu quittes tes parties en cours. Les autres gardent leurs points.\nC’est définitif.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'Rien n’est enregistré sur toi.'
      : `Tes données sont effacées de ${listed([
          [games, 'partie', 'parties'],
          [invitations, 'invitation', 'invitations'],
          [mails, 'trace d’e-mail', 'traces d’e-mail'],
        ])}.`,
  folded: 'Les noms et les réponses sont repliés, car je ne pourrais plus les effacer ici.',
  unfold: 'Afficher',
  file: 'Voici ce qui est enregistré sur toi.',
  noFiles:
    'Je n’ai pas le droit de joindre des fichiers dans ce salon. Envoie-moi `/slf privacy` en MP, ça marchera.',
};
