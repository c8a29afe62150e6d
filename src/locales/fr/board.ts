import type { Words } from '../words.ts';
import { counted } from './counted.ts';

const manches = (count: number): string => counted(count, 'manche', 'manches');

export const board: Words['board'] = {
  title: 'Petit Bac',
  rounds: manches,
  timeout: (seconds) => `${seconds} s par manche`,
  noTimeout: 'sans chrono',
  scoring: { silent: 'vote secret', table: 'correction à voix haute' },
  letters: (letters) => `Lettres : ${letters}`,
  players: (count) => `**En jeu (${count})**`,
  lobbyNext: (initiator) => `${initiator} lance la partie quand tout le monde est là.`,
  invitation: (name) => `${name} t’invite à faire un Petit Bac.`,
  namelessInvitation: 'On t’invite à faire un Petit Bac.',
  movedOn: 'La partie a avancé.',
  deadline: (when) => `⏱️ Fin du chrono ${when}`,
  stillWriting: (names) => `En train d’écrire : ${names}`,
  ending: {
    stop: (name) => `🛑 ${name} a crié Stop !`,
    timeout: () => '⏱️ Temps écoulé !',
    closed: (name) => `🛑 ${name} a clos la manche.`,
    passed: () => 'Tout le monde a passé.',
  },
  grace: (when) => `Envoie vite ton formulaire ! Dernier délai : ${when}.`,
  openForms: (names, when) =>
    `⏳ Formulaire encore ouvert : ${names}. La manche attend, et reprend ${when} au plus tard.`,
  slowForms: (names) => `⏱️ Plus de 10 secondes après le Stop : ${names}`,
  slowForm: (name, seconds) => `${name} (${seconds} s)`,
  rating: { silent: 'Place au vote', table: 'On lit et on corrige' },
  ratingHow: {
    silent: 'Vérifie les réponses. Personne ne voit ton vote.',
    table: 'Discutez-en, puis corrigez vos propres réponses.',
  },
  confirmed: (names) => `Confirmé par : ${names}`,
  waitingFor: (names) => `On attend : ${names}`,
  ruling: 'Les avis sont partagés',
  rulingByDm: (name) => `${name} décide, par MP ou avec **Trancher**.`,
  rulingNoDm: (name) => `Je n’ai pas pu envoyer de MP à ${name}. ${name}, appuie sur **Trancher**.`,
  ownRuling: (name, entries) => `⚖️ ${name} a tranché sur sa propre réponse : ${entries}`,
  joinsNext: (names) => `Dès la prochaine manche : ${names}`,
  scoredNext: (initiator) => `${initiator} lance la manche suivante.`,
  winner: (name) => `🏆 ${name} gagne !`,
  winners: (names) => `🏆 Victoire ex æquo : ${names}`,
  noWinner: 'Partie terminée, personne ne gagne',
  notCounted:
    'Les parties en solitaire, ou seulement avec des ordis et des invités, ne comptent pas au classement.',
  winNotCounted:
    'Cette victoire ne compte pas dans les statistiques, car une personne exclue avait autant de points ou plus.',
  lateWaits: 'Une feuille en retard attend',
  decideLate: (initiator) => `${initiator}, accepte-la ou refuse-la. Ensuite, on compte les points.`,
  gameOver: 'Partie terminée',
  nothingScored: 'Aucune manche n’a été comptée.',
  finish: {
    played: (rounds) => `Score final après ${manches(rounds)}`,
    ended: (rounds) => `Partie arrêtée après ${manches(rounds)}`,
    idle: (rounds) => `Partie abandonnée après ${manches(rounds)}`,
    deserted: (rounds) => `Tout le monde est parti après ${manches(rounds)}`,
  },
  corrected: (changes) => `✏️ Corrigé : ${changes}`,
  hosts: (name) => `Partie animée par ${name}`,
  pages: 'plusieurs formulaires',
  skipped: (letter) => `La lettre ${letter} a été écartée.`,
  called: (names) => `C’est parti, ${names} !`,
  filtered: 'Le filtre de ce serveur a bloqué ce que quelqu’un a écrit, il manque donc du texte.',
};
