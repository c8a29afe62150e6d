import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Lettre ${letter} · Manche ${round}`,
  timeLeft: (time) => `encore ${time}`,
  boxLabel: 'Les autres catégories',
  boxHint: 'Une par ligne. Écris après les deux-points.',
  yourSheet: 'Ta feuille',
  wrongLetter: (letter) => `⚠️ doit commencer par ${letter}`,
  tooShort: '⚠️ trop court',
  unclear: (text) => `⚠️ Je ne sais pas dans quelle catégorie ranger ceci : ${text}`,
  tooLong: (names, limit) => `⚠️ Plus de ${limit} caractères, donc pas enregistré : ${names}`,
  boxKept: 'Ton texte est toujours dans le formulaire.',
  handedBack: 'Voici ce que tu as écrit :',
  closeQuestion:
    '**Clore la manche pour tout le monde ?**\nC’est comme un Stop : après le sursis, on passe au vote.',
  skipQuestion: '**Changer de lettre ?**\nTout ce qui a été écrit pour celle-ci sera effacé.',
  finishQuestion: (names) => `**Finir le vote pour tout le monde ?**\nEn train de voter : ${names}`,
  endQuestion: '**Arrêter la partie pour tout le monde ?**\nLes manches comptées restent. C’est définitif.',
  roundSum: (round, letter, points) =>
    `**Manche ${round} · ${letter}** · ${counted(points, 'point', 'points')}`,
  total: (points) => `Total : **${points}**`,
  formPage: (page) => `Page ${page}`,
  blank: 'Aucune réponse',
  gaps: (names) => `Sans réponse : ${names}`,
};
