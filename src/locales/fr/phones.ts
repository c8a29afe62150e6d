import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: 'Pas de Discord ? Scanne le code ou ouvre le lien, saisis un nom et joue dans le navigateur. Toute personne qui a le lien peut rejoindre la partie.',
  sameNetwork: 'Il ne fonctionne que sur le même réseau que le bot, par exemple ton Wi-Fi.',
  qrCode: 'Code QR du lien',
  noQrCode: 'Je n’ai pas pu ajouter le code QR.',
  mayNotAttach: 'Pour le code QR, il me faut ici **Joindre des fichiers**.',
  screenHow:
    'Ouvre ce lien sur un téléviseur ou un projecteur. Il ne montre que ce que tout le monde peut voir.',
  ownHow:
    'Tu y as un champ par catégorie, chaque mot est enregistré pendant la saisie, et tu vois un Stop aussitôt.',
  ownOnce: (time) =>
    `⚠️ Ce lien est ta propre place, ne le transmets donc pas. Il sert une fois, pendant ${time}.`,
  ownReplaces: 'Il remplace le navigateur que tu utilises en ce moment.',
  disconnected: 'Plus aucun navigateur n’a ta place dans cette partie.',
  voidQuestion:
    '**Annuler le lien ?**\nPlus personne ne pourra entrer par là, même depuis un e-mail. Le grand écran aura aussi besoin de son nouveau lien. Qui a une place la garde, sauf si tu l’exclus.',
  cameBy: (names) => `Arrivées par ce lien : ${names}`,
  voided: 'L’ancien lien ne fonctionne plus.',
  asked: (names) => `🔑 Quelqu’un demande à reprendre une place : ${names}`,
  compare:
    'N’accepte que si la bonne personne te montre ou te dit le nombre affiché sur son écran. L’ancien navigateur perd alors la place.',
  request: (name, number) => `**${name}** · nombre **${number}**`,
  approved: (name) => `${name} a retrouvé sa place.`,
  declined: 'Demande refusée. Ce navigateur ne peut pas redemander.',
  noRequests: 'Personne ne demande de place.',
  notCounted:
    'Une partie ne compte au classement que si tu as joué contre quelqu’un qui a un compte Discord.',
  mail: 'Pas besoin de compte Discord. Ouvre ce lien, saisis ton nom et joue dans ton navigateur :',
  mailAtHome:
    'Pas besoin de compte Discord. Une fois sur le même Wi-Fi que le bot, ouvre ce lien, saisis ton nom et joue dans ton navigateur :',
  mailOtherwise: 'Ou joue sur Discord, comme ceci.',
  privacy: `**Navigateurs :** si tu écris dans un navigateur, une empreinte de son cookie reste avec la partie jusqu’à ${SEAT_DAYS} jours après la fin. Qui joue dans un navigateur voit ton nom et tes mots, et le grand écran les montre aussi.`,
  help: {
    title: labels.phones,
    text: [
      `Pas de Discord ? **${labels.phones}** affiche un code QR. Qui le scanne saisit un nom et joue dans le navigateur, avec le signe 📱, sans pouvoir mener et sans statistiques.`,
      `Avec **${labels.ownLink}**, tu y écris toi aussi. **${labels.bigScreen}** donne un lien pour un téléviseur.`,
      'Place perdue ? Ouvre le lien et saisis le même nom. La personne qui mène la partie l’accepte.',
      `Les boutons sont sous **${labels.phones}** avant le début, puis sous **${labels.more}**.`,
    ],
  },
};
